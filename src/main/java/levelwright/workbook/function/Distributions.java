package levelwright.workbook.function;

import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import levelwright.core.Numbers;
import levelwright.workbook.CellValue;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.ErrorResult;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.apache.commons.math3.distribution.IntegerDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.PascalDistribution;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.distribution.RealDistribution;
import org.apache.commons.math3.distribution.TDistribution;

/** Chances, from Commons Math. An argument that it refuses gives #NUM!. */
final class Distributions {
    private static final int MAX_TRIALS = 1_000_000;
    private static final NormalDistribution STANDARD = new NormalDistribution(null, 0, 1);

    private Distributions() {}

    static void addTo(FunctionTable table) {
        table.ofOne("NORMSDIST", STANDARD::cumulativeProbability);
        table.ofOne("NORMSINV _xlfn.NORM.S.INV", Distributions::normalInverse);
        add(table, "_xlfn.NORM.S.DIST", "vv", in -> at(STANDARD, in.number(0), in.logical(1)));
        add(table, "NORMDIST _xlfn.NORM.DIST", "vvvv", in -> at(normal(in), in.number(0), in.logical(3)));
        add(table, "NORMINV _xlfn.NORM.INV", "vvv", in -> in.number(1) + spread(in) * normalInverse(in.number(0)));
        add(table, "STANDARDIZE", "vvv", in -> (in.number(0) - in.number(1)) / spread(in));
        add(table, "EXPONDIST _xlfn.EXPON.DIST", "vvv", Distributions::exponential);
        add(table, "POISSON _xlfn.POISSON.DIST", "vvv", Distributions::poisson);
        add(table, "BINOMDIST _xlfn.BINOM.DIST", "vvvv", in -> chance(binomial(in, 1), upTo(in, 0, 1), in.logical(3)));
        add(table, "_xlfn.BINOM.DIST.RANGE", "vvv[v]", Distributions::binomialRange);
        add(table, "CRITBINOM _xlfn.BINOM.INV", "vvv", Distributions::binomialInverse);
        add(table, "NEGBINOMDIST", "vvv", in -> negativeBinomial(in, false));
        add(table, "_xlfn.NEGBINOM.DIST", "vvvv", in -> negativeBinomial(in, in.logical(3)));
        add(table, "HYPGEOMDIST", "vvvv", in -> hypergeometric(in, false));
        add(table, "_xlfn.HYPGEOM.DIST", "vvvvv", in -> hypergeometric(in, in.logical(4)));
        add(table, "_xlfn.T.DIST", "vvv", in -> at(student(in), in.number(0), in.logical(2)));
        add(table, "_xlfn.T.DIST.RT", "vv", in -> student(in).cumulativeProbability(-in.number(0)));
        add(table, "_xlfn.T.DIST.2T", "vv", in -> tails(in, 2));
        add(table, "TDIST", "vvv", in -> tails(in, in.whole(2)));
    }

    /** The first error value among the arguments is the result, whatever else is wrong with them. */
    private static void add(FunctionTable table, String names, String signature, ToDoubleFunction<Arguments> body) {
        table.number(names, signature, in -> {
            IntStream.range(0, in.count()).mapToObj(in::value).forEach(ErrorResult::check);
            return body.applyAsDouble(in);
        });
    }

    /** The library loses digits for a very small chance, so Newton's method finishes the work there. */
    private static double normalInverse(double chance) {
        if (chance <= 0 || chance > 1e-4) {
            return STANDARD.inverseCumulativeProbability(chance);
        }
        double x = -Math.sqrt(-2 * Math.log(chance));
        for (int step = 0; step < 8; step++) {
            double below = STANDARD.cumulativeProbability(x);
            x -= Math.log(below / chance) * below / STANDARD.density(x);
        }
        return x;
    }

    private static double at(RealDistribution distribution, double x, boolean cumulative) {
        return cumulative ? distribution.cumulativeProbability(x) : distribution.density(x);
    }

    private static double chance(IntegerDistribution distribution, int hits, boolean cumulative) {
        return cumulative ? distribution.cumulativeProbability(hits) : distribution.probability(hits);
    }

    private static int count(Arguments in, int position) {
        ErrorResult.unless(in.number(position) >= 0, CellValue.ErrorValue.NUM);
        if (in.number(position) > MAX_TRIALS) {
            throw new CannotComputeException(Numbers.fill("it counts more than the limit of {} trials", MAX_TRIALS));
        }
        return in.whole(position);
    }

    /** A count that may not be above another. */
    private static int upTo(Arguments in, int position, int limit) {
        ErrorResult.unless(count(in, position) <= count(in, limit), CellValue.ErrorValue.NUM);
        return count(in, position);
    }

    private static NormalDistribution normal(Arguments in) {
        return new NormalDistribution(null, in.number(1), in.number(2));
    }

    private static double spread(Arguments in) {
        return normal(in).getStandardDeviation();
    }

    private static TDistribution student(Arguments in) {
        return new TDistribution(null, in.whole(1));
    }

    private static double tails(Arguments in, int tails) {
        ErrorResult.unless(in.number(0) >= 0 && (tails == 1 || tails == 2), CellValue.ErrorValue.NUM);
        return tails * student(in).cumulativeProbability(-in.number(0));
    }

    private static double exponential(Arguments in) {
        double x = in.number(0);
        double rate = in.number(1);
        ErrorResult.unless(x >= 0 && rate > 0, CellValue.ErrorValue.NUM);
        return in.logical(2) ? -Math.expm1(-x * rate) : rate * Math.exp(-x * rate);
    }

    private static double poisson(Arguments in) {
        int hits = count(in, 0);
        if (in.number(1) == 0) {
            return in.logical(2) || hits == 0 ? 1 : 0;
        }
        double precision = PoissonDistribution.DEFAULT_EPSILON;
        int rounds = PoissonDistribution.DEFAULT_MAX_ITERATIONS;
        return chance(new PoissonDistribution(null, in.number(1), precision, rounds), hits, in.logical(2));
    }

    /** The trials are at this position, and the chance after them. */
    private static BinomialDistribution binomial(Arguments in, int position) {
        return new BinomialDistribution(null, count(in, position), in.number(position + 1));
    }

    private static double binomialRange(Arguments in) {
        int last = in.has(3) ? 3 : 2;
        BinomialDistribution binomial = binomial(in, 0);
        in.context().spend(count(in, last));
        return IntStream.rangeClosed(upTo(in, 2, last), upTo(in, last, 0))
                .mapToDouble(binomial::probability)
                .sum();
    }

    private static double binomialInverse(Arguments in) {
        ErrorResult.unless(
                in.number(1) > 0 && in.number(1) < 1 && in.number(2) > 0 && in.number(2) < 1, CellValue.ErrorValue.NUM);
        // A chance that is met exactly, such as 0.5, must not be missed by the last digit.
        return binomial(in, 0).inverseCumulativeProbability(in.number(2) * (1 - 1e-14));
    }

    private static double negativeBinomial(Arguments in, boolean cumulative) {
        ErrorResult.unless(in.number(2) > 0 && in.number(2) < 1, CellValue.ErrorValue.NUM);
        return chance(new PascalDistribution(null, count(in, 1), in.number(2)), count(in, 0), cumulative);
    }

    private static double hypergeometric(Arguments in, boolean cumulative) {
        in.context().spend(count(in, 0));
        return chance(
                new HypergeometricDistribution(null, count(in, 3), count(in, 2), count(in, 1)),
                count(in, 0),
                cumulative);
    }
}
