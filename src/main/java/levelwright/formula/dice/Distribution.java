package levelwright.formula.dice;

import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import levelwright.core.Lazy;
import levelwright.formula.WorkBudget;
import levelwright.simulation.RandomStreams;

/** The outcomes of a roll, each once and in no order, with their chances. An outcome may be a packed text or fault. */
public final class Distribution {
    public static final int MAX_OUTCOMES = 100_000;

    /** Adding up chances leaves errors below this, which must not decide a percentile or show as a mean. */
    private static final double NOISE = 1e-13;

    private static final int TABLE_BITS = 9;

    private final double[] outcomes;
    private final double[] chances;
    private final Lazy<Cumulative> cumulative = new Lazy<>(this::cumulative);

    private final Lazy<double[]> drawingTable = new Lazy<>(this::drawingTable);

    /** The indexes of the outcomes from the least, each with the chance of that outcome or a lesser one. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Cumulative(int[] rising, double[] reached) {}

    Distribution(double[] outcomes, double[] chances) {
        this.outcomes = outcomes;
        this.chances = chances;
    }

    static Distribution certain(double outcome) {
        return new Distribution(new double[] {outcome}, new double[] {1});
    }

    /** The weights are at least 0, and not all 0. */
    public static Distribution weighted(double[] outcomes, IntToDoubleFunction weight) {
        Builder builder = new Builder(Integer.MAX_VALUE);
        double total = 0;
        for (int i = 0; i < outcomes.length; i++) {
            total += weight.applyAsDouble(i);
        }
        for (int i = 0; i < outcomes.length; i++) {
            if (weight.applyAsDouble(i) > 0) {
                builder.add(outcomes[i], weight.applyAsDouble(i));
            }
        }
        return builder.build(total);
    }

    static Distribution ofRuns(Runs runs) {
        Builder builder = new Builder(Integer.MAX_VALUE);
        for (int run = 0; run < runs.count(); run++) {
            builder.add(runs.at(run), 1);
        }
        return builder.build(runs.count());
    }

    Distribution map(DoubleUnaryOperator change) {
        Builder builder = new Builder(Integer.MAX_VALUE);
        for (int i = 0; i < outcomes.length; i++) {
            builder.add(change.applyAsDouble(outcomes[i]), chances[i]);
        }
        return builder.build();
    }

    static WorkBudget.Exceeded tooMany() {
        return new WorkBudget.Exceeded("a roll with too many outcomes to work out");
    }

    public int size() {
        return outcomes.length;
    }

    public double outcome(int index) {
        return outcomes[index];
    }

    public double chance(int index) {
        return chances[index];
    }

    /** Every outcome must be a number. */
    public double mean() {
        double gain = 0;
        double loss = 0;
        double total = 0;
        for (int i = 0; i < outcomes.length; i++) {
            gain += Math.max(0, outcomes[i]) * chances[i];
            loss -= Math.min(0, outcomes[i]) * chances[i];
            total += chances[i];
        }
        double mean = (gain - loss) / total;
        // The mean of 2d6 is 7, and not a hair beside it.
        double half = Math.rint(2 * mean) / 2;
        return (Math.abs(mean - half) <= NOISE * Math.max(gain, loss) && gain + loss < 1e9 ? half : mean) + 0.0;
    }

    public boolean allMatch(DoublePredicate test) {
        return Arrays.stream(outcomes).allMatch(test);
    }

    /** The standard deviation. Every outcome must be a number. */
    public double deviation() {
        double mean = mean();
        double variance = 0;
        for (int i = 0; i < outcomes.length; i++) {
            variance += chances[i] * (outcomes[i] - mean) * (outcomes[i] - mean);
        }
        return Math.sqrt(variance);
    }

    /** The least outcome that this share of rolls stays at or below. What is no number lies above all numbers. */
    public double percentile(double share) {
        // The error of a sum grows with its terms.
        double noise = Math.max(NOISE, outcomes.length * 1e-16);
        return outcomeAt(share < 1 ? share * (1 - noise) : Double.POSITIVE_INFINITY);
    }

    /** The outcome that some random bits stand for. Higher bits, read without a sign, never give a lower outcome. */
    double draw(long bits) {
        return draw(bits, drawingTable.get());
    }

