package levelwright.formula.simulation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.formula.results.Results;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;
import levelwright.simulation.RandomStreams;
import org.jspecify.annotations.Nullable;

/**
 * Plays some runs of a simulation side by side, on one thread. A run's luck follows from its seed, the turn and the dice alone.
 * The runs that are still going lie at the front of each array, and one that ends gives its place to the last.
 */
final class Batch {
    /** Is told of each turn of a batch of one run. Stage -1 is the start. */
    interface Watcher {
        void turn(int stage, int turn, double[] valuesAndTest);

        /** For a simulation that is played within the next turn. */
        Watcher inner(Model model);
    }

    final int size;
    final long[] luck;

    /** By their places in the list of wanted results, and then by run. */
    final double[][] wanted;

    /** The steps of the last playing. */
    long work;

    private final Model model;
    private final List<Results.Place> places;

    /** The indexes of the wanted results of each stage. */
    private final Map<Integer, List<Integer>> placesByStage;

    final Player player;
    private final @Nullable Batch outer;
    private final BatchTurn turn = new BatchTurn(this);
    private @Nullable Watcher watcher;
    private long workLimit = Long.MAX_VALUE;
    private int maxTurns = Model.MAX_TURNS;

    /** By run: the values and the turns at the end of the last stage. They are all one fault if the run has stopped. */
    private final double[][] reached;

    /** By place among the runs that are still going: the values, then the inputs. */
    private final double[][] present;

    private final double[][] spare;
    private final Kernel.Kind[] kinds;
    private final int[] runs;
    private final double[] faults;
    private int going;

