package levelwright.rulesets.learning.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.View;
import levelwright.rulesets.learning.game.Award;
import levelwright.rulesets.learning.game.Chance;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.ConfiguredActivity;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.parameters.ActivityParameters;
import levelwright.rulesets.learning.parameters.RuleParameters;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** What a day of the routine gives the character as it starts, and why a stat cannot rise where it cannot. */
public final class RoutineView implements View {
    static final String ID = "routine";
    public static final CellReference HOURS = new CellReference(ID, "all", "hours");

    private static final List<Column> COLUMNS = List.of(
            new Column("subpoints", "Sub-points", "a day", Format.TENTHS),
            new Column("hours", "Hours", "a day", Format.TENTHS),
            new Column("outlook", "Outlook", "", Format.TEXT));

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Routine",
                "What the first day gives each stat, in sub-points, which add up to a point. An activity can count in several rows, but only once in the whole day.",
                Optional.of(ActivityParameters.GROUP));
    }

    @Override
    public Table table(Evaluator evaluator) {
        CharacterSetup setup = RuleParameters.setup(evaluator.values());
        List<Table.Row> rows = new ArrayList<>();
        for (Stat stat : Stat.ALL) {
            rows.add(row(setup, stat.id(), stat.label(), raises(setup, stat), forecast(setup, stat)));
        }
        rows.add(row(
                setup,
                HOURS.row(),
                "The whole day",
                gain -> true,
                problem(setup).orElse("It fits into a day.")));
        return new Table(new Column("stat", "Stat", "", Format.TEXT), COLUMNS, rows, Shading.NONE);
    }

    /** Its few cells rest on every activity. */
    @Override
    public long cost(Evaluator evaluator) {
        return 100 * View.super.cost(evaluator);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(
                SimulatedGrowthView.chart(evaluator, Stat.ALL.get(Math.min(selected.row(), Stat.LEVEL.index()))),
                SimulatedPacingView.chart(evaluator));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(Stat.MARKSMANSHIP.index(), 0);
    }

    /** The unit is in the label, since a baseline's figure takes the detail's place. */
    public static Headline headline(Evaluator evaluator) {
        CellReference cell = new CellReference(ID, HOURS.row(), "subpoints");
        String hours = "in " + evaluator.cell(HOURS).content().show(Format.HOURS);
        return Headline.of("Routine: sub-points a day", evaluator, cell, Format.TENTHS, hours)
                .withAnnouncement("What the routine earns a day, in sub-points, is now")
                .withMeaning("Progress towards stat points.");
    }

    static Predicate<CharacterSetup.Gain> raises(CharacterSetup setup, Stat stat) {
        return gain -> gain.award().stat() == stat || (stat == Stat.LEVEL && setup.feedsLevel(gain));
    }

    static String forecast(CharacterSetup setup, Stat stat) {
        Predicate<CharacterSetup.Gain> counted = raises(setup, stat);
        return daily(setup, counted.and(CharacterSetup.Gain::canFinish)) > 0 && setup.value(stat) < stat.highest()
                ? "The first point takes about "
                        + Numbers.fixed(setup.rules().perPoint(stat, setup.value(stat)) / daily(setup, counted), 1)
                        + " days."
                : "The routine does not raise it. " + whyNotRaised(setup, setup.routine(), stat, setup.value(stat));
    }

    static double subpointsAnHour(CharacterSetup setup) {
        return setup.routine().isEmpty()
                ? 0
                : daily(setup, CharacterSetup.Gain::canFinish) * 60 / CharacterSetup.minutesADay(setup.routine());
    }

    /** What is wrong with the routine as a whole, if anything. */
    public static Optional<String> problem(CharacterSetup setup) {
        double hours = CharacterSetup.minutesADay(setup.routine()) / 60;
        if (setup.routine().isEmpty()) {
            return Optional.of(
                    "The routine is empty, so nothing is learnt from day to day. Select an activity, and raise its Times a day.");
        }
        return Optional.of(Numbers.fill(
                        "The routine takes {} hours, which is more than a day. It is simulated as set.", hours))
                .filter(text -> hours > 24 + 1e-9);
    }

    /** Why these tasks cannot raise a stat from this value. */
    static String whyNotRaised(
            CharacterSetup setup, List<ConfiguredActivity> configuredActivities, Stat stat, int value) {
        ToIntFunction<Stat> stats = each -> each == stat ? value : setup.value(each);
        List<Award> awards = configuredActivities.stream()
                .filter(configured -> configured.perMille() > 0)
                .flatMap(configured -> configured.awards(setup.rules(), stats).stream())
                .filter(award -> award.stat() == stat)
                .toList();
        Chance inTheField =
                Chance.of(setup.rules(), stat, value, value, stats.applyAsInt(Stat.WISDOM), Award.Type.SUCCESS);
        if (inTheField.percent() == 0 || value == stat.highest()) {
            return ChanceExplainer.whyNone(setup.rules(), inTheField);
        }
        if (awards.isEmpty()) {
            return "Nothing that is done trains it.";
        }
        List<Award> paying =
                awards.stream().filter(award -> award.chances() > 0).toList();
        if (paying.isEmpty()) {
            ConfiguredActivity first = configuredActivities.stream()
                    .filter(configured -> configured.perMille() > 0
                            && configured.awards(setup.rules(), stats).contains(awards.get(0)))
                    .findFirst()
                    .orElseThrow();
            return "It gets no chances: " + ChanceExplainer.working(awards.get(0)) + "."
                    + ChanceExplainer.replaced(first, setup.rules(), stats)
                            .map(text -> " " + text)
                            .orElse("");
        }
        return paying.stream().allMatch(award -> award.type() == Award.Type.FAILURE)
                ? "It gets only failure chances, which never finish a point."
                : "Training stops at the cap of " + setup.rules().training().cap() + ".";
    }

    private static Table.Row row(
            CharacterSetup setup, String key, String label, Predicate<CharacterSetup.Gain> counted, String outlook) {
        List<ConfiguredActivity> configuredActivities = setup.routine().stream()
                .filter(configured -> setup.gains(configured).stream().anyMatch(counted))
                .toList();
        double subpoints = daily(setup, counted);
        double hours = CharacterSetup.minutesADay(configuredActivities) / 60;
        Explanation earnings = () -> configuredActivities.stream()
                .map(configured -> earnings(setup, configured, counted))
                .toList();
        Explanation timetable =
                () -> configuredActivities.stream().map(RoutineView::hoursADay).toList();
        String remark = key.equals(HOURS.row())
                ? "in all stats, failure chances included; what is passed on to level counts only once"
                : "";
        List<Cell> cells = List.of(
                Cell.worked(subpoints, earnings, "Sub-points a day", () -> remark),
                Cell.worked(hours, timetable, "Hours a day", () -> "with a march counted once"),
                Cell.stated(outlook, "Outlook", ""));
        return new Table.Row(key, label, cells);
    }

    private static Step earnings(
            CharacterSetup setup, ConfiguredActivity configured, Predicate<CharacterSetup.Gain> counted) {
        double each = earned(setup, configured, counted);
        return new Step(
                configured.activity().title(),
                Numbers.fill("{} a day × {} sub-points", configured.perDay(), each),
                Numbers.forExplanation(configured.perDay() * each),
                Optional.of(ChanceExplainer.ownStats(setup, configured)
                        .then(() -> setup.gains(configured).stream()
                                .filter(counted)
                                .map(gain -> new Step(
                                        gain.award().stat().label() + " sub-points",
                                        ChanceExplainer.gain(gain),
                                        gain.subpoints()))
                                .toList())));
    }

    private static Step hoursADay(ConfiguredActivity configured) {
        double hours = configured.perDay() * configured.minutes() / 60;
        return new Step(configured.activity().title(), configured.perDay() + " a day", hours);
    }

    private static double daily(CharacterSetup setup, Predicate<CharacterSetup.Gain> counted) {
        return setup.routine().stream()
                .mapToDouble(configured -> configured.perDay() * earned(setup, configured, counted))
                .sum();
    }

    private static double earned(
            CharacterSetup setup, ConfiguredActivity configured, Predicate<CharacterSetup.Gain> counted) {
        return setup.gains(configured).stream()
                .filter(counted)
                .mapToDouble(CharacterSetup.Gain::subpoints)
                .sum();
    }
}
