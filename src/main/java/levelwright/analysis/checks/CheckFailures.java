package levelwright.analysis.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import levelwright.core.Numbers;
import levelwright.preset.Check;
import levelwright.table.CellReference;

/** The cells at which a check fails: how many, the first and the worst. */
final class CheckFailures {
    /**
     * One cell that fails.
     *
     * @param excess how far it is from passing, as a share of its limit
     * @param words written only for the two that are named, since a drag finds failures in every frame
     */
    record Failure(CellReference cell, double excess, Supplier<String> words) {}

    private static final int MAX_KEPT = 5000;

    private final List<CellReference> cells = new ArrayList<>();
    private Optional<Failure> first = Optional.empty();
    private Optional<Failure> worst = Optional.empty();
    private Optional<CellReference> firstTested = Optional.empty();
    private Optional<Supplier<String>> closeCall = Optional.empty();
    private int tested;
    private int count;
    private double totalExcess;

    void tested(Supplier<CellReference> cell) {
        if (tested++ == 0) {
            firstTested = Optional.of(cell.get());
        }
    }

    void add(Failure failure) {
        if (count++ < MAX_KEPT) {
            cells.add(failure.cell());
        }
        totalExcess += failure.excess();
        first = first.or(() -> Optional.of(failure));
        if (worst.isEmpty() || failure.excess() > worst.get().excess()) {
            worst = Optional.of(failure);
        }
    }

    /** A sampled cell whose margin reaches past a limit. It passes or fails by its figure all the same. */
    void closeCall(Supplier<String> words) {
        closeCall = closeCall.or(() -> Optional.of(words));
    }

    int testedCount() {
        return tested;
    }

    CheckResult result(Check check, Supplier<String> whenPassing) {
        String close = closeCall
                .map(words -> " Too close to call: " + words.get() + ". More runs may settle it.")
                .orElse("");
        if (worst.isEmpty()) {
            return new CheckResult(
                    check,
                    CheckResult.Status.PASSES,
                    firstTested,
                    tested == 0 ? "There is no number to check." : whenPassing.get() + close,
                    0,
                    List.of(),
                    closeCall.isPresent());
        }
        Failure named = worst.get();
        String others =
                count == 1 ? "" : " " + Numbers.count(count - 1, "other cell fails", "other cells fail") + " too.";
        String earliest = first.filter(other -> !other.equals(named))
                .map(other -> " The first: " + other.words().get() + ".")
                .orElse("");
        return new CheckResult(
                check,
                CheckResult.Status.FAILS,
                Optional.of(named.cell()),
                named.words().get() + "." + others + earliest + close,
                named.excess() + totalExcess / tested,
                cells,
                closeCall.isPresent());
    }
}
