package levelwright.rulesets.learning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Curve;
import levelwright.model.Numbers;
import levelwright.model.Step;
import levelwright.rulesets.learning.game.Career;
import levelwright.rulesets.learning.game.Lessons;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.game.Task;

/** How long one activity alone takes to raise a stat. */
final class HoursToRaise {
    private HoursToRaise() {}

    static Cell cell(Career career, Task task, Stat stat, int target) {
        int from = career.value(stat);
        if (stat == Stat.LEVEL || from >= target) {
            return Cell.empty(
                    stat == Stat.LEVEL ? "" : "already",
                    stat == Stat.LEVEL
                            ? "The target is not for level; see the Pacing view."
                            : "The character starts at or above the target.");
        }
        double[] hours = career.hoursToRaise(task, stat, target);
        if (from + hours.length < target) {
            return Cell.empty(
                    "never",
                    task.activity().title() + " takes " + stat.id() + " no further than " + (from + hours.length) + ". "
                            + RoutineView.obstacle(career, List.of(task), stat, from + hours.length));
        }
        return Cell.of(
                hours[hours.length - 1],
                () -> List.of(
                        new Step(
                                "The first point",
                                Numbers.fill(
                                        "{} sub-points, at this character's rate",
                                        career.rules().perPoint(stat, from)),
                                hours[0]),
                        new Step(
                                stat.label() + " from " + from + " to " + target,
                                Numbers.fill(
                                        "each point at its own rate, with the other stats held; about {} actions",
                                        Math.rint(hours[hours.length - 1] * 60 / task.minutes())),
                                hours[hours.length - 1])));
    }

    /** One activity beside honest practice, on a scale that can hold both. */
    static Chart chart(Career career, Task task, Stat stat) {
        List<Curve> curves = new ArrayList<>(List.of(curve(task.activity().title(), 0, career, task, stat)));
        Lessons.plainPractice(stat)
                .ifPresent(practice -> curves.add(
                        curve("Plain practice", 1, career, practice, stat).asReference()));
        return new Chart(
                "Hours to raise " + stat.id(), Chart.Axis.snug(stat.label()), Chart.Axis.logarithmic("Hours"), curves);
    }

    private static Curve curve(String name, int colour, Career career, Task task, Stat stat) {
        double[] hours = career.hoursToRaise(task, stat, stat.highest());
        return Curve.of(
                name,
                colour,
                IntStream.range(0, hours.length)
                        .mapToObj(step -> new Curve.Point(career.value(stat) + step + 1, hours[step]))
                        .toList());
    }
}
