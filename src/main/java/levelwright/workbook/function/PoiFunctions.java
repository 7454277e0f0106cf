package levelwright.workbook.function;

import levelwright.workbook.CellValue;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.value.ErrorResult;
import org.apache.poi.ss.formula.eval.NumberEval;
import org.apache.poi.ss.formula.eval.StringEval;
import org.apache.poi.ss.formula.functions.FinanceLib;
import org.apache.poi.ss.formula.functions.Roman;

/**
 * The functions that Apache POI supplies. POI is unsound for arrays, empty cells and text, so it is given only plain
 * numbers, which we have converted by Excel's rules.
 */
final class PoiFunctions {
    private interface Annuity {
        double of(double rate, double first, double second, double third, boolean paidAtStart);
    }

    private PoiFunctions() {}

    static void addTo(FunctionTable table) {
        table.number("PV", "vvv[vv]", in -> annuity(in, FinanceLib::pv));
        table.number("FV", "vvv[vv]", in -> annuity(in, FinanceLib::fv));
        table.number("PMT", "vvv[vv]", in -> in.number(0) > -1 ? annuity(in, FinanceLib::pmt) : Double.NaN);
        table.number("NPER", "vvv[vv]", in -> in.number(0) > -1 ? annuity(in, FinanceLib::nper) : Double.NaN);
        table.summary("NPV", "vr(r)", in -> FinanceLib.npv(in.number(0), in.numbers(1, in.count())));
        table.text("ROMAN", "v", PoiFunctions::roman);
    }

    private static double annuity(Arguments in, Annuity function) {
        return function.of(in.number(0), in.number(1), in.number(2), in.number(3, 0), in.number(4, 0) != 0);
    }

    private static String roman(Arguments in) {
        ErrorResult.unless(in.whole(0) >= 0 && in.whole(0) < 4000, CellValue.ErrorValue.VALUE);
        return ((StringEval) new Roman().evaluate(0, 0, new NumberEval(in.whole(0)), NumberEval.ZERO)).getStringValue();
    }
}
