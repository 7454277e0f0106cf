package levelwright.workbook.function;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import levelwright.core.Decimals;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Matrix;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/** Functions of two ranges whose cells go in pairs, and of matrices. */
final class Regressions {
    private Regressions() {}

    /** The pairs in which both cells hold a number. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Pairs(double[] first, double[] second) {

        static Pairs of(Arguments in, int position) {
            Grid one = in.grid(position);
            ErrorResult.unless(one.size() == in.grid(position + 1).size(), CellValue.ErrorValue.NA);
            Grid other = in.grid(position + 1).hasShapeOf(one)
                    ? in.grid(position + 1)
                    : Matrix.of(in.values(position + 1), one.width());
            DoubleStream.Builder first = DoubleStream.builder();
            DoubleStream.Builder second = DoubleStream.builder();
            Grid.forEachPlace(List.of(one, other), (row, column, times) -> {
                CellValue x = ErrorResult.check(one.get(row, column));
                CellValue y = ErrorResult.check(other.get(row, column));
                if (x instanceof CellValue.Numeric left && y instanceof CellValue.Numeric right) {
                    in.context().spend(times);
                    for (long more = times; more > 0; more--) {
                        first.add(left.number());
                        second.add(right.number());
                    }
                }
            });
            return new Pairs(first.build().toArray(), second.build().toArray());
        }

        double sum(DoubleBinaryOperator term) {
            return IntStream.range(0, first.length)
                    .mapToDouble(at -> term.applyAsDouble(first[at], second[at]))
                    .sum();
        }

        /** The sum of the products of their distances from their means. */
        double spread() {
            double firstMean = Summaries.mean(first);
            double secondMean = Summaries.mean(second);
            return sum((x, y) -> Decimals.add(x, -firstMean) * Decimals.add(y, -secondMean));
        }

        double correlation() {
            return Operators.divide(
                    spread(), Math.sqrt(new Pairs(first, first).spread() * new Pairs(second, second).spread()));
        }

        /** Of the first against the second. */
        double slope() {
            return Operators.divide(spread(), new Pairs(second, second).spread());
        }

