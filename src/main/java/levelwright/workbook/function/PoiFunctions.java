package levelwright.workbook.function;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.core.Decimals;
import levelwright.workbook.CellValue;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.ErrorResult;
import org.apache.poi.ss.formula.OperationEvaluationContext;
import org.apache.poi.ss.formula.atp.AnalysisToolPak;
import org.apache.poi.ss.formula.eval.ErrorEval;
import org.apache.poi.ss.formula.eval.FunctionEval;
import org.apache.poi.ss.formula.eval.NumberEval;
import org.apache.poi.ss.formula.eval.StringEval;
import org.apache.poi.ss.formula.eval.ValueEval;
import org.apache.poi.ss.formula.function.FunctionMetadata;
import org.apache.poi.ss.formula.function.FunctionMetadataRegistry;
import org.apache.poi.ss.formula.functions.FinanceLib;

/**
 * The functions that Apache POI supplies. POI is unsound for arrays, empty cells and text, so it is given only plain
 * numbers, which we have converted by Excel's rules.
 */
final class PoiFunctions {
    private PoiFunctions() {}

    static void addTo(FunctionTable table) {
        for (String name : List.of("PV", "FV", "PMT", "NPER")) {
            table.add(name, "vvv[vv]", in -> {
                double[] numbers = IntStream.range(0, 5)
                        .mapToDouble(at -> in.number(at, 0))
                        .toArray();
                return numbers[0] <= -1 && name.matches("PMT|NPER") ? CellValue.ErrorValue.NUM : call(name, numbers);
            });
        }
        table.summary("NPV", "vr(r)", in -> FinanceLib.npv(in.number(0), in.numbers(1, in.count())));
        table.add("ROMAN", "v", in -> call("ROMAN", in.whole(0), 0));
        table.add("DEC2HEX", "v[v]", in -> digits("DEC2HEX", in));
        table.add("DEC2BIN", "v[v]", in -> digits("DEC2BIN", in));
        fromDigits(table, "HEX2DEC", "\\p{XDigit}");
        fromDigits(table, "OCT2DEC", "[0-7]");
        fromDigits(table, "BIN2DEC", "[01]");
    }

    /** POI does not check the digits. */
    private static void fromDigits(FunctionTable table, String name, String digit) {
        table.number(name, "v", in -> {
            ErrorResult.unless(!(in.value(0) instanceof CellValue.Logical), CellValue.ErrorValue.VALUE);
            ErrorResult.unless(in.text(0).matches(digit + "{0,10}"), CellValue.ErrorValue.NUM);
            return in.text(0).isEmpty() ? 0 : Conversions.number(call(name, new StringEval(in.text(0))), in.context());
        });
    }

    private static CellValue call(String name, double... numbers) {
        return call(name, Arrays.stream(numbers).mapToObj(NumberEval::new).toArray(ValueEval[]::new));
    }

    private static CellValue call(String name, ValueEval... arguments) {
        FunctionMetadata old = FunctionMetadataRegistry.getFunctionByName(name);
        ValueEval result = old != null
                ? FunctionEval.getBasicFunction(old.getIndex()).evaluate(arguments, 0, 0)
                : AnalysisToolPak.instance
                        .findFunction(name)
                        .evaluate(arguments, new OperationEvaluationContext(null, null, 0, 0, 0, null));
        if (result instanceof NumberEval number) {
            return CellValue.of(number.getNumberValue());
        }
        return result instanceof ErrorEval error
                ? new CellValue.ErrorValue(error.getErrorString())
                : CellValue.of(((StringEval) result).getStringValue());
    }

    /** POI does not pad to the number of places. */
    private static CellValue digits(String name, Arguments in) {
        double number = Decimals.roundDown(in.strictNumber(0), 0);
        String digits = Conversions.text(call(name, number));
        int places = in.has(1) && number >= 0 ? in.whole(1) : digits.length();
        ErrorResult.unless(places >= digits.length() && places <= 10, CellValue.ErrorValue.NUM);
        return CellValue.of("0".repeat(places - digits.length()) + digits);
    }
}
