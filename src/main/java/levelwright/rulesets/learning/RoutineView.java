package levelwright.rulesets.learning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.CellReference;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Format;
import levelwright.model.Headline;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.learning.game.Award;
import levelwright.rulesets.learning.game.Career;
import levelwright.rulesets.learning.game.Chance;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.game.Task;
import org.commonmark.node.Heading;

/** What a day of the routine gives the character as it starts, and why a stat cannot rise where it cannot. */
final class RoutineView implements View {
    static final String ID = "routine";
    static final CellReference HOURS = new CellReference(ID, "all", "hours");

    private static final List<Column> COLUMNS = List.of(
            new Column("subpoints", "Sub-points", "a day", Format.TENTHS),
            new Column("hours", "Hours", "a day", Format.TENTHS),
            new Column("outlook", "Outlook", "", Format.TEXT));

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Routine",
                "What the first day gives each stat. Sub-points are the parts that add up to one point of a stat.",
                Optional.of(ActivityParameters.GROUP));
    }

    @Override
    public Table table(Values values) {
        Career career = RuleParameters.career(values);
        List<Table.Row> rows = new ArrayList<>();
        for (Stat stat : Stat.ALL) {
            rows.add(row(career, stat.id(), stat.label(), raising(career, stat), outlook(career, stat)));
        }
        rows.add(row(
                career,
                HOURS.row(),
                "The whole day",
                gain -> true,
                trouble(career).orElse("It fits into a day.")));
        return new Table(new Column("stat", "Stat", "", Format.TEXT), COLUMNS, rows, Shading.NONE);
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        return List.of(
                SimulatedGrowthView.chart(results, Stat.ALL.get(Math.min(selected.row(), Stat.LEVEL.index()))),
                SimulatedPacingView.chart(results));
    }

    @Override
    public Position start(Table table) {
        return new Position(Stat.MARKSMANSHIP.index(), 0);
    }

    /** The unit is in the label, since a baseline's figure takes the detail's place. */
    static Headline headline(Results results) {
        return Headline.of(
                        "Routine: sub-points a day",
                        results,
                        new CellReference(ID, HOURS.row(), "subpoints"),
                        Format.TENTHS,
                        "in " + results.cell(HOURS).content().show(Format.HOURS))
                .announced("What the routine earns a day, in sub-points, is now");
    }

    static Predicate<Career.Gain> raising(Career career, Stat stat) {
        return gain -> gain.award().stat() == stat || (stat == Stat.LEVEL && career.feedsLevel(gain));
    }

    static String outlook(Career career, Stat stat) {
        Predicate<Career.Gain> counted = raising(career, stat);
        return daily(career, counted.and(Career.Gain::canFinish)) > 0 && career.value(stat) < stat.highest()
                ? "The first point takes about "
                        + Numbers.fixed(career.rules().perPoint(stat, career.value(stat)) / daily(career, counted), 1)
                        + " days."
                : "The routine does not raise it. " + obstacle(career, career.routine(), stat, career.value(stat));
    }

    static double subpointsAnHour(Career career) {
        return career.routine().isEmpty()
                ? 0
                : daily(career, Career.Gain::canFinish) * 60 / Career.minutesADay(career.routine());
    }

    /** What is wrong with the routine as a whole, if anything. */
    static Optional<String> trouble(Career career) {
        double hours = Career.minutesADay(career.routine()) / 60;
        if (career.routine().isEmpty()) {
            return Optional.of(
                    "The routine is empty, so nothing is learnt from day to day. Give an activity some times a day.");
        }
        return Optional.of(Numbers.fill(
                        "The routine takes {} hours, which is more than a day. It is simulated as set.", hours))
                .filter(text -> hours > 24 + 1e-9);
    }

    /** Why these tasks cannot raise a stat from this value. */
    static String obstacle(Career career, List<Task> tasks, Stat stat, int value) {
        ToIntFunction<Stat> stats = each -> each == stat ? value : career.value(each);
        List<Award> awards = tasks.stream()
                .filter(task -> task.perMille() > 0)
                .flatMap(task -> task.awards(career.rules(), stats).stream())
                .filter(award -> award.stat() == stat)
                .toList();
        Chance inTheField =
                Chance.of(career.rules(), stat, value, value, stats.applyAsInt(Stat.WISDOM), Award.Type.SUCCESS);
        if (inTheField.percent() == 0 || value == stat.highest()) {
            return ChanceStory.whyNone(career.rules(), inTheField);
        }
        if (awards.isEmpty()) {
            return "Nothing that is done trains it.";
        }
        List<Award> paying =
                awards.stream().filter(award -> award.chances() > 0).toList();
        if (paying.isEmpty()) {
            Task first = tasks.stream()
                    .filter(task -> task.perMille() > 0
                            && task.awards(career.rules(), stats).contains(awards.get(0)))
                    .findFirst()
                    .orElseThrow();
            return "It gets no chances: " + ChanceStory.working(awards.get(0)) + "."
                    + ChanceStory.replaced(first, career.rules(), stats)
                            .map(words -> " " + words)
                            .orElse("");
        }
        return paying.stream().allMatch(award -> award.type() == Award.Type.FAILURE)
                ? "It gets only failure chances, which never finish a point."
                : "Training stops at the cap of " + career.rules().training().cap() + ".";
    }

    private static Table.Row row(
            Career career, String key, String label, Predicate<Career.Gain> counted, String outlook) {
        List<Task> tasks = career.routine().stream()
                .filter(task -> career.gains(task).stream().anyMatch(counted))
                .toList();
        double subpoints = daily(career, counted);
        double hours = Career.minutesADay(tasks) / 60;
        return new Table.Row(
                key,
                label,
                List.of(
                        Cell.of(
                                subpoints,
                                () -> Stream.concat(
                                                tasks.stream().map(task -> earnings(career, task, counted)),
                                                Stream.of(new Step(
                                                        "Sub-points a day",
                                                        key.equals(HOURS.row())
                                                                ? "in all stats, with failure chances; what also feeds level counts once"
                                                                : "",
                                                        subpoints)))
                                        .toList()),
                        Cell.of(hours, () -> timetable(tasks, hours)),
                        Cell.stated(outlook, "Outlook", "")));
    }

    private static Step earnings(Career career, Task task, Predicate<Career.Gain> counted) {
        double each = earned(career, task, counted);
        return new Step(
                task.activity().title(),
                Numbers.fill("{} a day × {} sub-points", task.perDay(), each),
                Numbers.working(task.perDay() * each),
                Optional.of(ChanceStory.ownStats(career, task)
                        .then(() -> career.gains(task).stream()
                                .filter(counted)
                                .map(gain -> new Step(
                                        gain.award().stat().label() + " sub-points",
                                        ChanceStory.gain(gain),
                                        gain.subpoints()))
                                .toList())));
    }

    private static List<Step> timetable(List<Task> tasks, double hours) {
        return Stream.concat(
                        tasks.stream()
                                .map(task -> new Step(
                                        task.activity().title(),
                                        task.perDay() + " a day",
                                        task.perDay() * task.minutes() / 60)),
                        Stream.of(new Step("Hours a day", "with a march counted once", hours)))
                .toList();
    }

    private static double daily(Career career, Predicate<Career.Gain> counted) {
        return career.routine().stream()
                .mapToDouble(task -> task.perDay() * earned(career, task, counted))
                .sum();
    }

    private static double earned(Career career, Task task, Predicate<Career.Gain> counted) {
        return career.gains(task).stream()
                .filter(counted)
                .mapToDouble(Career.Gain::subpoints)
                .sum();
    }
}
