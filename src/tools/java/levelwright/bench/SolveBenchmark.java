package levelwright.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.solve.GoalSolver;
import levelwright.analysis.solve.SearchBudget;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Solver;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellReference;

/** Times a solve, and the search behind each step of a dragged curve. Exits 1 if one is over its budget. */
public final class SolveBenchmark {
    private SolveBenchmark() {}

    public static void main(String[] args) {
        boolean within = true;
        for (String name : List.of("simple-xp-default", "simple-xp-persistent-world")) {
            Preset preset = Presets.LIBRARY.shipped(name);
            SolveRequest request = new SolveRequest(
                    preset.settings(),
                    unlocked(preset.settings()),
                    List.of(new Target(new CellReference("pacing", 20, "total_hours"), 150)),
                    preset.checks(),
                    SolveRequest.USUAL_TOLERANCE);
            within &= time(
                    "level 20 in 150 hours, " + name,
                    9,
                    1000,
                    run -> new Solver(
                                    request,
                                    SearchBudget.THOROUGH,
                                    ProgressMonitor.NONE.using(ForkJoinPool.commonPool()))
                            .solve(early -> {}));
        }
        for (String name : List.of("simple-xp-default", "xp-and-classes-default")) {
            within &= timeGoal("set the pace, " + name, Presets.settings(name), "set-pace", 1000);
        }
        Settings four = RedrawCase.distinctClasses(Presets.LIBRARY.first().settings(), 4);
        within &= timeGoal("even out 4 classes by XP", four, "even-by-xp", 10_000);
        within &= timeGoal("even out 4 classes by strengths", four, "even-by-strengths", 10_000);
        within &= timeGoal("even out 30 classes by XP", RedrawCase.distinctClasses(four, 30), "even-by-xp", 10_000);
        for (Ruleset ruleset : Presets.LIBRARY.rulesets()) {
            Settings settings = Presets.settings(ruleset.shippedPresets().get(0));
            if (settings.computations().isEmpty()) {
                CellReference cell = new CellReference("pacing", 20, "total_hours");
                double now = new Evaluator(settings).cell(cell).number().orElseThrow();
                within &= time(
                        "a step of a dragged curve, " + ruleset.id(),
                        60,
                        60,
                        run -> new Solver(
                                        SolveRequest.forDrag(
                                                settings,
                                                unlocked(settings),
                                                new Target(cell, now * (0.5 + run / 20.0))),
                                        SearchBudget.LIVE,
                                        ProgressMonitor.NONE.using(ForkJoinPool.commonPool()))
                                .settings());
            }
        }
        System.exit(within ? 0 : 1);
    }

    private static boolean timeGoal(String name, Settings settings, String id, double budget) {
        Goal goal = Names.require("goal", id, GoalProvider.allGoalsOf(settings), Goal::id);
        return time(
                name,
                3,
                budget,
                run -> GoalSolver.solve(
                        settings,
                        goal.aim(new Evaluator(settings)),
                        List.of(),
                        ProgressMonitor.NONE.using(ForkJoinPool.commonPool())));
    }

    private static List<SearchVariable> unlocked(Settings settings) {
        return SearchVariable.all(settings).stream()
                .filter(variable -> SearchVariable.startsUnlocked(variable.address(), settings.ruleset()))
                .toList();
    }

    private static boolean time(String name, int runs, double budget, IntConsumer work) {
        double[] millis = IntStream.range(0, runs)
                .mapToDouble(run -> {
                    long start = System.nanoTime();
                    work.accept(run);
                    return (System.nanoTime() - start) / 1e6;
                })
                .toArray();
        double first = millis[0];
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%-56s first %6.1f ms   median %6.1f ms   most %6.1f ms%n",
                name,
                first,
                millis[runs / 2],
                millis[runs - 1]);
        return millis[runs / 2] <= budget;
    }
}
