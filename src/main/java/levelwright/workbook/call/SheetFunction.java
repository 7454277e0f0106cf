package levelwright.workbook.call;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.CellBlock;
import levelwright.workbook.value.Context;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.Deferred;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Matrix;
import org.apache.commons.math3.exception.MathArithmeticException;
import org.apache.commons.math3.exception.MathIllegalArgumentException;

/**
 * A function or an operator.
 *
 * @param name in capitals, as a designer types it
 * @param prefix what a file writes before the name, such as {@code _xlfn.} for those added since Excel 2007
 */
public record SheetFunction(String name, String prefix, Signature signature, Set<Trait> traits, Body body) {
    public enum Trait {
        /** It may give several values, though each argument is one. */
        GIVES_ARRAY,
        /** Its number of rows depends on its data, so a spill may grow even if the file saved only one. */
        GIVES_ROWS,
        /** It may give cells of a sheet, and not only their values. */
        GIVES_CELLS,
        /** It works out which cells to read, as INDIRECT does. */
        READS_ANYTHING,
        /** It gives a random number or the date, so a saved result cannot be checked. */
        VOLATILE,
        /** It gives a random number, so its cell can be run many times. */
        RANDOM,
        /** It reads whole ranges to give one value, which depends on its arguments alone, and is worth remembering. */
        SUMMARY
    }

    public interface Body {
        Operand apply(Arguments arguments);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /**
     * Applies it once, or to each value where it is given an array in place of one value.
     *
     * @param operands may be changed
     * @param asArray whether this is part of an array formula. If not, a range in place of one value is cut down to the
     *     formula's own row or column
     */
    public Operand call(Context context, Operand[] operands, boolean asArray) {
        boolean many = false;
        for (int at = 0; at < operands.length; at++) {
            if (signature.kind(at) == Signature.Kind.VALUE && operands[at] instanceof Grid grid) {
                if (grid.size() == 1) {
                    operands[at] = grid.get(0, 0);
                } else if (!asArray && grid instanceof CellBlock cells) {
                    operands[at] = Conversions.single(cells.intersection());
                } else {
                    many = true;
                }
            }
        }
        return many ? applyToEach(context, operands) : apply(new Arguments(context, operands, asArray));
    }

    private Operand applyToEach(Context context, Operand[] operands) {
        if (is(Trait.READS_ANYTHING)) {
            throw new CannotComputeException(
                    "it gives " + name + " a whole array of places at once, which Levelwright cannot follow");
        }
        List<Integer> positions = new ArrayList<>();
        List<Grid> grids = new ArrayList<>();
        for (int at = 0; at < operands.length; at++) {
            if (operands[at] instanceof Deferred deferred) {
                operands[at] = deferred.compute();
            }
            Signature.Kind kind = signature.kind(at);
            if ((kind == Signature.Kind.VALUE || kind == Signature.Kind.LAZY) && operands[at] instanceof Grid grid) {
                positions.add(at);
                grids.add(grid);
            }
        }
        return Matrix.spanning(context, grids, (row, column) -> {
            for (int each = 0; each < grids.size(); each++) {
                operands[positions.get(each)] = grids.get(each).stretched(row, column);
            }
            CellValue result = Conversions.single(apply(new Arguments(context, operands, true)));
            // In Excel an empty cell comes through IF as 0, so MIN(IF(…)) counts it.
            return result instanceof CellValue.Blank && signature.isLazy() && !context.isGoogle()
                    ? CellValue.of(0)
                    : result;
        });
    }

    private Operand apply(Arguments arguments) {
        return is(Trait.SUMMARY) && arguments.areWorthRemembering()
                ? arguments.context().cache().result(arguments.asKey(name), () -> Conversions.single(run(arguments)))
                : run(arguments);
    }

    private Operand run(Arguments arguments) {
        try {
            if (is(Trait.SUMMARY)) {
                arguments.spendOnArrays();
            }
            Operand result = body.apply(arguments);
            arguments.spendOn(result);
            if (result instanceof CellValue.Text words) {
                Conversions.checkLength(words.text().length());
            }
            return result;
        } catch (ErrorResult error) {
            return error.value();
        } catch (MathIllegalArgumentException | MathArithmeticException outOfRange) {
            return CellValue.ErrorValue.NUM;
        }
    }
}
