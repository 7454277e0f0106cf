package levelwright.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.ProgressMonitor;
import levelwright.rpgmaker.battle.Policy;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.io.ProjectCopy;
import levelwright.rpgmaker.io.ProjectFolder;
import levelwright.rpgmaker.journey.Habits;
import levelwright.rpgmaker.journey.Matchup;
import levelwright.rpgmaker.journey.Route;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.rulesets.rpgmaker.views.JourneyView;
import levelwright.table.Table;

/**
 * Times the journey of a {@link LargeProject}, first in a fresh Java, and then the fights of the tests' small project. Given a
 * folder, it only writes the large project there.
 */
public final class RpgMakerBenchmark {
    private static final Path MARSH_ROAD = Path.of("src/test/resources/rpgmaker/marsh-road");

    /** Troops, each with a level at which it is a close fight. */
    private static final int[][] MATCHUPS = {{2, 1}, {3, 1}, {4, 4}, {5, 4}, {6, 14}};

    private static final int FIGHTS_EACH = 100_000;
    private static final int ROUGH_PLAYERS = 12;

    private RpgMakerBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (args.length > 0) {
            LargeProject.write(Path.of(args[0]), 0);
            return;
        }
        Path folder = Path.of("target/large-project");
        LargeProject.write(folder, 0);
        timeJourneys(folder);
        LargeProject.write(folder, 2);
        Settings inTime = Presets.settings(folder.toString());
        time("1,000 players, in time battles", () -> journey(inTime, 1));
        time("the same again", () -> journey(inTime.assign(List.of("exp-scale=101")), 1));
        for (Policy policy : List.of(Policy.AUTO, Policy.CAREFUL)) {
            timeFights(policy);
        }
    }

    private static void timeJourneys(Path folder) {
        Settings settings =
                time("opening, to the first journey", () -> journey(Presets.settings(folder.toString()), 0));
        time("then 1,000 players", () -> journey(settings.assign(List.of("seed=2")), 1));
        for (int move = 1; move <= 3; move++) {
            Settings moved = settings.assign(List.of("enemy-hp-scale=" + (100 + move)));
            time(
                    "slider move " + move + ", to " + ROUGH_PLAYERS + " players",
                    () -> journey(moved, ROUGH_PLAYERS / 1000.0));
        }
        for (int run = 1; run <= 3; run++) {
            Settings moved = settings.assign(List.of("exp-scale=" + (100 + run)));
            time("slider move " + run + ", to 1,000 players", () -> journey(moved, 1));
        }
        Table table = new Evaluator(settings.assign(List.of("runs=100"))).table(JourneyView.ID);
        double fights = IntStream.range(0, table.rows().size())
                .mapToDouble(
                        row -> table.cell(row, table.column("fights")).number().orElse(0))
                .sum();
        System.out.printf(
                Locale.ROOT,
                "%d stages, and about %.0f fights for each player%n",
                table.rows().size(),
                fights);
    }

    /** Plays until {@code enough} of the players, from 0 to 1, have finished. */
    private static Settings journey(Settings settings, double enough) {
        Table table = new Evaluator(
                        settings, ComputationRunner.upTo(enough, ProgressMonitor.NONE.using(ForkJoinPool.commonPool())))
                .table(JourneyView.ID);
        if (table.cell(table.rows().size() - 1, 0).number().isEmpty()) {
            throw new IllegalStateException("nobody reached the last stage");
        }
        return settings;
    }

    /** On one thread, after as many fights again to warm up. */
    private static void timeFights(Policy policy) {
        Game game = new ProjectCopy(ProjectCopy.of(ProjectFolder.at(MARSH_ROAD), ProgressMonitor.NONE))
                .game(Map.of(), variable -> 0);
        Route route = new Route(
                game, List.of(), new Habits(policy, false, 1, 0, 0, 1, 1, 0, 0, new Habits.Seconds(0, 0, 0, 0, 0)));
        List<Matchup> matchups = Stream.of(MATCHUPS)
                .map(each -> new Matchup(route, game.troops().get(each[0]), each[1], Optional.empty(), 1))
                .toList();
        matchups.forEach(matchup -> matchup.play(0, FIGHTS_EACH));
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long began = threads.getCurrentThreadCpuTime();
        double rounds = matchups.stream()
                .mapToDouble(matchup -> matchup.play(0, FIGHTS_EACH).rounds())
                .sum();
        double fights = (double) FIGHTS_EACH * matchups.size();
        System.out.printf(
                Locale.ROOT,
                "Marsh Road, %-7s: %.2f microseconds for a fight of %.1f rounds%n",
                policy,
                (threads.getCurrentThreadCpuTime() - began) / 1e3 / fights,
                rounds / fights);
    }

    private static <T> T time(String what, Supplier<T> work) {
        long began = System.nanoTime();
        Duration cpu = cpuTime();
        T result = work.get();
        System.out.printf(
                Locale.ROOT,
                "%-34s %5.0f ms, with %5d ms of CPU%n",
                what,
                (System.nanoTime() - began) / 1e6,
                cpuTime().minus(cpu).toMillis());
        return result;
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
