package levelwright.workbook.calc;

import java.util.Optional;
import java.util.Set;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellValue;
import levelwright.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/** What a formula gets after a change. A cell that is not live keeps its saved value only while no change can reach it. */
final class Recalculation implements CalculationRun.Policy {
    private final Calculation saved;
    private final Verification verification;
    private final Workbook workbook;
    private final Set<CellAddress> typed;
    private final Set<CellAddress> restless;
    private final @Nullable IndexSet reached;

    /**
     * @param changed the typed cells, and those of the spills that differ from the file's
     * @param restless the spills that never settle on a size
     */
    Recalculation(
            Calculation saved,
            Verification verification,
            FormulaGraph graph,
            Set<CellAddress> typed,
            Set<CellAddress> changed,
            Set<CellAddress> restless) {
        this.saved = saved;
        this.verification = verification;
        this.typed = typed;
        this.restless = restless;
        workbook = graph.workbook();
        reached = verification.allAgree() ? null : graph.affectedBy(graph.indexesOf(changed));
    }

    static CellValue unknown(Workbook workbook, int index, String reason) {
        return new CellValue.Unknown(
                workbook.name(workbook.cell(index).filled().first()) + " cannot be computed here, because " + reason);
    }

    @Override
    public Optional<CellValue> fixed(int index) {
        CellAddress first = workbook.address(workbook.firstOfArray(index));
        if (restless.contains(first)) {
            return Optional.of(failed(index, "the size of its spill depends on the spill itself, and never settles"));
        }
        if (reached == null || typed.contains(first)) {
            return Optional.empty();
        }
        if (!reached.contains(workbook.indexOf(first))) {
            return Optional.of(saved.value(workbook.address(index)));
        }
        Verification.NotLive notLive = verification.notLive().get(first);
        if (notLive == null) {
            return Optional.empty();
        }
        return Optional.of(
                saved.value(first) instanceof CellValue.Unknown
                        ? saved.value(first)
                        : new CellValue.Unknown(workbook.name(first) + " is not live, because " + notLive.reason()
                                + ". A cell that it may depend on has changed, so its saved value no longer holds"));
    }

    @Override
    public CellValue computed(int index, CellValue result) {
        return result;
    }

    @Override
    public CellValue failed(int index, String reason) {
        return unknown(workbook, index, reason);
    }

    @Override
    public CellValue readUnknown(int index, CellValue.Unknown cause) {
        return cause;
    }
}
