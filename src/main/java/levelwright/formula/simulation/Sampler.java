package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import levelwright.core.Numbers;
import levelwright.core.Parallel;
import levelwright.formula.WorkBudget;
import levelwright.simulation.RandomStreams;

/** Plays the runs of one simulation in batches, on every core. Which thread plays a run makes no difference to it. */
final class Sampler {
    /** Small enough for a turn's arrays to stay in the processor's cache. */
    private static final int BATCH = 256;

    /** These runs come first, and show quickly whether the others can be played at all. */
    private static final int TRIAL = 32;

    private static final long MAX_KEPT = 50_000_000;
    private static final int MIN_ROUGH_RUNS = 100;

    private final Player player;
    private final Model model;
    private final long seed;
    private final double[] inputs;
    private final List<Results.Place> places = new ArrayList<>();
    private final Queue<Batch> idle = new ConcurrentLinkedQueue<>();

    Sampler(Player player, Model model, long seed, double[] inputs) {
        this.player = player;
        this.model = model;
        this.seed = seed;
        this.inputs = inputs;
        for (int stage = 0; stage < model.stages().size(); stage++) {
            for (int value = 0; value <= model.turns(); value++) {
                places.add(new Results.Place(stage, value));
            }
        }
    }

    /** It plays fewer runs if they would take more than {@code roughWork} steps, or if the first of them do not all end. */
    Results play(int wantedRuns, long roughWork, Executor executor) {
        if ((long) wantedRuns * places.size() > MAX_KEPT) {
            throw new WorkBudget.Exceeded(Numbers.fill(
                    "more than {} results to keep (runs times stages times values); use fewer runs", MAX_KEPT));
        }
        // Where even the fewest runs are likely to use up the work, they are the trial.
        int tried = Math.min(roughWork < 1000L * MIN_ROUGH_RUNS ? MIN_ROUGH_RUNS : TRIAL, wantedRuns);
        Batch trial = new Batch(model, places, tried, player, null).limitedTo(Player.MAX_WORK / 100);
        play(trial, 0, tried);
        if (Results.hasFault(trial.wanted[places.size() - 1], tried)) {
            return results(trial.wanted, trial.work, false);
        }
        long workOfRun = Math.max(1, trial.work / tried / 2);
        if (workOfRun * wantedRuns > Player.MAX_WORK) {
            throw Player.tooMuchWork();
        }
        int runs = (int) Math.min(
                wantedRuns,
                tried == MIN_ROUGH_RUNS ? tried : Math.max(MIN_ROUGH_RUNS, Long.highestOneBit(roughWork / workOfRun)));
        if (runs == tried) {
            return results(trial.wanted, workOfRun * wantedRuns, runs < wantedRuns);
        }
        double[][] outcomes = new double[places.size()][runs];
        int batches = (runs + BATCH - 1) / BATCH;
        AtomicInteger finished = new AtomicInteger();
        Parallel.map(executor, batches, index -> {
            Batch batch = Objects.requireNonNullElseGet(
                    idle.poll(),
                    () -> new Batch(model, places, Math.min(BATCH, runs), player, null)
                            .limitedTo(Player.MAX_WORK / 10));
            int count = Math.min(BATCH, runs - index * BATCH);
            play(batch, index * BATCH, count);
            for (int i = 0; i < outcomes.length; i++) {
                System.arraycopy(batch.wanted[i], 0, outcomes[i], index * BATCH, count);
            }

            idle.add(batch);
            player.progress((double) finished.incrementAndGet() / batches);
            return index;
        });
        return results(outcomes, workOfRun * wantedRuns, runs < wantedRuns);
    }

    /** Plays one run again. */
    void replay(int run, Batch.Watcher watcher) {
        play(
                new Batch(model, List.of(), 1, player, null)
                        .limitedTo(Player.MAX_WORK / 100)
                        .watchedBy(watcher),
                run,
                1);
    }

    private void play(Batch batch, int first, int count) {
        double[][] given = new double[inputs.length][count];
        for (int i = 0; i < inputs.length; i++) {
            Arrays.fill(given[i], inputs[i]);
        }
        batch.play(count, run -> RandomStreams.seedOf(seed, first + run), given, run -> true);
    }

    private Results results(double[][] outcomes, long work, boolean rough) {
        int width = model.turns() + 1;
        List<Results.Stage> stages = IntStream.range(0, model.stages().size())
                .mapToObj(stage ->
                        new Results.Stage(Arrays.copyOfRange(outcomes, stage * width, (stage + 1) * width), null))
                .toList();
        return new Results(stages, work, rough);
    }
}
