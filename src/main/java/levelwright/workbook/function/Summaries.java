package levelwright.workbook.function;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import levelwright.core.Decimals;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.value.Context;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Matrix;
import org.apache.commons.math3.stat.StatUtils;

/** Sums, counts and statistics of whole ranges. */
final class Summaries {
    private Summaries() {}

    static void addTo(FunctionTable table) {
        table.summary("SUM", "r(r)", Summaries::sum);
        table.summary(
                "COUNT", "r(r)", in -> (double) in.count(Summaries::isNumberLike, CellValue.Numeric.class::isInstance));
        table.summary("COUNTA", "r(r)", in ->
                (double) in.count(any -> true, value -> !(value instanceof CellValue.Blank)));
        table.summary("SUMPRODUCT", "a(a)", Summaries::sumOfProducts);
        statistic(table, "MIN", "MINA", x -> x.length == 0 ? 0 : StatUtils.min(x));
        statistic(table, "MAX", "MAXA", x -> x.length == 0 ? 0 : StatUtils.max(x));
        statistic(table, "AVERAGE", "AVERAGEA", Summaries::mean);
        statistic(table, "VAR _xlfn.VAR.S", "VARA", x -> variance(x, 1));
        statistic(table, "VARP _xlfn.VAR.P", "VARPA", x -> variance(x, 0));
        statistic(table, "STDEV _xlfn.STDEV.S", "STDEVA", x -> Math.sqrt(variance(x, 1)));
        statistic(table, "STDEVP _xlfn.STDEV.P", "STDEVPA", x -> Math.sqrt(variance(x, 0)));
        statistic(table, "PRODUCT", x -> x.length == 0 ? 0 : StatUtils.product(x));
        statistic(table, "SUMSQ", StatUtils::sumSq);
        statistic(table, "GEOMEAN", x -> StatUtils.min(x) > 0 ? StatUtils.geometricMean(x) : Double.NaN);
        statistic(table, "HARMEAN", x -> StatUtils.min(x) > 0 ? 1 / mean(inverses(x)) : Double.NaN);
        statistic(table, "DEVSQ", x -> x.length == 0 ? Double.NaN : variance(x, 0) * x.length);
        statistic(table, "AVEDEV", Summaries::meanDeviation);
        table.summary("MODE _xlfn.MODE.SNGL", "a(a)", in -> mode(in.numbers(0, in.count())));
    }

    private static void statistic(FunctionTable table, String names, ToDoubleFunction<double[]> ofNumbers) {
        table.summary(names, "r(r)", in -> ofNumbers.applyAsDouble(in.numbers(0, in.count())));
    }

    /** The second name is that of the function that counts a cell's text as 0, and TRUE as 1. */
    private static void statistic(
            FunctionTable table, String names, String ofAll, ToDoubleFunction<double[]> ofNumbers) {
        statistic(table, names, ofNumbers);
        table.summary(ofAll, "r(r)", in -> {
            DoubleStream.Builder numbers = DoubleStream.builder();
            in.forEach(0, in.count(), value -> numbers.add(Conversions.number(value, in.context())), (value, times) -> {
                for (long left = value instanceof CellValue.Blank ? 0 : times; left > 0; left--) {
                    in.context().spend(1);
                    numbers.add(value instanceof CellValue.Text ? 0 : Conversions.number(value, in.context()));
                }
            });
            return ofNumbers.applyAsDouble(numbers.build().toArray());
        });
    }

    /** Computes the function of this name over one array. */
    static Operand apply(String name, Context context, Matrix values) {
        return requireNonNull(Functions.excel(name)).call(context, new Operand[] {values}, true);
    }

    private static double sum(Arguments in) {
        double[] sum = {0};
        in.forEachNumber(0, in.count(), (numeric, times) -> sum[0] = Decimals.add(sum[0], numeric.number() * times));
        return sum[0];
    }

    private static boolean isNumberLike(CellValue value) {
        return value instanceof CellValue.Numeric
                || value instanceof CellValue.Logical
                || !Double.isNaN(Conversions.numberIn(value.plain()));
    }

    private static double sumOfProducts(Arguments in) {
        List<Grid> grids = IntStream.range(0, in.count()).mapToObj(in::grid).toList();
        ErrorResult.unless(grids.stream().allMatch(grids.get(0)::hasShapeOf), CellValue.ErrorValue.VALUE);
        double[] sum = {0};
        Grid.forEachPlace(grids, (row, column, times) -> {
            double product = (double) times;
            for (Grid grid : grids) {
                product *= ErrorResult.check(grid.get(row, column)) instanceof CellValue.Numeric numeric
                        ? numeric.number()
                        : 0;
            }
            sum[0] = Decimals.add(sum[0], product);
        });
        return sum[0];
    }

    static double mean(double[] x) {
        return Operators.divide(StatUtils.sum(x), x.length);
    }

    /** {@code fewer} is 1 for a sample, and 0 for a whole population. */
    private static double variance(double[] x, int fewer) {
        ErrorResult.unless(x.length > fewer, CellValue.ErrorValue.DIV_ZERO);
        return fewer == 0 ? StatUtils.populationVariance(x) : StatUtils.variance(x);
    }

    private static double meanDeviation(double[] x) {
        double mean = StatUtils.mean(x);
        return Arrays.stream(x).map(each -> Math.abs(each - mean)).sum() / x.length;
    }

    /** Of equally common numbers, the first. */
    private static double mode(double[] x) {
        Map<Double, Integer> counts = new LinkedHashMap<>();
        Arrays.stream(x).forEach(each -> counts.merge(each, 1, Integer::sum));
        ErrorResult.unless(counts.size() < x.length, CellValue.ErrorValue.NA);
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static double[] inverses(double[] x) {
        return Arrays.stream(x).map(each -> 1 / each).toArray();
    }
}
