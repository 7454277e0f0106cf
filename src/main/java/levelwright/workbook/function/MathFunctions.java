package levelwright.workbook.function;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import levelwright.core.Decimals;
import levelwright.workbook.CellValue;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import org.apache.commons.math3.util.FastMath;

/** Functions of single numbers. Rounding goes by the fifteen digits that a spreadsheet keeps, so INT(4.35*100) is 435. */
final class MathFunctions {
    private static final int MAX_FACTORIAL = 170;

    private MathFunctions() {}

    static void addTo(FunctionTable table) {
        table.ofOne("ABS", Math::abs);
        table.ofOne("SIGN", Math::signum);
        table.ofOne("SQRT", Math::sqrt);
        table.ofOne("EXP", Math::exp);
        table.ofOne("LN", Math::log);
        table.ofOne("LOG10", Math::log10);
        table.number("LOG", "v[v]", in -> logarithm(in.number(0), in.count() > 1 ? in.number(1) : 10));
        table.number("POWER", "vv", Operators::power);
        table.number("PI", "", in -> Math.PI);
        table.ofOne("SIN", Math::sin);
        table.ofOne("COS", Math::cos);
        table.ofOne("TAN", Math::tan);
        table.ofOne("ASIN", Math::asin);
        table.ofOne("ACOS", Math::acos);
        table.ofOne("ATAN", Math::atan);
        table.ofOne("SINH", Math::sinh);
        table.ofOne("COSH", Math::cosh);
        table.ofOne("TANH", Math::tanh);
        table.ofOne("ASINH", FastMath::asinh);
        table.ofOne("ACOSH", FastMath::acosh);
        table.ofOne("ATANH", FastMath::atanh);
        table.ofOne("DEGREES", Math::toDegrees);
        table.ofOne("RADIANS", Math::toRadians);
        table.ofTwo("ATAN2", (x, y) -> x == 0 && y == 0 ? Operators.divide(y, x) : Math.atan2(y, x));
        addRounding(table);
        addCounting(table);
        table.number("RAND", "", in -> in.context().random(), SheetFunction.Trait.VOLATILE, SheetFunction.Trait.RANDOM);
        table.number(
                "RANDBETWEEN",
                "vv",
                in -> randomWhole(in, in.number(0), in.number(1)),
                SheetFunction.Trait.VOLATILE,
                SheetFunction.Trait.RANDOM);
    }

    private static void addRounding(FunctionTable table) {
        table.ofOne("INT", Decimals::floor);
        table.ofTwo("ROUND", Decimals::round);
        table.ofTwo("ROUNDUP", Decimals::roundUp);
        table.ofTwo("ROUNDDOWN", Decimals::roundDown);
        table.number("TRUNC", "v[v]", in -> Decimals.roundDown(in.number(0), in.number(1, 0)));
        table.ofOne("EVEN", x -> Math.copySign(2 * Decimals.ceiling(Math.abs(x) / 2), x));
        table.ofOne("ODD", x -> Math.copySign(2 * Decimals.ceiling((Math.abs(x) + 1) / 2) - 1, x));
        table.ofTwo("FLOOR", MathFunctions::floor);
        table.ofTwo("CEILING", MathFunctions::ceiling);
        table.number("_xlfn.FLOOR.MATH", "v[vv]", in -> toMultiple(in, false));
        table.number("_xlfn.CEILING.MATH", "v[vv]", in -> toMultiple(in, true));
        table.number("_xlfn.FLOOR.PRECISE", "v[v]", in -> toMultiple(in, false));
        table.number("_xlfn.CEILING.PRECISE ISO.CEILING", "v[v]", in -> toMultiple(in, true));
        table.number("MROUND", "vv", in -> nearestMultiple(in.strictNumber(0), in.strictNumber(1)));
        table.ofTwo("MOD", MathFunctions::remainder);
        table.number(
                "QUOTIENT",
                "vv",
                in -> Decimals.roundDown(Operators.divide(in.strictNumber(0), in.strictNumber(1)), 0));
    }

    private static void addCounting(FunctionTable table) {
        table.ofOne(
                "FACT",
                x -> x < 0 || x >= MAX_FACTORIAL + 1 ? Double.NaN : falling(Decimals.floor(x), Decimals.floor(x)));
        table.ofTwo("COMBIN", (n, k) -> combinations(Decimals.floor(n), Decimals.floor(k)));
        table.ofTwo("PERMUT", (n, k) -> n < 0 || k < 0 ? Double.NaN : falling(Decimals.floor(n), Decimals.floor(k)));
        table.summary("GCD", "r(r)", in -> folded(in, BigInteger::gcd));
        table.summary("LCM", "r(r)", in -> folded(in, MathFunctions::commonMultiple));
        table.number("SERIESSUM", "vvva", MathFunctions::seriesSum);
    }

