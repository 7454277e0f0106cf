package levelwright.workbook.function;

import java.util.List;
import levelwright.core.Decimals;
import levelwright.core.Lists;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.value.CellBlock;
import levelwright.workbook.value.Comparisons;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Union;

/** The operators on values and on references. */
final class Operators {
    private Operators() {}

    static void addTo(FunctionTable table) {
        table.ofTwo("+", Decimals::add);
        table.ofTwo("-", (x, y) -> Decimals.add(x, -y));
        table.ofTwo("*", (x, y) -> x * y);
        table.ofTwo("/", Operators::divide);
        table.number("^", "vv", Operators::power);
        table.ofOne("neg", x -> -x);
        table.ofOne("%", x -> x / 100);
        table.text("&", "vv", in -> in.text(0) + in.text(1));
        table.logical("=", "vv", in -> Comparisons.equal(in.value(0), in.value(1)));
        table.logical("<>", "vv", in -> !Comparisons.equal(in.value(0), in.value(1)));
        table.logical("<", "vv", in -> compare(in) < 0);
        table.logical("<=", "vv", in -> compare(in) <= 0);
        table.logical(">", "vv", in -> compare(in) > 0);
        table.logical(">=", "vv", in -> compare(in) >= 0);
        table.findsCells(":", "cc", Operators::span);
        table.add("intersect", "cc", Operators::intersection, SheetFunction.Trait.GIVES_CELLS);
        table.add(",", "cc", Operators::union, SheetFunction.Trait.GIVES_CELLS);
    }

    private static int compare(Arguments in) {
        return Comparisons.compare(in.value(0), in.value(1));
    }

    static double divide(double x, double divisor) {
        ErrorResult.unless(divisor != 0, CellValue.ErrorValue.DIV_ZERO);
        return x / divisor;
    }

    static double power(Arguments in) {
        double base = in.number(0);
        double exponent = in.number(1);
        ErrorResult.unless(base != 0 || exponent >= 0, CellValue.ErrorValue.DIV_ZERO);
        ErrorResult.unless(base != 0 || exponent != 0 || in.context().isGoogle(), CellValue.ErrorValue.NUM);
        return Decimals.power(base, exponent);
    }

    private static Operand span(Arguments in) {
        CellArea one = in.cells(0).area();
        CellArea other = in.cells(1).area();
        ErrorResult.unless(one.sheet() == other.sheet(), CellValue.ErrorValue.VALUE);
        return new CellBlock(in.context(), one.spanning(other));
    }

    private static Operand intersection(Arguments in) {
        return in.cells(0)
                .area()
                .overlap(in.cells(1).area())
                .<Operand>map(shared -> new CellBlock(in.context(), shared))
                .orElse(CellValue.ErrorValue.NULL);
    }

    private static Operand union(Arguments in) {
        List<CellBlock> blocks = Lists.concat(blocks(in, 0), blocks(in, 1));
        in.context().spend(blocks.size());
        return new Union(blocks);
    }

    static List<CellBlock> blocks(Arguments in, int position) {
        return in.get(position) instanceof Union union ? union.blocks() : List.of(in.cells(position));
    }
}
