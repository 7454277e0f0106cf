package levelwright.workbook.calc;

import java.util.Map;
import levelwright.core.Numbers;
import levelwright.workbook.CellValue;
import levelwright.workbook.Reference;
import levelwright.workbook.WorkbookLimits;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.apache.commons.math3.distribution.IntegerDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.PascalDistribution;
import org.apache.commons.math3.exception.MathIllegalArgumentException;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.apache.poi.ss.formula.OperationEvaluationContext;
import org.apache.poi.ss.formula.TwoDEval;
import org.apache.poi.ss.formula.eval.BlankEval;
import org.apache.poi.ss.formula.eval.ErrorEval;
import org.apache.poi.ss.formula.eval.EvaluationException;
import org.apache.poi.ss.formula.eval.MissingArgEval;
import org.apache.poi.ss.formula.eval.NumberEval;
import org.apache.poi.ss.formula.eval.NumericValueEval;
import org.apache.poi.ss.formula.eval.OperandResolver;
import org.apache.poi.ss.formula.eval.StringEval;
import org.apache.poi.ss.formula.eval.ValueEval;
import org.apache.poi.ss.formula.functions.AggregateFunction;
import org.apache.poi.ss.formula.functions.FreeRefFunction;
import org.apache.poi.ss.formula.functions.Indirect;
import org.apache.poi.ss.formula.functions.LookupUtils;
import org.apache.poi.ss.formula.functions.Match;

/** The functions that POI lacks, or for which it gives other results than Excel. */
final class SuppliedFunctions {

    private static final int MOST_TRIALS = 1_000_000;

    private static final NormalDistribution NORMAL = new NormalDistribution(null, 0, 1);

    static final Map<String, FreeRefFunction> ALL = Map.ofEntries(
            numeric("NORMSDIST", 1, 1, x -> NORMAL.cumulativeProbability(x[0])),
            numeric("NORM.S.DIST", 2, 2, x -> x[1] != 0 ? NORMAL.cumulativeProbability(x[0]) : NORMAL.density(x[0])),
            numeric("TANH", 1, 1, x -> Math.tanh(x[0])),
            numeric(
                    "PERMUT",
                    2,
                    2,
                    x -> Math.rint(CombinatoricsUtils.binomialCoefficientDouble(count(x[0]), count(x[1]))
                            * CombinatoricsUtils.factorialDouble(count(x[1])))),
            numeric(
                    "BINOMDIST",
                    4,
                    4,
                    x -> x[0] >= count(x[1]) + 1
                            ? Double.NaN
                            : chance(new BinomialDistribution(null, count(x[1]), x[2]), x[0], x[3])),
            numeric(
                    "CRITBINOM",
                    3,
                    3,
                    x -> new BinomialDistribution(null, count(x[0]), x[1]).inverseCumulativeProbability(x[2])),
            numeric("HYPGEOMDIST", 4, 4, x -> hypergeometric(x, 0)),
            numeric("HYPGEOM.DIST", 5, 5, x -> hypergeometric(x, x[4])),
            numeric("NEGBINOMDIST", 3, 3, x -> chance(new PascalDistribution(null, count(x[1]), x[2]), x[0], 0)),
            numeric("NEGBINOM.DIST", 4, 4, x -> chance(new PascalDistribution(null, count(x[1]), x[2]), x[0], x[3])),
            numeric(
                    "EXPONDIST",
                    3,
                    3,
                    x -> x[0] < 0 || x[1] <= 0
                            ? Double.NaN
                            : x[2] != 0 ? -Math.expm1(-x[0] * x[1]) : x[1] * Math.exp(-x[0] * x[1])),
            Map.entry("QUARTILE", SuppliedFunctions::quartile),
            Map.entry("MATCH", SuppliedFunctions::match),
            Map.entry("N", SuppliedFunctions::numberOrZero),
            Map.entry("REPT", SuppliedFunctions::repeated),
            Map.entry("INDIRECT", SuppliedFunctions::indirect),
            Map.entry(
                    "RAND",
                    (arguments, context) ->
                            new NumberEval(PoiEvaluator.of(context).random())),
            Map.entry(
                    "RANDBETWEEN",
                    (arguments, context) -> compute(
                            2,
                            2,
                            x -> {
                                double low = Math.ceil(x[0]);
                                return x[0] > x[1]
                                        ? Double.NaN
                                        : low
                                                + Math.floor(
                                                        PoiEvaluator.of(context).random()
                                                                * (Math.floor(x[1]) - low + 1));
                            },
                            arguments,
                            context)),
            Map.entry(
                    "NOW",
                    (arguments, context) ->
                            new NumberEval(PoiEvaluator.of(context).now())),
            Map.entry(
                    "TODAY",
                    (arguments, context) ->
                            new NumberEval(Math.floor(PoiEvaluator.of(context).now()))));

    /** Arguments that are left out are 0. A result that is no number becomes #NUM!. */
    private interface NumericFunction {
        double apply(double[] arguments) throws EvaluationException;
    }

    private SuppliedFunctions() {}

    private static Map.Entry<String, FreeRefFunction> numeric(
            String name, int least, int most, NumericFunction function) {
        return Map.entry(name, (arguments, context) -> compute(least, most, function, arguments, context));
    }

