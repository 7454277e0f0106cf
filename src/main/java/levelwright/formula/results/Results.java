package levelwright.formula.results;

import java.util.List;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Packed;
import org.jspecify.annotations.Nullable;

/**
 * How each stage of a simulation ends.
 *
 * @param work the steps that playing it in full takes
 * @param leftOver the chance at which the exact working stopped
 * @param rough whether more work would give more runs, or exact chances
 * @param restsOnEstimates whether its turns read a sampled figure, whose error is then in no margin
 */
public record Results(List<Stage> stages, long work, double leftOver, boolean rough, boolean restsOnEstimates) {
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

        public double chance(int way) {
            return chances == null ? 1.0 / size() : chances[way];
        }

        public double[] turns() {
            return outcomes[outcomes.length - 1];
        }
    }

    public Results restingOnEstimates() {
        return new Results(stages, work, leftOver, rough, true);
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
        double[] chances = last().chances();
        double share = 0;
        for (int way = 0; way < turns.length; way++) {
            if (isUnended(turns[way])) {
                share += chances == null ? 1 : chances[way];
            }
        }
        return chances == null ? share / turns.length : share;
    }

    /** The place of a value whose exact mean owes this share to the rarest endings, as in double or nothing, so that rarer ones are missed. Or else -1. */
    public int valueOfRareRuns(double share) {
        double[][] outcomes = last().outcomes();
        for (int value = 0; value < outcomes.length - 1 && isExact(); value++) {
            double all = 0;
            double rare = 0;
            for (int way = 0; way < outcomes[value].length; way++) {
                double part = last().chance(way) * Math.abs(outcomes[value][way]);
                all += part;
                rare += last().chance(way) < 100 * leftOver ? part : 0;
            }
            if (rare > share * Math.max(1, all)) {
                return value;
            }
        }
        return -1;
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

    public static boolean isUnended(double turns) {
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
