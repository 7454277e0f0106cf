package levelwright.formula.evaluation;

import levelwright.core.RecentlyUsed;
import levelwright.formula.ProgramSource;

/** Remembers the last few programs, so that a slider does not have their texts parsed again. Any thread may use it. */
public final class RecentPrograms {
    /** No two have the same texts. */
    private final RecentlyUsed<Program> recent;

    public RecentPrograms() {
        this(8);
    }

    public RecentPrograms(int maxKept) {
        recent = new RecentlyUsed<>(maxKept);
    }

    public Program of(ProgramSource source) {
        return withTextsOf(source).with(source);
    }

    private synchronized Program withTextsOf(ProgramSource source) {
        return recent.find(known -> known.source().hasSameStructureAs(source))
                .orElseGet(() -> recent.keep(Program.of(source)));
    }
}
