package levelwright.workbook.calc;

import java.util.List;
import java.util.Set;
import levelwright.workbook.CellArea;
import org.apache.poi.ss.formula.ptg.Ptg;

/**
 * A formula that is ready to run.
 *
 * @param reads the cells that its text names
 * @param problem why it cannot be computed here, in words that can follow "because"; mostly empty
 */
record CompiledFormula(List<Ptg> tokens, List<CellArea> reads, Set<Trait> traits, String problem) {
    enum Trait {
        /** It works out which cells to read, as INDIRECT does, or it is a macro. */
        READS_ANYTHING,
        /** It uses a random number or the date, so its saved result cannot be checked. */
        VOLATILE,
        /** It does more than arithmetic, so POI may treat it otherwise than Excel does. */
        INTRICATE,

        SUBTOTAL
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }
}