    private static double logarithm(double x, double base) {
        ErrorResult.unless(x > 0 && base > 0, CellValue.ErrorValue.NUM);
        return base == 10 ? Math.log10(x) : Operators.divide(Math.log(x), Math.log(base));
    }

    static double floor(double x, double multiple) {
        ErrorResult.unless(x <= 0 || multiple >= 0, CellValue.ErrorValue.NUM);
        return x == 0 ? 0 : times(Decimals.floor(Operators.divide(x, multiple)), multiple);
    }

    static double ceiling(double x, double multiple) {
        ErrorResult.unless(x <= 0 || multiple >= 0, CellValue.ErrorValue.NUM);
        return multiple == 0 ? 0 : times(Decimals.ceiling(x / multiple), multiple);
    }

    /** A third argument that is not 0 turns the direction round for negative numbers. */
    private static double toMultiple(Arguments in, boolean up) {
        double x = in.number(0);
        double multiple = Math.abs(in.number(1, 1));
        boolean reversed = in.number(2, 0) != 0 && x < 0;
        return multiple == 0 ? 0 : up != reversed ? ceiling(x, multiple) : floor(x, multiple);
    }

    private static double nearestMultiple(double x, double multiple) {
        ErrorResult.unless(x * multiple >= 0, CellValue.ErrorValue.NUM);
        return multiple == 0 ? 0 : times(Decimals.round(x / multiple, 0), multiple);
    }

    /** Without the noise of 3 × 0.1. */
    private static double times(double count, double multiple) {
        double product = count * multiple;
        return Decimals.isWhole(multiple) || !Double.isFinite(product)
                ? product
                : new CellValue.Numeric(product).decimal().doubleValue();
    }

    private static double remainder(double x, double divisor) {
        ErrorResult.unless(Math.abs(Operators.divide(x, divisor)) < 1_125_900_000_000.0, CellValue.ErrorValue.NUM);
        double rest = x % divisor;
        return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
    }

    static double randomWhole(Arguments in, double low, double high) {
        ErrorResult.unless(low <= high, CellValue.ErrorValue.NUM);
        double first = Math.ceil(low);
        return first + Math.floor(in.context().random() * (Math.floor(high) - first + 1));
    }

    /** n × (n − 1) × …, with k factors. It overflows, and so ends, within a few hundred. */
    private static double falling(double n, double k) {
        double product = k > n ? Double.NaN : 1;
        for (int factor = 0; factor < k && Double.isFinite(product); factor++) {
            product *= n - factor;
        }
        return product;
    }

    private static double combinations(double n, double k) {
        return k < 0 || k > n ? Double.NaN : Decimals.combinations(n, k);
    }

    /** Combines all the whole numbers into one. */
    private static double folded(Arguments in, BinaryOperator<BigInteger> combine) {
        List<BigInteger> numbers = new ArrayList<>();
        Consumer<CellValue> add = value -> {
            ErrorResult.unless(!(value instanceof CellValue.Logical), CellValue.ErrorValue.VALUE);
            if (!(value instanceof CellValue.Blank)) {
                double number = Conversions.number(value, in.context());
                ErrorResult.unless(number >= 0 && number <= 0x1p53, CellValue.ErrorValue.NUM);
                numbers.add(BigInteger.valueOf((long) Decimals.floor(number)));
            }
        };
        ErrorResult.unless(in.has(0), CellValue.ErrorValue.NA);
        for (int at = 0; at < in.count(); at++) {
            // An empty cell is passed over when it stands alone, but is 0 in a larger range.
            Grid grid = in.grid(at);
            grid.forEach((value, times) ->
                    add.accept(value instanceof CellValue.Blank && grid.size() > 1 ? CellValue.of(0) : value));
        }
        ErrorResult.unless(!numbers.isEmpty(), CellValue.ErrorValue.VALUE);
        return numbers.stream().reduce(combine).orElseThrow().doubleValue();
    }

    private static BigInteger commonMultiple(BigInteger one, BigInteger other) {
        BigInteger multiple = one.signum() == 0 ? one : one.multiply(other).divide(one.gcd(other));
        ErrorResult.unless(multiple.bitLength() <= 53, CellValue.ErrorValue.NUM);
        return multiple;
    }

    private static double seriesSum(Arguments in) {
        double x = in.strictNumber(0);
        double power = in.strictNumber(1);
        double step = in.strictNumber(2);
        double sum = 0;
        for (CellValue coefficient : in.values(3)) {
            if (!(coefficient instanceof CellValue.Blank)) {
                ErrorResult.unless(!(coefficient instanceof CellValue.Logical), CellValue.ErrorValue.VALUE);
                ErrorResult.unless(x != 0 || power != 0, CellValue.ErrorValue.NUM);
                sum += Conversions.number(coefficient, in.context()) * Math.pow(x, power);
                power += step;
            }
        }
        return sum;
    }
}
