package levelwright.bench;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.solve.SearchBudget;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Solver;
import levelwright.core.ProgressMonitor;
import levelwright.preset.Check;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Target;
import levelwright.rulesets.custom.FormulaRuleset;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.table.CellReference;

/** Times a preset's own simulations, warm: each case's median of five, on every core. An argument chooses the cases whose names have it. */
public final class FormulaSimulationBenchmark {
    private static final int TRIES = 5;
    private static final long WARM_UP_NANOS = 2_000_000_000;
    private static final ProgressMonitor EVERY_CORE = ProgressMonitor.NONE.using(ForkJoinPool.commonPool());

    private FormulaSimulationBenchmark() {}

    /** The duel of the tests, in a heat map of 20 levels by 20 monsters. The slider is the hero's hit points at level 1. */
    static Settings heatMap() {
        String monsters = IntStream.rangeClosed(1, 20)
                .mapToObj(n -> "\nMonster " + n + "\t" + (4 + n) + "\t" + (10 + n / 3))
                .collect(joining("", "name\thp\tac", ""));
        Settings duel = sample("duel");
        return duel.with(duel.values()
                        .appended(
                                CustomParameters.DATA,
                                CustomParameters.named(CustomParameters.DATA, "monster")
                                        .with(CustomParameters.NUMBERS, monsters)))
                .assign(
                        List.of(
                                "tables.answers.rows=level = 1..20",
                                "tables.answers.columns=",
                                "tables.answers.across=monster",
                                "tables.answers.cell=wins",
                                "simulations.duel.foe.start=monster.hp",
                                "simulations.duel.hero.start=hero_hp + level - 1",
                                "simulations.duel.foe.next=foe - IF(swing = 20, 2d6 + 2, IF(swing + 4 + INT(level / 4) >= monster.ac, 1d6 + 2, 0))"));
    }

    private static Settings sample(String name, String... assignments) {
        return Presets.settings("src/test/resources/simulations/" + name + ".json", assignments);
    }

    public static void main(String[] args) {
        Settings duel = sample("duel", "tables.answers.rows=foe_hp = 7");
        Settings playthrough = Presets.settings("custom-playthrough");
        Settings boss = Presets.settings("custom-boss-fight");
        Settings heatMap = heatMap();
        Map<String, Runnable> cases = new LinkedHashMap<>();
        cases.put("the exact duel", () -> table(duel, "answers", 1));
        cases.put("the exact ladder", () -> table(sample("ladder"), "answers", 1));
        cases.put("a heat map of 400 duels, first result", () -> table(heatMap, "answers", 0));
        cases.put("a heat map of 400 duels, in full", () -> table(heatMap, "answers", 1));
        cases.put("the boss at 80 levels and weapons, first result", () -> table(boss, "odds", 0));
        cases.put("the boss at 80 levels and weapons, in full", () -> table(boss, "odds", 1));
        cases.put("the playthrough, first band", () -> table(playthrough, "journey", 0));
        cases.put("the playthrough, 10,000 runs", () -> table(playthrough, "journey", 1));
        cases.put(
                "the economy, 100,000 runs of 100 turns",
                () -> table(sample("economy", "simulations.farm.runs=100000"), "answers", 1));
        cases.put(
                "the economy, 1,000,000 runs of 100 turns",
                () -> table(sample("economy", "simulations.farm.runs=1000000"), "answers", 1));
        cases.put(
                "the economy, 100,000 runs of 1,000 turns",
                () -> table(
                        sample("economy", "simulations.farm.runs=100000", "simulations.farm.until=turn = 1000"),
                        "answers",
                        1));
        cases.put("solving the boss for a win chance, with checks", () -> solve(afresh(boss)));
        cases.forEach((name, work) -> {
            if (args.length == 0 || name.contains(args[0])) {
                time(name, work);
            }
        });
    }

    /** Under a ruleset that has played nothing yet, so that no result is remembered. */
    private static Settings afresh(Settings settings) {
        return Settings.defaults(new FormulaRuleset(settings.ruleset().base())).with(settings.values());
    }

    private static void table(Settings settings, String view, double enough) {
        new Evaluator(afresh(settings), ComputationRunner.upTo(enough, EVERY_CORE), EVERY_CORE)
                .table(view)
                .requireValid();
    }

    private static void solve(Settings boss) {
        List<SearchVariable> health = SearchVariable.all(boss).stream()
                .filter(variable -> variable.path().contains("boss_hp"))
                .toList();
        Target target = new Target(new CellReference("odds", "10", "weapon Sword"), 0.7);
        List<Check> checks = Presets.LIBRARY.shipped("custom-boss-fight").checks();
        SolveRequest request = new SolveRequest(boss, health, List.of(target), checks, SolveRequest.USUAL_TOLERANCE);
        if (!new Solver(request, SearchBudget.THOROUGH, EVERY_CORE)
                .solve(early -> {})
                .isMet()) {
            throw new IllegalStateException("the target was missed");
        }
    }

    private static void time(String name, Runnable work) {
        double[] millis = new double[TRIES + 1];
        double[] processor = new double[millis.length];
        for (int i = 0; i < millis.length; i++) {
            Duration before = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
            long began = System.nanoTime();
            work.run();
            millis[i] = (System.nanoTime() - began) / 1e6;
            while (i == 0 && System.nanoTime() - began < WARM_UP_NANOS) {
                work.run();
            }
            processor[i] = (double) ProcessHandle.current()
                    .info()
                    .totalCpuDuration()
                    .orElseThrow()
                    .minus(before)
                    .toMillis();
        }
        double first = millis[0];
        Arrays.sort(millis, 1, millis.length);
        Arrays.sort(processor, 1, millis.length);
        System.out.printf(
                Locale.ROOT,
                "%-50s %7.1f ms (%5.0f ms of processor), at first %5.0f ms%n",
                name,
                millis[1 + TRIES / 2],
                processor[1 + TRIES / 2],
                first);
    }
}
