package levelwright.rulesets.learning.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Numbers;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.ConfiguredActivity;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.game.TrainingActivities;
import levelwright.table.Cell;

/** How long one activity alone takes to raise a stat. */
final class HoursToRaise {
    private HoursToRaise() {}

    static Cell cell(CharacterSetup setup, ConfiguredActivity configured, Stat stat, int target) {
        int from = setup.value(stat);
        if (stat == Stat.LEVEL) {
            return Cell.empty(
                    "", "The farming target does not apply to level. The Pacing view has the hours to each level.");
        }
        if (from >= target) {
            return Cell.empty("already", "The character starts at or above the target.");
        }
        double[] hours = setup.hoursToRaise(configured, stat, target);
        if (from + hours.length < target) {
            return Cell.empty(
                    "never",
                    configured.activity().title() + " takes " + stat.id() + " no further than " + (from + hours.length)
                            + ". " + RoutineView.whyNotRaised(setup, List.of(configured), stat, from + hours.length));
        }
        double total = hours[hours.length - 1];
        int subpoints = setup.rules().perPoint(stat, from);
        double actions = Math.rint(total * 60 / configured.minutes());
        String each = "each point at its own rate, while the other stats stay the same; about {} actions";
        Cell first = Cell.worked(
                hours[0], "The first point", () -> Numbers.fill("{} sub-points, at this character's rate", subpoints));
        return first.then(total, stat.label() + " from " + from + " to " + target, () -> Numbers.fill(each, actions));
    }

    /** One activity beside honest practice, on a scale that can hold both. */
    static Chart chart(CharacterSetup setup, ConfiguredActivity configured, Stat stat) {
        List<Curve> curves = new ArrayList<>(List.of(curve(configured.activity().title(), 0, setup, configured, stat)));
        TrainingActivities.plainPractice(stat)
                .ifPresent(practice -> curves.add(
                        curve("Plain practice", 1, setup, practice, stat).asReference()));
        return new Chart(
                "Hours to raise " + stat.id(),
                Chart.Axis.wholeNotFromZero(stat.label()),
                Chart.Axis.logarithmic("Hours"),
                curves);
    }

    private static Curve curve(
            String name, int colour, CharacterSetup setup, ConfiguredActivity configured, Stat stat) {
        double[] hours = setup.hoursToRaise(configured, stat, stat.highest());
        IntFunction<Curve.Point> point = step -> new Curve.Point(setup.value(stat) + step + 1, hours[step]);
        return Curve.of(
                name, colour, IntStream.range(0, hours.length).mapToObj(point).toList());
    }
}
