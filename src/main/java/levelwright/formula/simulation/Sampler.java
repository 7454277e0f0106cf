package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import levelwright.core.Numbers;
import levelwright.core.Parallel;
import levelwright.formula.WorkBudget;
import levelwright.formula.results.Results;
import levelwright.formula.value.Packed;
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

    /** It plays fewer runs if the effort is rough, if a run fails, or if those that do not end use up the work allowed for them. */
    Results play(int wantedRuns, Player.Effort effort, Executor executor) {
        if ((long) wantedRuns * places.size() > MAX_KEPT) {
            throw new WorkBudget.Exceeded(Numbers.fill(
                    "more than {} results to keep (runs times stages times values); use fewer runs", MAX_KEPT));
        }
        // Where even the fewest runs are likely to use up the work, they are the trial.
        boolean onlyTrial = effort.sampled() < 1000L * MIN_ROUGH_RUNS;
        int tried = Math.min(onlyTrial ? MIN_ROUGH_RUNS : TRIAL, wantedRuns);
        Results trial = trial(tried, Model.MAX_TURNS, effort.rough() && tried < wantedRuns);
        double unended = trial.unended();
        if (Packed.isFault(trial.fault())
                || unended == 1
                || (unended > 0 && trial.work() * BATCH / tried > effort.unended())) {
            return trial;
        }
        long workOfRun = Math.max(1, trial.work() / tried / 2);
        if (unended == 0 && workOfRun * wantedRuns > Player.MAX_WORK) {
            throw Player.tooMuchWork();
        }
        int runs = onlyTrial
                ? tried
                : (int) Math.min(
                        wantedRuns, Math.max(MIN_ROUGH_RUNS, Long.highestOneBit(effort.sampled() / workOfRun)));
        List<Results.Stage> stages =
                runs == tried ? trial.stages() : stages(inBatches(runs, effort.unended(), executor));
        return new Results(stages, workOfRun * wantedRuns, 0, runs < wantedRuns, false);
    }

    /** The first few runs, of which those that take more turns count as not ended. */
    Results glimpse(int maxTurns) {
        return trial(TRIAL, maxTurns, true);
    }

    private Results trial(int runs, int maxTurns, boolean rough) {
        Batch batch = new Batch(model, places, runs, player, null)
                .limitedTo(Player.MAX_WORK / 100)
                .endingAfter(maxTurns);
        play(batch, 0, runs);
        return new Results(stages(batch.wanted), batch.work, 0, rough, false);
    }

    /** The outcomes by place, and then by run. After a batch with a run that stops short, only as many follow as fit in {@code spareWork}. */
    private double[][] inBatches(int runs, long spareWork, Executor executor) {
        double[][] outcomes = new double[places.size()][runs];
        int batches = (runs + BATCH - 1) / BATCH;
        // A batch can rule out only later ones, so the order in which threads finish makes no difference.
        AtomicLong lastBatch = new AtomicLong(batches - 1L);
        AtomicInteger finished = new AtomicInteger();
        Parallel.map(executor, batches, index -> {
            if (index > lastBatch.get()) {
                return index;
            }
            Batch batch = Objects.requireNonNullElseGet(
                    idle.poll(),
                    () -> new Batch(model, places, Math.min(BATCH, runs), player, null)
                            .limitedTo(Player.MAX_WORK / 10));
            int count = Math.min(BATCH, runs - index * BATCH);
            play(batch, index * BATCH, count);
            for (int i = 0; i < outcomes.length; i++) {
                System.arraycopy(batch.wanted[i], 0, outcomes[i], index * BATCH, count);
            }
            if (Arrays.stream(batch.wanted[places.size() - 1], 0, count).anyMatch(Packed::isFault)) {
                lastBatch.accumulateAndGet(index + spareWork / Math.max(1, batch.work), Math::min);
            }
            idle.add(batch);
            player.progress((double) finished.incrementAndGet() / batches);
            return index;
        });
        int played = (int) Math.min(runs, (lastBatch.get() + 1) * BATCH);
        if (played < runs) {
            Arrays.setAll(outcomes, place -> Arrays.copyOf(outcomes[place], played));
        }
        return outcomes;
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

    private List<Results.Stage> stages(double[][] outcomes) {
        int width = model.turns() + 1;
        return IntStream.range(0, model.stages().size())
                .mapToObj(stage ->
                        new Results.Stage(Arrays.copyOfRange(outcomes, stage * width, (stage + 1) * width), null))
                .toList();
    }
}
