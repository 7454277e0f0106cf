package levelwright.formula.value;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import levelwright.formula.WorkBudget;
import levelwright.formula.dice.DicePool;
import levelwright.formula.dice.Distribution;
import levelwright.formula.dice.Roll;

/** The texts, faults and named rolls that {@link Packed} values stand for. Any thread may read it while one adds to it. */
public final class ValuePool {
    private static final int LONGEST_TEXT = 32_767;
    private static final int TEXT_OVERHEAD = 400;

    private final List<String> texts = new ArrayList<>();
    private final Map<String, Integer> textIndexes = new HashMap<>();
    private final List<Failure> failures = new ArrayList<>();
    private final Map<Failure, Integer> failureIndexes = new HashMap<>();
    private final List<Roll> rolls = new ArrayList<>();
    private final Map<DicePool, Distribution> dice = new HashMap<>();

    public ValuePool() {
        for (ErrorCause cause : ErrorCause.values()) {
            failures.add(new Failure(cause, cause.message(), cause == ErrorCause.UNREACHED ? "never" : ""));
        }
    }

    public synchronized double text(String text, WorkBudget work) {
        if (text.length() > LONGEST_TEXT) {
            return ErrorCause.LONG_TEXT.fault();
        }
        Integer index = textIndexes.get(text);
        if (index == null) {
            work.spend(TEXT_OVERHEAD + 8L * text.length());
            index = texts.size();
            texts.add(text);
            textIndexes.put(text, index);
        }
        return Packed.text(index);
    }

    public synchronized String textOf(double packed) {
        return texts.get(Packed.index(packed));
    }

    /** Once there are very many different faults, a new one keeps only its cause. */
    public synchronized double fault(Failure failure) {
        if (failures.size() == Packed.MAX_FAILURES && !failureIndexes.containsKey(failure)) {
            return failure.cause().fault();
        }
        return Packed.fault(failureIndexes.computeIfAbsent(failure, added -> {
            failures.add(added);
            return failures.size() - 1;
        }));
    }

    public synchronized Failure failureOf(double packed) {
        return failures.get(Packed.failure(packed));
    }

    public boolean isFault(double packed, ErrorCause cause) {
        return Packed.isFault(packed) && failureOf(packed).cause() == cause;
    }

    public boolean isFatal(double packed) {
        return Packed.isFault(packed) && failureOf(packed).cause().isFatal();
    }

    public synchronized double named(Roll roll, WorkBudget work) {
        rolls.add(roll.named(work));
        return Packed.namedRoll(rolls.size() - 1);
    }

    public synchronized Roll rollOf(double packed) {
        return rolls.get(Packed.index(packed));
    }

    /** Each kind of dice is worked out once, however many cells roll it. Only the computing thread calls this. */
    public Distribution distributionOf(DicePool pool, WorkBudget work) {
        return dice.computeIfAbsent(pool, absent -> absent.distribution(work));
    }
}
