package levelwright.formula.evaluation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.formula.WorkBudget;
import levelwright.formula.dice.Distribution;
import levelwright.formula.dice.Runs;
import levelwright.formula.function.ExpressionCompiler;
import levelwright.formula.function.Frame;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.results.Results;
import levelwright.formula.simulation.Story;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Expression;
import levelwright.formula.value.Estimate;
import levelwright.formula.value.Outcome;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;

/** One value of a simulation at the end of one stage, as views and explanations show it. Any thread may use it. */
public final class SimulationResult {
    private static final Expression ROLL = new Expression.Name(0);

    /** A mean or a percentile. */
    public record Figure(Outcome outcome, Optional<Estimate> estimate) {}

    /**
     * How the simulation was played.
     *
     * @param runs 0 if its chances are exact
     * @param unended the share of runs that did not end
     */
    public record Method(int runs, double unended) {}

    private final Computation computation;
    private final SimulatedCell cell;
    private final String name;
    private final int stage;
    private final int value;

    SimulationResult(Computation computation, SimulatedCell cell, String name, int stage, int value) {
        this.computation = computation;
        this.cell = cell;
        this.name = name;
        this.stage = stage;
        this.value = value;
    }

    /** As a formula reads it. */
    public String name() {
        return name;
    }

    public String valueName() {
        return cell.simulation.source().results().get(value);
    }

    /** The roll itself, its mean, and then these percentiles. */
    public List<Figure> figures(double... shares) {
        synchronized (computation) {
            Reader reader = new Reader();
            List<Expression> wanted = new ArrayList<>(List.of(ROLL, new Expression.Call(Builtin.MEAN, List.of(ROLL))));
            for (double share : shares) {
                wanted.add(new Expression.Call(Builtin.PERCENTILE, List.of(ROLL, new Expression.Constant(share))));
            }
            return wanted.stream().map(reader::figure).toList();
        }
    }

    /** Empty if it could not be played. */
    public Optional<Method> method() {
        synchronized (computation) {
            try {
                Results results = cell.results();
                return Optional.of(
                        new Method(results.isExact() ? 0 : results.last().size(), results.unended()));
            } catch (WorkBudget.Exceeded e) {
                return Optional.empty();
            }
        }
    }

    /** The run whose result this share of the runs stays at or below. If runs fail, it is one of those. Empty past a limit. */
    public Optional<Story> story(double share) {
        synchronized (computation) {
            try {
                Results results = cell.results().isExact() ? cell.sampled() : cell.results();
                double[] outcomes = results.stages().get(stage).outcomes()[value];
                double wanted = Packed.isFault(results.fault())
                        ? results.fault()
                        : Distribution.weighted(outcomes, run -> 1).percentile(share);
                double[] turns =
                        results.last().outcomes()[cell.simulation.starts().size()];
                // Of the runs with that result, the one of middling length.
                List<Integer> alike = IntStream.range(0, outcomes.length)
                        .filter(run -> Packed.is(outcomes[run], wanted))
                        .boxed()
                        .sorted(Comparator.comparingDouble(run -> turns[run]))
                        .toList();
                return alike.stream().skip(alike.size() / 2).findFirst().map(cell::story);
            } catch (WorkBudget.Exceeded e) {
                return Optional.empty();
            }
        }
    }

    /** One of a story's values. */
    public Outcome outcome(double packed) {
        return computation.outcome(packed, -1);
    }

    /** A frame whose one name is the roll. */
    private final class Reader extends Frame {
        private final WorkBudget work = WorkBudget.ofPreset();
        private final int estimatesBefore = computation.estimatesRead;
        private final double roll = roll();
        private Optional<Estimate> estimate = Optional.empty();

        private double roll() {
            try {
                return cell.roll(stage, value, this);
            } catch (WorkBudget.Exceeded e) {
                return computation.faultOf(e);
            }
        }

        Figure figure(Expression expression) {
            estimate = Optional.empty();
            double found = ExpressionCompiler.compile(expression).at(this, 0);
            if (cell.restsOnEstimates || computation.estimatesRead != estimatesBefore) {
                estimate = Optional.of(new Estimate(
                        Double.POSITIVE_INFINITY, estimate.map(Estimate::runs).orElse(Runs.USUAL_COUNT)));
            }
            return new Figure(
                    Packed.isRoll(found) ? computation.rolled(rollOf(found).distribution(), -1) : outcome(found),
                    estimate);
        }

        @Override
        protected double estimate(double figure, double margin, int runs) {
            estimate = Optional.of(new Estimate(margin, runs));
            return figure;
        }

        @Override
        protected double read(int reference, int row) {
            return roll;
        }

        @Override
        protected double lookUp(int reference, Builtin function, double x) {
            throw new IllegalStateException("a figure reads only its roll");
        }

        @Override
        protected ReadableTable table(int reference, int row) {
            throw new IllegalStateException("a figure reads only its roll");
        }

        @Override
        protected ValuePool pool() {
            return computation.pool;
        }

        @Override
        protected WorkBudget work() {
            return work;
        }
    }
}
