package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.analysis.SearchVariable;
import levelwright.core.Parallel;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.parameter.Value;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.Aim;
import levelwright.table.Position;
import levelwright.table.Table;

/**
 * Brings the curves of a list's entries, such as the classes' hours, within a tolerance of each other, while their average stays, and then takes back
 * as much of the change as it can. It is a seeded random local search, which learns each variable's slope to choose its moves. Each curve depends on its own entry alone, so one
 * try tests a change to every entry, and each change is kept or dropped by itself.
 */
final class GapSearch {
    /** Tries times entries, since a try costs in proportion to the entries. */
    private static final int WORK = 6400;

    private static final int MIN_ROUNDS = 20;
    private static final int ROUNDS_PER_VARIABLE = 200;
    private static final int TRIES_PER_ROUND = 2;

    /** So many moves are judged by the slopes for each one that is computed. */
    private static final int GUESSES = 24;

    private static final double DAMPING = 0.1;

    /** After so many rounds with no gain, it takes turns to polish its best state, and to start again with what it has learnt. */
    private static final int PATIENCE = 50;

    /** A gap that is so many times too wide halfway through is given up. */
    private static final double HOPELESS = 1.25;

    /** So many rounds pass between two looks through the earlier tries. */
    private static final int RECOMBINING_INTERVAL = 16;

    /** The share of the rounds that is kept for taking back changes. It gets up to twice that, or half if the aim is missed. */
    private static final double TIDYING = 0.15;

    /** How much the size of the changes counts against the gap, while that is too wide. */
    private static final double CHANGE_WEIGHT = 4e-6;

    /** How much an average's drift counts against the same width of gap.  */
    private static final double DRIFT_WEIGHT = 0.3;

    private static final Comparator<Value> BY_AMOUNT = Comparator.comparing(value -> ((Value.Amount) value).number());

    /**
     * Each variable's stop, and the logarithms of each entry's curve under them.
     *
     * @param points how many points the curves have. The entry's part of each kept average follows them
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record State(long[] stops, double[][] curves, int points) {
        /** The logarithm of the largest ratio between two curves. */
        double widest() {
            double widest = 0;
            for (int point = 0; point < points; point++) {
                widest = Math.max(widest, highest(point) - lowest(point));
            }
            return widest;
        }

        /** The mean square by which the curves stick out of a band of this width. Every entry counts, not just the outermost two. */
        double outside(double width) {
            double sum = 0;
            for (int point = 0; point < points; point++) {
                double middle = (highest(point) + lowest(point)) / 2;
                for (double[] curve : curves) {
                    double beyond = Math.max(0, Math.abs(curve[point] - middle) - width / 2);
                    sum += beyond * beyond;
                }
            }
            return sum / points;
        }

        /** An entry whose curve breaks off has NaN there, and is never kept. */
        boolean isWhole(int entry) {
            return Arrays.stream(curves[entry]).allMatch(Double::isFinite);
        }

        double average(int kept) {
            double sum = 0;
            for (double[] curve : curves) {
                sum += StrictMath.exp(curve[points + kept]);
            }
            return sum / curves.length;
        }

        private double highest(int point) {
            double highest = curves[0][point];
            for (double[] curve : curves) {
                highest = curve[point] > highest ? curve[point] : highest;
            }
            return highest;
        }

