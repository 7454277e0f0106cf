package levelwright.formula.simulation;

import java.util.Arrays;
import java.util.List;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;
import org.jspecify.annotations.Nullable;

/**
 * How each stage of a simulation ends.
 *
 * @param work the steps that playing it in full takes
 * @param rough whether more work would give more runs, or exact chances
 */
public record Results(List<Stage> stages, long work, boolean rough) {
    /** One result. The turns come after the values. */
    public record Place(int stage, int value) {}

    /**
     * The ways in which a stage ends. A run that fails, or never ends, has that fault for each of its values.
     *
     * @param outcomes by value, and then by way
     * @param chances of each way; null where the ways are sampled runs
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Stage(double[][] outcomes, double @Nullable [] chances) {
        public int size() {
            return outcomes[0].length;
        }

        double chance(int way) {
            return chances == null ? 1.0 / size() : chances[way];
        }

        double[] turns() {
            return outcomes[outcomes.length - 1];
        }
    }

    static boolean hasFault(double[] turns, int count) {
        return Arrays.stream(turns, 0, count).anyMatch(Packed::isFault);
    }

    public Stage last() {
        return stages.get(stages.size() - 1);
    }

    public boolean isExact() {
        return last().chances() != null;
    }

    /** The share of runs that have not ended after the most turns allowed. */
    public double unended() {
        double[] turns = last().turns();
        double share = 0;
        for (int way = 0; way < turns.length; way++) {
            share += isUnended(turns[way]) ? last().chance(way) : 0;
        }
        return share;
    }

    /** The first fault that stopped a run, or else 0. */
    public double fault() {
        for (double turns : last().turns()) {
            if (Packed.isFault(turns) && !isUnended(turns)) {
                return turns;
            }
        }
        return 0;
    }

    private static boolean isUnended(double turns) {
        return !Packed.isNumber(turns) && Packed.is(turns, ErrorCause.UNREACHED.fault());
    }

    /** Whether it holds no text and no fault, which mean something only to the computation that made them. */
    boolean isPortable() {
        for (Stage stage : stages) {
            for (double[] outcomes : stage.outcomes()) {
                for (double outcome : outcomes) {
                    if (!Packed.isNumber(outcome) && !isUnended(outcome)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    long numbersKept() {
        return stages.stream()
                .mapToLong(stage -> (long) stage.size() * stage.outcomes().length)
                .sum();
    }
}
