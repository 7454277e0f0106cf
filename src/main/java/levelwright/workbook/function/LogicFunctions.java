package levelwright.workbook.function;

import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import levelwright.core.Decimals;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.Comparisons;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Matrix;
import levelwright.workbook.value.Omitted;

/** Branches, logic, and questions about a value. */
final class LogicFunctions {
    private LogicFunctions() {}

    static void addTo(FunctionTable table) {
        table.add(
                "IF",
                "vz[z]",
                in -> in.logical(0) ? branch(in, 1) : in.count() > 2 ? branch(in, 2) : CellValue.of(false));
        table.add("_xlfn.IFS", "vz(vz)", LogicFunctions::firstTrue);
        table.add("_xlfn.SWITCH", "vvz(z)", LogicFunctions::firstEqual);
        table.add("CHOOSE", "vz(z)", LogicFunctions::chosen);
        table.add("IFERROR", "vz", LogicFunctions::ifError);
        table.add("_xlfn.IFNA", "vz", in -> branch(in, in.value(0).equals(CellValue.ErrorValue.NA) ? 1 : 0));
        table.logical("AND", "r(r)", in -> countOf(false, in) == 0);
        table.logical("OR", "r(r)", in -> countOf(true, in) > 0);
        table.logical("_xlfn.XOR", "r(r)", in -> countOf(true, in) % 2 == 1);
        table.logical("NOT", "v", in -> !in.logical(0));
        table.logical("TRUE", "", in -> true);
        table.logical("FALSE", "", in -> false);
        table.add("NA", "", in -> CellValue.ErrorValue.NA);

        test(table, "ISBLANK", CellValue.Blank.class::isInstance);
        test(table, "ISNUMBER", CellValue.Numeric.class::isInstance);
        test(table, "ISTEXT", CellValue.Text.class::isInstance);
        test(table, "ISNONTEXT", value -> !(value instanceof CellValue.Text));
        test(table, "ISLOGICAL", CellValue.Logical.class::isInstance);
        test(table, "ISERROR", CellValue.ErrorValue.class::isInstance);
        test(table, "ISNA", CellValue.ErrorValue.NA::equals);
        test(table, "ISERR", value -> value instanceof CellValue.ErrorValue && !value.equals(CellValue.ErrorValue.NA));
        table.logical("ISEVEN", "v", in -> isEven(in));
        table.logical("ISODD", "v", in -> !isEven(in));
        table.logical("_xlfn.ISOMITTED", "r", in -> !in.has(0));
        table.add("ERROR.TYPE", "v", LogicFunctions::errorType);
        table.number("TYPE", "r", LogicFunctions::type);
        table.add("N", "r", in -> eachOrFirst(in, value -> numberOrZero(value, in)));
        table.add(
                "T",
                "r",
                in -> eachOrFirst(in, value -> value instanceof CellValue.Text ? value : CellValue.Text.EMPTY));
    }

    private static void test(FunctionTable table, String name, Predicate<CellValue> test) {
        table.logical(name, "v", in -> test.test(in.value(0)));
    }

    /** A branch that is left empty is 0 in Excel, and an empty cell in Google Sheets. */
    private static Operand branch(Arguments in, int position) {
        Operand result = in.get(position);
        if (result instanceof Omitted) {
            return in.context().isGoogle() ? CellValue.Blank.VALUE : CellValue.of(0);
        }
        return result;
    }

    /** Google Sheets lets the second argument be left out, and then gives an empty cell. */
    static Operand ifError(Arguments in) {
        boolean failed = in.value(0) instanceof CellValue.ErrorValue;
        return failed && in.count() == 1 ? CellValue.Blank.VALUE : branch(in, failed ? 1 : 0);
    }

    private static Operand firstTrue(Arguments in) {
        for (int at = 0; at < in.count(); at += 2) {
            if (in.logical(at)) {
                return branch(in, at + 1);
            }
        }
        return CellValue.ErrorValue.NA;
    }

    private static Operand firstEqual(Arguments in) {
        for (int at = 1; at + 1 < in.count(); at += 2) {
            if (in.get(at) instanceof Grid cases && cases.size() > 1) {
                throw new CannotComputeException(
                        "it gives SWITCH several values as one case, which Levelwright cannot follow");
            }
            if (Comparisons.equal(in.value(0), in.value(at))) {
                return branch(in, at + 1);
            }
        }
        return in.count() % 2 == 0 ? branch(in, in.count() - 1) : CellValue.ErrorValue.NA;
    }

    private static Operand chosen(Arguments in) {
        int choice = in.whole(0);
        return choice >= 1 && choice < in.count() ? branch(in, choice) : CellValue.ErrorValue.VALUE;
    }

    /** How many of the values are this one. Text and empty cells are passed over, but at least one value is needed. */
    private static long countOf(boolean wanted, Arguments in) {
        long[] counts = new long[2];
        ObjLongConsumer<CellValue> count = (value, times) -> {
            if (!(value instanceof CellValue.Text || value instanceof CellValue.Blank)) {
                counts[Conversions.logical(value, in.context()) == wanted ? 0 : 1] += times;
            }
        };
        in.spendOnArrays();
        Consumer<CellValue> direct = value -> {
            boolean spelled = value.plain().matches("(?i)true|false");
            count.accept(spelled ? CellValue.of(Conversions.logical(value, in.context())) : value, 1);
        };
        in.forEach(0, in.count(), direct, count);
        ErrorResult.unless(counts[0] + counts[1] > 0, CellValue.ErrorValue.VALUE);
        return counts[0];
    }

    private static boolean isEven(Arguments in) {
        return Decimals.floor(Math.abs(in.strictNumber(0))) % 2 == 0;
    }

    private static Operand errorType(Arguments in) {
        int place = in.value(0) instanceof CellValue.ErrorValue error
                ? CellValue.ErrorValue.CODES.indexOf(error.code())
                : -1;
        return place < 0 ? CellValue.ErrorValue.NA : CellValue.of(place + 1);
    }

    private static double type(Arguments in) {
        if (in.get(0) instanceof Grid grid && grid.size() > 1) {
            return 64;
        }
        CellValue value = in.value(0);
        if (value instanceof CellValue.Text) {
            return 2;
        }
        return value instanceof CellValue.Logical ? 4 : value instanceof CellValue.ErrorValue ? 16 : 1;
    }

    /** N and T take each value of an array, but only the first cell of a range. */
    private static Operand eachOrFirst(Arguments in, UnaryOperator<CellValue> convert) {
        UnaryOperator<CellValue> unlessError =
                value -> value instanceof CellValue.ErrorValue ? value : convert.apply(value);
        return in.get(0) instanceof Matrix array ? in.mapped(array, unlessError) : unlessError.apply(in.value(0));
    }

    private static CellValue numberOrZero(CellValue value, Arguments in) {
        return CellValue.of(value instanceof CellValue.Text ? 0 : Conversions.number(value, in.context()));
    }
}
