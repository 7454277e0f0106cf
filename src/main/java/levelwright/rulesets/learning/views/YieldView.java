package levelwright.rulesets.learning.views;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.ConfiguredActivity;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.game.TrainingActivities;
import levelwright.rulesets.learning.parameters.ActivityParameters;
import levelwright.rulesets.learning.parameters.DisplayParameters;
import levelwright.rulesets.learning.parameters.RuleParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** What an hour of each activity is worth to the character as it starts, ranked. */
public final class YieldView implements View {
    public static final String ID = "yield";
    public static final Mark AT_WILL = new Mark("can be repeated at will", Mark.Shape.OUTLINE);

    private static final Cell NONE = Cell.empty("", "This activity gives nothing in this stat.");

    private record Yield(ConfiguredActivity configured, List<CharacterSetup.Gain> gains) {
        double perHour(Predicate<CharacterSetup.Gain> counted) {
            return gains.stream()
                            .filter(counted)
                            .mapToDouble(CharacterSetup.Gain::subpoints)
                            .sum()
                    * 60
                    / configured.minutes();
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
                "Sub-points (parts of a stat point) an hour from each activity. A loop is one that can be repeated at will, and the best is on top.",
                Optional.of(ActivityParameters.GROUP));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        CharacterSetup setup = RuleParameters.setup(values);
        double routine = RoutineView.subpointsAnHour(setup);
        int target = values.whole(DisplayParameters.TARGET);
        Map<Stat, Cell> practice = new EnumMap<>(Stat.class);
        List<Table.Row> rows = new ArrayList<>();
        for (Yield each : ranked(setup)) {
            ConfiguredActivity configured = each.configured();
            Stat main = each.mainStat();
            List<Cell> cells = new ArrayList<>(List.of(
                    multiple(setup, each, routine).markedIf(configured.atWill(), AT_WILL),
                    Cell.stated(main.id(), "Trains most", "by sub-points an hour"),
                    configured.atWill()
                            ? HoursToRaise.cell(setup, configured, main, target)
                            : Cell.empty("", "It cannot be repeated at will."),
                    practice.computeIfAbsent(main, stat -> byPractice(setup, stat, target))));
            Stat.ALL.forEach(stat -> cells.add(cell(setup, each, stat)));
            rows.add(new Table.Row(
                    configured.activity().id(), configured.activity().title(), cells));
        }
        Stream<Column> columns = Stream.concat(leading(target), ChanceExplainer.statColumns("an hour", Format.TENTHS));
        return new Table(ChanceExplainer.ACTIVITY, columns.toList(), rows, Shading.NONE);
    }

    /** Each row works out a whole activity. */
    @Override
    public long cost(Evaluator evaluator) {
        return 10 * View.super.cost(evaluator);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        CharacterSetup setup = RuleParameters.setup(evaluator.values());
        ConfiguredActivity configured =
                setup.configuredActivities().get(entryAt(selected, evaluator).orElseThrow());
        Stat stat = new Yield(configured, setup.gains(configured)).mainStat();
        return List.of(HoursToRaise.chart(setup, configured, stat), AdvancementView.costChart(setup, stat));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, 0);
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return OptionalInt.of(ActivityParameters.LIST.indexOf(
                evaluator.table(this).rows().get(cell.row()).key(),
                evaluator.values().entries(ActivityParameters.LIST)));
    }

    private static Cell byPractice(CharacterSetup setup, Stat stat, int target) {
        return TrainingActivities.plainPractice(stat)
                .map(practice -> HoursToRaise.cell(setup, practice, stat, target))
                .orElseGet(() -> Cell.empty("", stat.label() + " cannot be practised."));
    }

    private static Stream<Column> leading(int target) {
        return Stream.of(
                new Column("multiple", "Against", "the routine", Format.RATIO),
                new Column("main_stat", "Trains", "most", Format.TEXT),
                new Column("hours_to_target", "Hours to " + target, "doing only this", Format.HOURS),
                new Column("practice_hours", "Hours to " + target, "by practice", Format.HOURS));
    }

    private static List<Yield> ranked(CharacterSetup setup) {
        return setup.configuredActivities().stream()
                .map(configured -> new Yield(configured, setup.gains(configured)))
                .sorted(Comparator.comparing((Yield each) -> !each.configured().atWill())
                        .thenComparingDouble(each -> -each.perHour(CharacterSetup.Gain::canFinish)))
                .toList();
    }

    private static Cell multiple(CharacterSetup setup, Yield each, double routine) {
        double own = each.perHour(CharacterSetup.Gain::canFinish);
        Explanation rate = ChanceExplainer.ownStats(setup, each.configured())
                .then(() -> each.gains().stream()
                        .map(gain -> hourly(gain, each.configured()))
                        .toList())
                .then(() -> List.of(
                        new Step("Sub-points an hour", "in all stats, not counting what is passed on to level", own)));
        if (own == 0 && each.perHour(gain -> true) > 0) {
            return Cell.empty(
                    "no points", rate, "Its chances are all of the failure kind, which can never finish a point.");
        }
        if (routine == 0) {
            return Cell.empty("no routine", rate, "The routine earns nothing, so there is nothing to compare with.");
        }
        String working = "{} ÷ the routine's {}, both without failure chances";
        return Cell.worked(own / routine, rate, "Against the routine", () -> Numbers.fill(working, own, routine));
    }

    private static Step hourly(CharacterSetup.Gain gain, ConfiguredActivity configured) {
        String title = gain.award().stat().label() + " an hour";
        String working = ChanceExplainer.gain(gain) + Numbers.fill(" × 60 ÷ {} min", configured.minutes());
        return gain.canFinish()
                ? new Step(title, working, gain.subpoints() * 60 / configured.minutes())
                : new Step(title, "failure chances cannot finish a point", "left out");
    }

    private static Cell cell(CharacterSetup setup, Yield each, Stat stat) {
        Predicate<CharacterSetup.Gain> counted = RoutineView.raises(setup, stat);
        List<CharacterSetup.Gain> gains = each.gains().stream().filter(counted).toList();
        if (gains.isEmpty()) {
            return NONE;
        }
        double perHour = each.perHour(counted);
        Cell cell = Cell.of(perHour, () -> {
            List<Step> steps = new ArrayList<>(
                    ChanceExplainer.ownStats(setup, each.configured()).steps());
            for (CharacterSetup.Gain gain : gains) {
                Stat trained = gain.award().stat();
                String working = Numbers.fill(
                        "{} chances on average × {}%, at a value of {}",
                        gain.chances(), gain.percent(), setup.value(trained));
                steps.add(ChanceExplainer.award(gain.award()));
                steps.add(new Step(
                        trained == stat ? "Sub-points" : "Sub-points passed on to level", working, gain.subpoints()));
            }
            String sum = gains.stream()
                    .map(gain -> Numbers.forExplanation(gain.subpoints()))
                    .collect(joining(" + ", "(", ") "));
            String hourly = Numbers.fill("× 60 ÷ {} minutes", each.configured().minutes());
            steps.add(new Step("An hour", gains.size() == 1 ? hourly : sum + hourly, perHour));
            return steps;
        });
        return ChanceExplainer.marked(
                cell, gains.stream().map(CharacterSetup.Gain::award).toList());
    }
}