    Batch(Model model, List<Results.Place> places, int size, Player player, @Nullable Batch outer) {
        this.model = model;
        this.places = places;
        placesByStage = IntStream.range(0, places.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> places.get(i).stage()));
        this.size = size;
        this.player = player;
        this.outer = outer;
        luck = new long[size];
        wanted = new double[places.size()][size];
        reached = new double[model.turns() + 1][size];
        present = new double[model.turns() + model.inputs().size()][size];
        spare = new double[model.turns()][size];
        kinds = new Kernel.Kind[present.length];
        runs = new int[size];
        faults = new double[size];
    }

    Batch inner(Node.Inner inner) {
        return new Batch(inner.model, inner.wanted, size, player, this);
    }

    Batch watchedBy(Watcher next) {
        watcher = next;
        return this;
    }

    Batch limitedTo(long steps) {
        workLimit = steps;
        return this;
    }

    Batch endingAfter(int turns) {
        maxTurns = turns;
        return this;
    }

    double[] present(Node.Variable variable) {
        return present[placeOf(variable)];
    }

    Kernel.Kind kindOf(Node.Variable variable) {
        return kinds[placeOf(variable)];
    }

    private int placeOf(Node.Variable variable) {
        return variable.index() + (variable.role() == Node.Role.INPUT ? model.turns() : 0);
    }

    /** Fills {@link #wanted}. The inputs are by run. */
    void play(int count, IntToLongFunction seed, double[][] inputs, IntPredicate needed) {
        work = 0;
        if (outer != null) {
            workLimit = outer.workLimit - outer.work;
            maxTurns = outer.maxTurns;
            watcher = outer.watcher == null || !needed.test(0) ? null : outer.watcher.inner(model);
        }
        long[] seeds = new long[count];
        Arrays.setAll(seeds, seed);
        double[] turns = reached[model.turns()];
        for (int run = 0; run < count; run++) {
            turns[run] = 0;
            if (!needed.test(run)) {
                // What an earlier playing left here would make the work depend on the thread.
                stop(run, 0);
                turns[run] = Packed.BLANK;
            }
        }
        for (int stage = -1; stage < model.stages().size(); stage++) {
            double longest = gather(count, seeds, inputs);
            if (going > 0) {
                playStage(stage, longest);
            }
            for (int i : placesByStage.getOrDefault(stage, List.of())) {
                System.arraycopy(reached[places.get(i).value()], 0, wanted[i], 0, count);
            }
        }
    }

    /** Lines up the runs that have not stopped, and gives the most turns that any of them has had. */
    private double gather(int count, long[] seeds, double[][] inputs) {
        double[] turns = reached[model.turns()];
        double longest = 0;
        going = 0;
        for (int run = 0; run < count; run++) {
            if (Packed.isNumber(turns[run])) {
                longest = turns[run] > longest ? turns[run] : longest;
                luck[going] = seeds[run];
                runs[going++] = run;
            }
        }
        for (int i = 0; i < present.length; i++) {
            double[] from = i < model.turns() ? reached[i] : inputs[i - model.turns()];
            double[] to = present[i];
            for (int place = 0; place < going; place++) {
                to[place] = from[runs[place]];
            }
            kinds[i] = Kernel.Kind.of(to, going);
        }
        return longest;
    }

    private void playStage(int stage, double longest) {
        Turn nodes = stage < 0 ? model.start() : model.stages().get(stage);
        turn.begin(nodes, going);
        double[][] results = new double[nodes.results.size()][];
        for (int number = 1; going > 0; number++) {
            player.checkCancelled();
            turn.compute(number, RandomStreams.seedOf(stage, number), going);
            if (work > workLimit) {
                throw Player.tooMuchWork();
            }
            for (int i = 0; i < results.length; i++) {
                results[i] = turn.valuesOf(nodes.results.get(i));
            }
            findFaults(results);
            // The new values are copied aside first, since one may be another's old one.
            for (int i = 0; i < spare.length; i++) {
                System.arraycopy(results[i], 0, spare[i], 0, going);
            }
            for (int i = 0; i < spare.length; i++) {
                double[] old = present[i];
                present[i] = spare[i];
                spare[i] = old;
                kinds[i] = turn.kindOf(nodes.results.get(i));
            }
            if (watcher != null) {
                watcher.turn(
                        stage,
                        number,
                        Arrays.stream(results).mapToDouble(values -> values[0]).toArray());
            }
            endRuns(results, stage, number, longest + number >= maxTurns);
        }
    }

    /** Leaves 0 for each run that goes on: its test does not hold, and all its values are numbers. */
    private void findFaults(double[][] results) {
        System.arraycopy(results[results.length - 1], 0, faults, 0, going);
        for (int i = 0; i < results.length - 1; i++) {
            markUnlessNumbers(results[i], faults, going);
        }
    }

    private static void markUnlessNumbers(double[] values, double[] marks, int count) {
        for (int i = 0; i < count; i++) {
            marks[i] += values[i] * 0;
        }
    }

    private void endRuns(double[][] results, int stage, int number, boolean nearLimit) {
        for (int place = going - 1; place >= 0; place--) {
            if ((faults[place] != 0 || nearLimit) && ends(place, results, stage, number)) {
                going--;
                runs[place] = runs[going];
                luck[place] = luck[going];
                for (double[] values : present) {
                    values[place] = values[going];
                }
            }
        }
    }

    /** Notes what a run has reached, if its stage is over. */
    private boolean ends(int place, double[][] results, int stage, int number) {
        int run = runs[place];
        for (int i = 0; i < results.length && !Packed.isNumber(faults[place]); i++) {
            if (Packed.isFault(Packed.orOverflow(results[i][place]))) {
                return stop(run, model.placed(results[i][place], i, stage, number, player.around.pool()));
            }
        }
        double turns = stage < 0 ? 0 : reached[model.turns()][run] + number;
        boolean over = results[results.length - 1][place] != 0;
        if (!over || turns > maxTurns) {
            return turns >= maxTurns && stop(run, ErrorCause.UNREACHED.fault());
        }
        for (int i = 0; i < model.turns(); i++) {
            reached[i][run] = present[i][place] + 0.0;
        }
        reached[model.turns()][run] = turns;
        return true;
    }

    private boolean stop(int run, double fault) {
        for (double[] values : reached) {
            values[run] = fault;
        }
        return true;
    }
}