        double lineAt(double x) {
            return Summaries.mean(first) + slope() * (x - Summaries.mean(second));
        }
    }

    static void addTo(FunctionTable table) {
        paired(table, "SLOPE", Pairs::slope);
        paired(table, "INTERCEPT", pairs -> pairs.lineAt(0));
        paired(table, "CORREL PEARSON", Pairs::correlation);
        paired(table, "RSQ", pairs -> Math.pow(pairs.correlation(), 2));
        paired(table, "COVAR _xlfn.COVARIANCE.P", pairs -> pairs.spread() / pairs.first.length);
        paired(table, "_xlfn.COVARIANCE.S", pairs -> Operators.divide(pairs.spread(), pairs.first.length - 1));
        paired(table, "SUMXMY2", pairs -> pairs.sum((x, y) -> (x - y) * (x - y)));
        paired(table, "SUMX2MY2", pairs -> pairs.sum((x, y) -> x * x - y * y));
        paired(table, "SUMX2PY2", pairs -> pairs.sum((x, y) -> x * x + y * y));
        table.summary(
                "FORECAST _xlfn.FORECAST.LINEAR", "vaa", in -> Pairs.of(in, 1).lineAt(in.number(0)));
        table.array("TREND", "a[aav]", in -> trend(in, y -> y, y -> y));
        table.array("GROWTH", "a[aav]", in -> trend(in, Math::log, Math::exp));
        table.array("MMULT", "aa", Regressions::product);
        table.summary("MDETERM", "a", in -> square(in).getDeterminant());
        table.array("MINVERSE", "a", in -> array(in, square(in).getSolver().getInverse()));
    }

    private static void paired(FunctionTable table, String names, ToDoubleFunction<Pairs> body) {
        table.summary(names, "aa", in -> body.applyAsDouble(Pairs.of(in, 0)));
    }

    /** Every cell must hold a number. */
    private static RealMatrix matrix(Arguments in, int position) {
        List<CellValue> values = in.values(position);
        int width = in.grid(position).width();
        RealMatrix matrix = new Array2DRowRealMatrix(values.size() / width, width);
        for (int at = 0; at < values.size(); at++) {
            if (!(ErrorResult.check(values.get(at)) instanceof CellValue.Numeric numeric)) {
                throw new ErrorResult(CellValue.ErrorValue.VALUE);
            }
            matrix.setEntry(at / width, at % width, numeric.number());
        }
        return matrix;
    }

    private static Matrix array(Arguments in, RealMatrix matrix) {
        return in.array(
                matrix.getRowDimension(),
                matrix.getColumnDimension(),
                (row, column) -> CellValue.of(matrix.getEntry(row, column)));
    }

    private static Operand product(Arguments in) {
        RealMatrix left = matrix(in, 0);
        RealMatrix right = matrix(in, 1);
        ErrorResult.unless(left.getColumnDimension() == right.getRowDimension(), CellValue.ErrorValue.VALUE);
        Matrix.checkSize((long) left.getRowDimension() * right.getColumnDimension());
        in.context().spend(in.grid(0).size() * right.getColumnDimension() / 8);
        return array(in, left.multiply(right));
    }

    private static LUDecomposition square(Arguments in) {
        RealMatrix matrix = matrix(in, 0);
        ErrorResult.unless(matrix.isSquare(), CellValue.ErrorValue.VALUE);
        in.context().spend(in.grid(0).size() * matrix.getRowDimension() / 8);
        return new LUDecomposition(matrix, 1e-14 * matrix.getNorm() + Double.MIN_NORMAL);
    }

    /** The least-squares line through the known values, after {@code straighten}, at each new x. */
    private static Operand trend(Arguments in, DoubleUnaryOperator straighten, DoubleUnaryOperator bend) {
        Grid known = in.grid(0);
        double[] y = flat(matrix(in, 0)).map(straighten).toArray();
        ErrorResult.unless(Arrays.stream(y).allMatch(Double::isFinite), CellValue.ErrorValue.NUM);
        boolean severalX = in.has(1) && !in.grid(1).hasShapeOf(known);
        RealMatrix x = in.has(1)
                ? observations(in, 1, severalX)
                : MatrixUtils.createColumnRealMatrix(
                        IntStream.rangeClosed(1, y.length).asDoubleStream().toArray());
        RealMatrix wanted = in.has(2) ? observations(in, 2, severalX) : x;
        ErrorResult.unless(
                x.getRowDimension() == y.length && wanted.getColumnDimension() == x.getColumnDimension(),
                CellValue.ErrorValue.REF);
        in.context().spend((long) y.length * x.getColumnDimension() * x.getColumnDimension());
        boolean intercept = in.logical(3, true);
        RealMatrix design = withOnes(x, intercept);
        SingularValueDecomposition fit = new SingularValueDecomposition(design);
        if (fit.getRank() < design.getColumnDimension()) {
            throw new CannotComputeException("its known values do not determine one line");
        }
        double[] fitted = withOnes(wanted, intercept)
                .operate(fit.getSolver().solve(new ArrayRealVector(y)))
                .toArray();
        int width = severalX
                ? (known.width() == 1 ? 1 : fitted.length)
                : in.has(2) ? in.grid(2).width() : known.width();
        return Matrix.of(Arrays.stream(fitted).map(bend).mapToObj(CellValue::of).toList(), width);
    }

    /** A row for each observation, and a column for each kind of x. */
    private static RealMatrix observations(Arguments in, int position, boolean severalX) {
        RealMatrix given = matrix(in, position);
        if (!severalX) {
            return MatrixUtils.createColumnRealMatrix(flat(given).toArray());
        }
        return in.grid(0).width() == 1 ? given : given.transpose();
    }

    private static DoubleStream flat(RealMatrix matrix) {
        return Arrays.stream(matrix.getData()).flatMapToDouble(Arrays::stream);
    }

    private static RealMatrix withOnes(RealMatrix x, boolean wanted) {
        if (!wanted) {
            return x;
        }
        RealMatrix wider = new Array2DRowRealMatrix(x.getRowDimension(), x.getColumnDimension() + 1).scalarAdd(1);
        wider.setSubMatrix(x.getData(), 0, 1);
        return wider;
    }
}