        private double lowest(int point) {
            double lowest = curves[0][point];
            for (double[] curve : curves) {
                lowest = curve[point] < lowest ? curve[point] : lowest;
            }
            return lowest;
        }
    }

    private final SolveRequest request;
    private final ProgressMonitor monitor;
    private final List<SearchVariable> variables;
    private final String view;
    private final List<List<Position>> positions;
    private final List<Aim.Average> kept;
    private final double[] averages;

    /** For each entry, its variables that have room to move. */
    private final List<List<Integer>> owned;

    /** For each variable, those that must stay below it, and those that must stay above. */
    private final List<List<Integer>> rivals;

    /** For each variable and point, how far the curve has moved for a given share of the variable's value. */
    private final double[][] slopes;

    private final Random random = new Random(1);
    /** Every try so far. */
    private final List<State> history = new ArrayList<>();

    private State at;

    GapSearch(SolveRequest request, Aim.Gap gap, ProgressMonitor monitor) {
        this.request = request;
        this.monitor = monitor;
        variables = request.variables();
        view = gap.curves().get(0).get(0).view();
        Evaluator before = new Evaluator(request.start(), monitor).base();
        Table table = before.table(view);
        kept = gap.kept();
        averages = kept.stream()
                .mapToDouble(average -> before.cell(average.cell()).number().orElseThrow())
                .toArray();
        positions = IntStream.range(0, gap.curves().size())
                .mapToObj(entry -> Stream.concat(
                                gap.curves().get(entry).stream(),
                                kept.stream().map(average -> average.parts().get(entry)))
                        .map(table::locate)
                        .toList())
                .toList();
        owned = IntStream.range(0, positions.size())
                .mapToObj(entry -> indices(variable -> ((Address.Field) variable.address()).index() == entry
                        && variable.legal().count() > 1))
                .toList();
        rivals = variables.stream()
                .map(variable -> gap.keepsLeaders() ? rivalsOf(variable) : List.<Integer>of())
                .toList();
        slopes = new double[variables.size()][positions.get(0).size()];
        at = evaluate(request.startStops().stream().mapToLong(Long::longValue).toArray());
    }

    List<Long> stops() {
        int useful =
                ROUNDS_PER_VARIABLE * owned.stream().mapToInt(List::size).max().orElseThrow();
        int rounds = Math.max(MIN_ROUNDS, Math.min(useful, WORK / TRIES_PER_ROUND / owned.size()));
        double allowed = StrictMath.log1p(request.tolerance());
        int used = narrow(allowed, (int) (rounds * (1 - TIDYING)), monitor.part(0, 1 - TIDYING));
        tidy(
                Math.max(allowed, at.widest()),
                drift(at, 1),
                Math.min(rounds - used, (int) ((at.widest() <= allowed ? 2 : 0.5) * TIDYING * rounds)),
                monitor.part(1 - TIDYING, 1));
        return Arrays.stream(at.stops()).boxed().toList();
    }

    /** Ends at the first state whose gap and averages are allowed, or else at the narrowest of those that best keep the averages. Returns the rounds used. */
    private int narrow(double allowed, int rounds, ProgressMonitor progress) {
        State start = at;
        State best = at;
        double lastGain = Double.POSITIVE_INFINITY;
        int stalled = 0;
        boolean polishing = false;
        int round = 0;
        for (; round < rounds && (best.widest() > allowed || drift(best, 1) > 0); round++) {
            // A band that is nearly within reach keeps the search on the worst points, even if the aim is out of reach.
            double width = (polishing ? 0.9 : 0.8) * Math.max(allowed, best.widest());
            double slack = polishing ? 0.9 : 0.5;
            double weight = polishing ? 100 * DRIFT_WEIGHT : DRIFT_WEIGHT;
            step(
                    this::nudged,
                    state -> state.outside(width) + weight * drift(state, slack) + CHANGE_WEIGHT * change(state));
            best = shortfall(at, allowed) < shortfall(best, allowed) ? at : best;
            if (round % RECOMBINING_INTERVAL == RECOMBINING_INTERVAL - 1) {
                best = recombined(best, state -> shortfall(state, allowed));
            }
            if (round == rounds / 2 && best.widest() > HOPELESS * allowed) {
                break;
            }
            double miss = at.widest() + Math.sqrt(drift(at, 1));
            if (miss < 0.98 * lastGain) {
                lastGain = miss;
                stalled = 0;
            } else if (++stalled > PATIENCE) {
                polishing = !polishing;
                at = polishing ? best : start;
                lastGain = Double.POSITIVE_INFINITY;
            }
            progress.progress((double) round / rounds);
        }
        at = best;
        return round;
    }

    /** A drift outweighs any gap, since the designer asked for no change of the averages. */
    private double shortfall(State state, double allowed) {
        double drift = drift(state, 1);
        return Math.max(allowed, state.widest()) + (drift > 0 ? 1000 * (1 + drift) : 0);
    }

    /** The sum of the squares by which the averages have moved past this share of their tolerances. */
    private double drift(State state, double share) {
        double sum = 0;
        for (int index = 0; index < averages.length; index++) {
            double moved = Math.abs(state.average(index) / averages[index] - 1);
            double beyond = Math.max(0, moved - share * kept.get(index).tolerance());
            sum += beyond * beyond;
        }
        return sum;
    }

    /** Takes back what it can without making the gap or the drift larger than these. */
    private void tidy(double widest, double drift, int rounds, ProgressMonitor progress) {
        ToDoubleFunction<State> cost = state ->
                state.widest() <= widest && drift(state, 1) <= drift ? change(state) : Double.POSITIVE_INFINITY;
        at = recombined(at, cost);
        for (int round = 0; round < rounds && change(at) > 0; round++) {
            step(round % 2 == 0 ? this::takenBack : this::nudged, cost);
            progress.progress((double) round / rounds);
        }
    }

    /** Gives each entry in turn the best of all its earlier tries, which needs no new table. */
    private State recombined(State from, ToDoubleFunction<State> cost) {
        State best = from;
        double least = cost.applyAsDouble(from);
        for (int entry = 0; entry < owned.size(); entry++) {
            for (State tried : history) {
                State next = with(best, entry, tried.stops(), tried.curves()[entry]);
                if (tried.isWhole(entry) && cost.applyAsDouble(next) < least && keepsLeaders(next, entry)) {
                    least = cost.applyAsDouble(next);
                    best = next;
                }
            }
        }
        return best;
    }

    /** Tries a few moves for every entry, and keeps each that lowers the cost. */
    private void step(IntToLongFunction move, ToDoubleFunction<State> cost) {
        State from = at;
        List<long[]> tries = Stream.generate(() -> promising(move, cost))
                .limit(TRIES_PER_ROUND)
                .toList();
        double least = cost.applyAsDouble(at);
        for (State tried : Parallel.map(monitor.executor(), tries.size(), index -> evaluate(tries.get(index)))) {
            history.add(tried);
            for (int entry = 0; entry < owned.size(); entry++) {
                if (tried.isWhole(entry)) {
                    learn(entry, from, tried);
                    State next = with(at, entry, tried.stops(), tried.curves()[entry]);
                    if (keepsLeaders(next, entry) && cost.applyAsDouble(next) < least) {
                        least = cost.applyAsDouble(next);
                        at = next;
                    }
                }
            }
        }
    }

    /** For each entry, the best of some random moves, as far as the slopes can tell. */
    private long[] promising(IntToLongFunction move, ToDoubleFunction<State> cost) {
        long[] chosen = at.stops().clone();
        for (int entry = 0; entry < owned.size(); entry++) {
            List<Integer> own = owned.get(entry);
            double least = Double.POSITIVE_INFINITY;
            for (int guess = 0; guess < GUESSES && !own.isEmpty(); guess++) {
                long[] stops = at.stops().clone();
                for (int left = 1 + random.nextInt(3); left > 0; left--) {
                    int index = own.get(random.nextInt(own.size()));
                    stops[index] = variables.get(index).legal().nearest(move.applyAsLong(index));
                }
                State guessed = with(at, entry, stops, predicted(entry, at, stops));
                if (!Arrays.equals(stops, at.stops())
                        && keepsLeaders(guessed, entry)
                        && cost.applyAsDouble(guessed) < least) {
                    least = cost.applyAsDouble(guessed);
                    own.forEach(index -> chosen[index] = stops[index]);
                }
            }
        }
        return chosen;
    }

    private double[] predicted(int entry, State from, long[] stops) {
        double[] curve = from.curves()[entry].clone();
        for (int index : owned.get(entry)) {
            double share = share(index, from.stops()[index], stops[index]);
            for (int point = 0; share != 0 && point < curve.length; point++) {
                curve[point] += slopes[index][point] * share;
            }
        }
        return curve;
    }

    /** Corrects the slopes by part of what they got wrong (Broyden's update, damped since the curves move in steps). */
    private void learn(int entry, State from, State tried) {
        double[] predicted = predicted(entry, from, tried.stops());
        IntToDoubleFunction share = index -> share(index, from.stops()[index], tried.stops()[index]);
        double size = DAMPING
                + owned.get(entry).stream()
                        .mapToDouble(index -> share.applyAsDouble(index) * share.applyAsDouble(index))
                        .sum();
        for (int index : owned.get(entry)) {
            for (int point = 0; point < predicted.length; point++) {
                slopes[index][point] +=
                        (tried.curves()[entry][point] - predicted[point]) * share.applyAsDouble(index) / size;
            }
        }
    }

    /** A state, with one entry's stops and curve replaced. */
    private State with(State from, int entry, long[] stops, double[] curve) {
        State next = new State(from.stops().clone(), from.curves().clone(), from.points());
        owned.get(entry).forEach(index -> next.stops()[index] = stops[index]);
        next.curves()[entry] = curve;
        return next;
    }

    /** A move, as a share of the variable's present value. */
    private double share(int index, long from, long to) {
        return (double) (to - from) / (double) Math.max(1, variables.get(index).startStop());
    }

    /** By at least one stop, and mostly by 2 to 30% of its value. */
    private long nudged(int index) {
        long stop = at.stops()[index];
        double distance = (double) stop * 0.02 * StrictMath.pow(15, random.nextDouble()) * random.nextGaussian();
        return stop + (long) Math.copySign(Math.max(1, Math.rint(Math.abs(distance))), distance);
    }

    /** Some or all of the way back to the present value. */
    private long takenBack(int index) {
        long away = at.stops()[index] - variables.get(index).startStop();
        return at.stops()[index]
                - Long.signum(away) * Math.min(Math.abs(away), 1 + random.nextLong(Math.abs(away) + 1));
    }

    /** How much the settings have changed. Each counts in proportion to its value, with a little extra for moving at all. */
    private double change(State state) {
        double sum = 0;
        for (int index = 0; index < variables.size(); index++) {
            double share = Math.abs(share(index, variables.get(index).startStop(), state.stops()[index]));
            sum += share * share + 0.1 * share;
        }
        return sum;
    }

    /** The same field of the other entries, where one of the two has the highest value now and the other has not. */
    private List<Integer> rivalsOf(SearchVariable variable) {
        List<Integer> field = indices(
                other -> other.address().parameter().equals(variable.address().parameter()));
        Value highest = Collections.max(
                field.stream().map(index -> variables.get(index).present()).toList(), BY_AMOUNT);
        return field.stream()
                .filter(index -> variables.get(index).present().equals(highest)
                        != variable.present().equals(highest))
                .toList();
    }

    private boolean keepsLeaders(State state, int entry) {
        for (int index : owned.get(entry)) {
            SearchVariable own = variables.get(index);
            for (int rival : rivals.get(index)) {
                SearchVariable other = variables.get(rival);
                int order = BY_AMOUNT.compare(own.at(state.stops()[index]), other.at(state.stops()[rival]));
                if (order * BY_AMOUNT.compare(own.present(), other.present()) <= 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private State evaluate(long[] stops) {
        Table table = new Evaluator(request.at(Arrays.stream(stops).boxed().toList()), monitor)
                .base()
                .table(view);
        return new State(
                stops,
                positions.stream()
                        .map(curve -> curve.stream()
                                .mapToDouble(point -> StrictMath.log(
                                        table.cell(point).number().orElse(Double.NaN)))
                                .toArray())
                        .toArray(double[][]::new),
                positions.get(0).size() - kept.size());
    }

    private List<Integer> indices(Predicate<SearchVariable> wanted) {
        return IntStream.range(0, variables.size())
                .filter(index -> wanted.test(variables.get(index)))
                .boxed()
                .toList();
    }
}
