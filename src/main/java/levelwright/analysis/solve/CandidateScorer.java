package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.compare.ChangeMode;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;

/** Scores candidate answers to one request. Any thread may use it. */
final class CandidateScorer {
    /** The miss of a cell that holds no number. */
    static final double NO_NUMBER = 1e6;

    private static final double SMALLEST_RATIO = 1e-3;

    private final SolveRequest request;
    private final ComputationRunner runner;
    private final double nearEnough;
    private final ProgressMonitor monitor;
    private final Position[] positions;

    CandidateScorer(SolveRequest request, ComputationRunner runner, double nearEnough, ProgressMonitor monitor) {
        this.request = request;
        this.runner = runner;
        this.nearEnough = Math.min(nearEnough, request.tolerance());
        this.monitor = monitor;
        Evaluator start = new Evaluator(request.start(), ComputationRunner.upTo(0));
        positions = request.targets().stream()
                .map(target -> start.table(target.cell().view()).locate(target.cell()))
                .toArray(Position[]::new);
    }

    /** The same way of scoring, for another request. */
    CandidateScorer scoring(SolveRequest other) {
        return new CandidateScorer(other, runner, nearEnough, monitor);
    }

    /** A try that samples many runs needs the monitor's threads, and must stop when it is cancelled. */
    private Evaluator evaluatorAt(List<Long> stops) {
        return Evaluator.forSearch(request.at(stops), runner, monitor.withoutProgress());
    }

    SolveRequest request() {
        return request;
    }

    ProgressMonitor monitor() {
        return monitor;
    }

    /** As a part of the target; where that is 0, of 1. */
    static double miss(double value, double target) {
        return ChangeMode.minus(value, target) / (target == 0 ? 1 : Math.abs(target));
    }

    static boolean isWithin(double miss, double tolerance) {
        return Math.abs(miss) <= tolerance + 1e-12;
    }

    Candidate score(List<Long> stops) {
        return betterOf(stops, Candidate.illegal(stops));
    }

    /** Whether moving one variable, by a step or to either end, changes the distance to the targets. */
    boolean hasEffect(List<Long> stops, int index) {
        SearchVariable variable = request.variables().get(index);
        Candidate here = score(stops);
        return LongStream.of(
                        stops.get(index) - 1,
                        stops.get(index) + 1,
                        variable.slider().first(),
                        variable.slider().last(),
                        variable.legal().first(),
                        variable.legal().last())
                .mapToObj(stop -> scoreWithStop(stops, index, stop))
                .anyMatch(other -> Double.isFinite(other.loss())
                        && (other.loss() != here.loss() || other.signedMiss() != here.signedMiss()));
    }

    Candidate scoreWithStop(List<Long> stops, int index, long stop) {
        List<Long> changed = new ArrayList<>(stops);
        changed.set(index, request.variables().get(index).legal().nearest(stop));
        return score(changed);
    }

    /** The better of this answer and the incumbent. The checks are skipped if the targets alone show that it is worse. */
    Candidate betterOf(List<Long> stops, Candidate incumbent) {
        monitor.checkCancelled();
        if (incumbent.isPerfect() && distance(stops) > incumbent.distance()) {
            return incumbent;
        }
        try {
            Evaluator evaluator = evaluatorAt(stops);
            Candidate found = scoreTargets(stops, evaluator);
            if (Candidate.BEST.compare(found, incumbent) >= 0) {
                return incumbent;
            }
            int failing = 0;
            double excess = 0;
            for (CheckResult checkResult : CheckResult.of(request.checks(), evaluator)) {
                failing += checkResult.passes() ? 0 : 1;
                excess += checkResult.binds() ? checkResult.excess() : NO_NUMBER;
            }
            found = new Candidate(
                    stops, failing, excess, found.met(), found.loss(), found.signedMiss(), found.distance());
            return Candidate.BEST.compare(found, incumbent) < 0 ? found : incumbent;
        } catch (BadInputException e) {
            return incumbent;
        }
    }

    Candidate scoreTargets(List<Long> stops, Evaluator evaluator) {
        double[] misses = misses(evaluator);
        double worst = Arrays.stream(misses).map(Math::abs).max().orElse(0);
        double squares = 0;
        for (int i = 0; i < misses.length; i++) {
            double residual = residual(i, misses[i]);
            squares += residual * residual;
        }
        double loss = worst <= nearEnough ? 0 : Math.rint(Math.sqrt(squares / positions.length) * 1e11) / 1e11;
        return new Candidate(
                stops,
                0,
                0,
                isWithin(worst, request.tolerance()),
                loss,
                misses.length == 0 ? 0 : misses[0],
                distance(stops));
    }

    /** What least squares makes small, for each target. Empty if the stops are not legal, or a target has no number. */
    Optional<double[]> residuals(List<Long> stops) {
        monitor.checkCancelled();
        try {
            double[] misses = misses(evaluatorAt(stops));
            return Arrays.stream(misses).anyMatch(miss -> miss == NO_NUMBER)
                    ? Optional.empty()
                    : Optional.of(IntStream.range(0, misses.length)
                            .mapToDouble(i -> residual(i, misses[i]))
                            .toArray());
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** The cell that a target means under these settings. */
    static CellReference cellOf(Target target, Evaluator evaluator) {
        return target.largestOf()
                .map(cells -> CellResolver.range(cells, evaluator))
                .flatMap(range -> range.largest().map(at -> range.table().reference(range.view(), at)))
                .orElse(target.cell());
    }

    private double[] misses(Evaluator evaluator) {
        List<Target> targets = request.targets();
        double[] misses = new double[positions.length];
        Table table = null;
        for (int i = 0; i < positions.length; i++) {
            Target target = targets.get(i);
            table = table != null
                            && target.cell()
                                    .view()
                                    .equals(targets.get(i - 1).cell().view())
                    ? table
                    : evaluator.table(target.cell().view());
            OptionalDouble value = number(table, cellOf(target, evaluator), positions[i]);
            misses[i] = value.isPresent() ? miss(value.getAsDouble(), target.value()) : NO_NUMBER;
        }
        return misses;
    }

    private double residual(int index, double miss) {
        double wanted = request.targets().get(index).value();
        return positions.length == 1 || wanted == 0 || miss == NO_NUMBER
                ? miss
                : logRatio(1 + miss * Math.signum(wanted));
    }

    /** Among several targets, half as much is as wrong as twice as much. */
    private static double logRatio(double ratio) {
        return ratio > SMALLEST_RATIO ? StrictMath.log(ratio) : StrictMath.log(SMALLEST_RATIO) + ratio - SMALLEST_RATIO;
    }

    /** Most cells stay where they were, but a ranked table moves its rows. */
    private static OptionalDouble number(Table table, CellReference cell, Position was) {
        if (was.row() < table.rows().size()
                && was.column() < table.columns().size()
                && table.rows().get(was.row()).key().equals(cell.row())
                && table.columnAt(was).id().equals(cell.column())) {
            return table.cell(was).number();
        }
        return table.numberAt(cell);
    }

    private double distance(List<Long> stops) {
        double distance = 0;
        for (int i = 0; i < stops.size(); i++) {
            SearchVariable variable = request.variables().get(i);
            double part = (double) (variable.effectiveStop(stops.get(i)) - variable.effectiveStop(variable.startStop()))
                    / (double) Math.max(1, variable.slider().count() - 1);
            distance += part * part;
        }
        return distance;
    }
}
