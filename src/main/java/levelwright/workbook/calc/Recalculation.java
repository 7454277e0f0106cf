package levelwright.workbook.calc;

import java.util.Optional;
import java.util.Set;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellValue;
import levelwright.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/**
 * What a formula gets after a change. A cell that is not live keeps its saved value only while no change can reach it.
 *
 * @param restless the spills that never settle on a size
 * @param reached the cells that any difference from the file may reach; null if every formula is live
 */
record Recalculation(
        Calculation saved,
        Verification verification,
        Workbook workbook,
        Set<CellAddress> typed,
        Set<CellAddress> restless,
        @Nullable IndexSet reached)
        implements CalculationRun.Policy {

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
    public CellValue failed(int index, String reason) {
        return unknown(workbook, index, reason);
    }
}