    private static ValueEval compute(
            int least, int most, NumericFunction function, ValueEval[] arguments, OperationEvaluationContext context) {
        checkCount(arguments, least, most);
        try {
            double[] numbers = new double[most];
            for (int at = 0; at < arguments.length; at++) {
                numbers[at] = number(arguments[at], context);
            }
            double result = function.apply(numbers);
            return Double.isFinite(result) ? new NumberEval(result + 0.0) : ErrorEval.NUM_ERROR;
        } catch (EvaluationException e) {
            return e.getErrorEval();
        } catch (MathIllegalArgumentException e) {
            return ErrorEval.NUM_ERROR;
        }
    }

    private static void checkCount(ValueEval[] arguments, int least, int most) {
        if (arguments.length < least || arguments.length > most) {
            throw new CannotComputeException(
                    "it gives a function too " + (arguments.length < least ? "few" : "many") + " values");
        }
    }

    private static ValueEval single(ValueEval argument, OperationEvaluationContext context) throws EvaluationException {

        return argument instanceof MissingArgEval
                ? BlankEval.instance
                : OperandResolver.getSingleValue(argument, context.getRowIndex(), context.getColumnIndex());
    }

    private static double number(ValueEval argument, OperationEvaluationContext context) throws EvaluationException {
        return OperandResolver.coerceValueToDouble(single(argument, context));
    }

    private static int count(double number) throws EvaluationException {
        if (number < 0) {
            throw new EvaluationException(ErrorEval.NUM_ERROR);
        }
        if (number > MOST_TRIALS) {
            throw new CannotComputeException(Numbers.fill("it counts more than the limit of {} trials", MOST_TRIALS));
        }
        return new CellValue.Numeric(number).decimal().intValue();
    }

    private static double chance(IntegerDistribution distribution, double hits, double cumulative)
            throws EvaluationException {
        return cumulative != 0
                ? distribution.cumulativeProbability(count(hits))
                : distribution.probability(count(hits));
    }

    private static double hypergeometric(double[] x, double cumulative) throws EvaluationException {
        return count(x[0]) > count(x[1])
                ? Double.NaN
                : chance(new HypergeometricDistribution(null, count(x[3]), count(x[2]), count(x[1])), x[0], cumulative);
    }

    private static ValueEval quartile(ValueEval[] arguments, OperationEvaluationContext context) {
        checkCount(arguments, 2, 2);
        try {
            ValueEval part = new NumberEval(Math.floor(number(arguments[1], context)) / 4);
            return AggregateFunction.PERCENTILE.evaluate(
                    new ValueEval[] {arguments[0], part}, context.getRowIndex(), context.getColumnIndex());
        } catch (EvaluationException e) {
            return e.getErrorEval();
        }
    }

    /** For the nearest match, Excel halves the list, as VLOOKUP does. POI's MATCH walks it, which differs if it is not sorted. */
    private static ValueEval match(ValueEval[] arguments, OperationEvaluationContext context) {
        checkCount(arguments, 2, 3);
        try {
            ValueEval wanted = single(arguments[0], context);
            boolean nearest = arguments.length == 2 || number(arguments[2], context) > 0;
            if (wanted instanceof BlankEval || arguments[1] instanceof ErrorEval) {
                return arguments[1] instanceof ErrorEval ? arguments[1] : ErrorEval.NA;
            }
            return nearest && arguments[1] instanceof TwoDEval list && (list.isRow() || list.isColumn())
                    ? new NumberEval(
                            LookupUtils.lookupFirstIndexOfValue(wanted, LookupUtils.createVector(list), true) + 1)
                    : new Match().evaluate(arguments, context.getRowIndex(), context.getColumnIndex());
        } catch (EvaluationException e) {
            return e.getErrorEval();
        }
    }

    private static ValueEval numberOrZero(ValueEval[] arguments, OperationEvaluationContext context) {
        checkCount(arguments, 1, 1);
        try {
            return single(arguments[0], context) instanceof NumericValueEval number
                    ? new NumberEval(number.getNumberValue())
                    : NumberEval.ZERO;
        } catch (EvaluationException e) {
            return e.getErrorEval();
        }
    }

    private static ValueEval repeated(ValueEval[] arguments, OperationEvaluationContext context) {
        checkCount(arguments, 2, 2);
        try {
            String text = OperandResolver.coerceValueToString(single(arguments[0], context));
            double times = Math.floor(number(arguments[1], context));
            return times < 0 || times * text.length() > WorkbookLimits.CELL_TEXT
                    ? ErrorEval.VALUE_INVALID
                    : new StringEval(text.repeat((int) times));
        } catch (EvaluationException e) {
            return e.getErrorEval();
        }
    }

    /** POI would answer #REF! for a link, as if the other file lacked the cell, and logs a warning for an unknown name. */
    private static ValueEval indirect(ValueEval[] arguments, OperationEvaluationContext context) {
        checkCount(arguments, 1, 2);
        try {
            String text = OperandResolver.coerceValueToString(single(arguments[0], context));
            if (text.matches("(?s)'?[^\\[]*\\[[^\\[\\]]+\\.\\w{3,4}\\].*!.*")) {
                throw new CannotComputeException("it reads another file, and links are never followed");
            }
            boolean unknownName = arguments.length == 1
                    && text.matches("[^!:\\[]*")
                    && Reference.parse(text).isEmpty()
                    && context.getWorkbook().getName(text, context.getSheetIndex()) == null;
            return unknownName ? ErrorEval.REF_INVALID : Indirect.instance.evaluate(arguments, context);
        } catch (EvaluationException e) {
            return e.getErrorEval();
        }
    }
}
