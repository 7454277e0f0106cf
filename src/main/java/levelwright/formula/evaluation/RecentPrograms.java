package levelwright.formula.evaluation;

import java.util.ArrayDeque;
import java.util.Deque;
import levelwright.formula.ProgramSource;

/** Remembers the last few programs, so that a slider does not have their texts parsed again. Any thread may use it. */
public final class RecentPrograms {
    private final int maxKept;

    /** The most recently used first. No two have the same texts. */
    private final Deque<Program> recent = new ArrayDeque<>();

    public RecentPrograms() {
        this(8);
    }

    public RecentPrograms(int maxKept) {
        this.maxKept = maxKept;
    }

    public Program of(ProgramSource source) {
        return withTextsOf(source).with(source);
    }

    private synchronized Program withTextsOf(ProgramSource source) {
        Program program = recent.stream()
                .filter(known -> known.source().hasSameStructureAs(source))
                .findFirst()
                .orElseGet(() -> Program.of(source));
        recent.remove(program);
        recent.addFirst(program);
        if (recent.size() > maxKept) {
            recent.removeLast();
        }
        return program;
    }
}
