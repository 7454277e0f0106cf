package levelwright.rulesets.learning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Mark;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.learning.game.Career;
import levelwright.rulesets.learning.game.Lessons;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.game.Task;
import org.commonmark.node.Heading;

/** What an hour of each activity is worth to the character as it starts, ranked. */
final class YieldView implements View {
    static final String ID = "yield";
    static final Mark AT_WILL = new Mark("can be repeated at will", Mark.Shape.OUTLINE);

    private static final Cell NONE = Cell.empty("", "This activity gives nothing in this stat.");

    private record Yield(Task task, List<Career.Gain> gains) {
        double perHour(Predicate<Career.Gain> counted) {
            return gains.stream()
                            .filter(counted)
                            .mapToDouble(Career.Gain::subpoints)
                            .sum()
                    * 60
                    / task.minutes();
        }

        Stat mainStat() {
            return gains.stream()
                    .map(gain -> gain.award().stat())
                    .max(Comparator.comparingDouble(
                            stat -> perHour(gain -> gain.award().stat() == stat)))
                    .orElseThrow();
        }
    }

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Yield",
                "Sub-points (parts of a stat point) an hour; more stats lie to the right. The best repeatable loop is on top.",
                Optional.of(ActivityParameters.GROUP));
    }

    @Override
    public Table table(Values values) {
        Career career = RuleParameters.career(values);
        double routine = RoutineView.subpointsAnHour(career);
        int target = values.whole(FocusParameters.TARGET);
        Map<Stat, Cell> practice = new EnumMap<>(Stat.class);
        List<Table.Row> rows = ranked(career).stream()
                .map(each -> {
                    Stat main = each.mainStat();
                    Stream<Cell> leading = Stream.of(
                            multiple(career, each, routine).markedIf(each.task().atWill(), AT_WILL),
                            Cell.stated(main.id(), "Trains most", "by sub-points an hour"),
                            each.task().atWill()
                                    ? HoursToRaise.cell(career, each.task(), main, target)
                                    : Cell.empty("", "It cannot be repeated at will."),
                            practice.computeIfAbsent(
                                    main,
                                    stat -> Lessons.plainPractice(stat)
                                            .map(task -> HoursToRaise.cell(career, task, stat, target))
                                            .orElseGet(() -> Cell.empty("", stat.label() + " cannot be practised."))));
                    return new Table.Row(
                            each.task().activity().id(),
                            each.task().activity().title(),
                            Stream.concat(leading, Stat.ALL.stream().map(stat -> cell(career, each, stat)))
                                    .toList());
                })
                .toList();
        return new Table(
                ChanceStory.ACTIVITY,
                Stream.concat(leading(target), ChanceStory.statColumns("an hour", Format.TENTHS))
                        .toList(),
                rows,
                Shading.NONE);
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        Career career = RuleParameters.career(results.values());
        Task task = career.tasks().get(entryAt(selected, results).orElseThrow());
        Stat stat = new Yield(task, career.gains(task)).mainStat();
        return List.of(HoursToRaise.chart(career, task, stat), AdvancementView.costChart(career, stat));
    }

    @Override
    public Position start(Table table) {
        return new Position(0, 0);
    }

    @Override
    public OptionalInt entryAt(Position cell, Results results) {
        return OptionalInt.of(ActivityParameters.LIST.indexOf(
                results.table(this).rows().get(cell.row()).key(),
                results.values().entries(ActivityParameters.LIST)));
    }

    private static Stream<Column> leading(int target) {
        return Stream.of(
                new Column("multiple", "Against", "the routine", Format.RATIO),
                new Column("main_stat", "Trains", "most", Format.TEXT),
                new Column("hours_to_target", "Hours to " + target, "doing only this", Format.HOURS),
                new Column("practice_hours", "Hours to " + target, "by practice", Format.HOURS));
    }

    private static List<Yield> ranked(Career career) {
        return career.tasks().stream()
                .map(task -> new Yield(task, career.gains(task)))
                .sorted(Comparator.comparing((Yield each) -> !each.task().atWill())
                        .thenComparingDouble(each -> -each.perHour(Career.Gain::canFinish)))
                .toList();
    }

    private static Cell multiple(Career career, Yield each, double routine) {
        double own = each.perHour(Career.Gain::canFinish);
        Explanation rate = ChanceStory.ownStats(career, each.task())
                .then(() -> each.gains().stream()
                        .map(gain -> hourly(gain, each.task()))
                        .toList())
                .then(() -> List.of(new Step("Sub-points an hour", "in all stats, without what feeds level", own)));
        if (own == 0 && each.perHour(gain -> true) > 0) {
            return Cell.empty(
                    "no points", rate, "Its chances are all of the failure kind, which can never finish a point.");
        }
        return routine == 0
                ? Cell.empty("no routine", rate, "The routine earns nothing, so there is nothing to compare with.")
                : Cell.worked(
                        own / routine,
                        rate,
                        "Against the routine",
                        () -> Numbers.fill("{} ÷ the routine's {}, both without failure chances", own, routine));
    }

    private static Step hourly(Career.Gain gain, Task task) {
        String title = gain.award().stat().label() + " an hour";
        return gain.canFinish()
                ? new Step(
                        title,
                        ChanceStory.gain(gain) + Numbers.fill(" × 60 ÷ {} min", task.minutes()),
                        gain.subpoints() * 60 / task.minutes())
                : new Step(title, "failure chances cannot finish a point", "left out");
    }

    private static Cell cell(Career career, Yield each, Stat stat) {
        Predicate<Career.Gain> counted = RoutineView.raising(career, stat);
        List<Career.Gain> gains = each.gains().stream().filter(counted).toList();
        if (gains.isEmpty()) {
            return NONE;
        }
        double perHour = each.perHour(counted);
        return ChanceStory.marked(
                Cell.of(perHour, () -> {
                    List<Step> steps = new ArrayList<>(
                            ChanceStory.ownStats(career, each.task()).steps());
                    for (Career.Gain gain : gains) {
                        steps.add(ChanceStory.award(gain.award()));
                        steps.add(new Step(
                                gain.award().stat() == stat ? "Sub-points" : "Sub-points fed to level",
                                Numbers.fill(
                                        "{} chances on average × {}%, at a value of {}",
                                        gain.chances(),
                                        gain.percent(),
                                        career.value(gain.award().stat())),
                                gain.subpoints()));
                    }
                    steps.add(new Step(
                            "An hour",
                            Numbers.fill("× 60 ÷ {} minutes", each.task().minutes()),
                            perHour));
                    return steps;
                }),
                gains.stream().map(Career.Gain::award).toList());
    }
}