    /** For a batch of runs, each from its own place in the stream. */
    public void draw(long[] luck, long place, double[] drawn, int count) {
        double[] table = drawingTable.get();
        for (int run = 0; run < count; run++) {
            drawn[run] = draw(RandomStreams.bitsAt(luck[run] + place), table);
        }
    }

    private double draw(long bits, double[] table) {
        double outcome = table[(int) (bits >>> (Long.SIZE - TABLE_BITS))];
        return Double.isNaN(outcome) ? outcomeAt(RandomStreams.shareOf(bits)) : outcome;
    }

    /** The outcome for each value of the first few bits, or NaN where it takes more of them to tell. */
    private double[] drawingTable() {
        Cumulative sorted = cumulative.get();
        double[] table = new double[1 << TABLE_BITS];
        for (int place = 0, rank = 0; place < table.length; place++) {
            while (rank < outcomes.length - 1 && sorted.reached()[rank] * table.length <= place) {
                rank++;
            }
            table[place] =
                    sorted.reached()[rank] * table.length >= place + 1 ? outcomes[sorted.rising()[rank]] : Double.NaN;
        }
        return table;
    }

    private double outcomeAt(double share) {
        Cumulative sorted = cumulative.get();
        int found = Arrays.binarySearch(sorted.reached(), share);
        return outcomes[sorted.rising()[Math.min(outcomes.length - 1, found < 0 ? -found - 1 : found)]];
    }

    /** The indexes of the outcomes, from the least. */
    public IntStream rising() {
        return Arrays.stream(cumulative.get().rising());
    }

    private Cumulative cumulative() {
        double[] sorted = outcomes.clone();
        Arrays.sort(sorted);
        int[] rising = new int[sorted.length];
        int noNumber = (int) Arrays.stream(outcomes)
                .filter(outcome -> !Double.isNaN(outcome))
                .count();
        for (int i = 0; i < outcomes.length; i++) {
            rising[Double.isNaN(outcomes[i]) ? noNumber++ : Arrays.binarySearch(sorted, outcomes[i])] = i;
        }
        double reached = 0;
        for (int i = 0; i < rising.length; i++) {
            reached += chances[rising[i]];
            sorted[i] = reached;
        }
        return new Cumulative(rising, sorted);
    }

    /** Adds up the chances of equal outcomes, in an open-addressing hash table. */
    static final class Builder {
        private double[] outcomes = new double[16];
        private double[] chances = new double[16];
        /** Each holds an index plus one, or 0. */
        private int[] table = new int[32];

        private int size;
        private final int limit;

        Builder() {
            this(MAX_OUTCOMES);
        }

        private Builder(int limit) {
            this.limit = limit;
        }

        void add(double value, double chance) {
            double outcome = value == 0 ? 0 : value;
            int place = placeOf(outcome);
            if (table[place] != 0) {
                chances[table[place] - 1] += chance;
                return;
            }
            if (size == limit) {
                throw tooMany();
            }
            outcomes[size] = outcome;
            chances[size] = chance;
            table[place] = ++size;
            if (size == outcomes.length) {
                grow();
            }
        }

        void add(Distribution part, double chance) {
            for (int i = 0; i < part.size(); i++) {
                add(part.outcomes[i], part.chances[i] * chance);
            }
        }

        private int placeOf(double outcome) {
            long bits = Double.doubleToRawLongBits(outcome);
            int place = (int) (((bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L) >>> 36) & (table.length - 1);
            while (table[place] != 0 && Double.doubleToRawLongBits(outcomes[table[place] - 1]) != bits) {
                place = (place + 1) & (table.length - 1);
            }
            return place;
        }

        private void grow() {
            outcomes = Arrays.copyOf(outcomes, 2 * size);
            chances = Arrays.copyOf(chances, 2 * size);
            table = new int[4 * size];
            for (int i = 0; i < size; i++) {
                table[placeOf(outcomes[i])] = i + 1;
            }
        }

        Distribution build() {
            return build(1);
        }

        private Distribution build(double total) {
            double[] shares = new double[size];
            Arrays.setAll(shares, i -> chances[i] / total);
            return new Distribution(Arrays.copyOf(outcomes, size), shares);
        }
    }
}
