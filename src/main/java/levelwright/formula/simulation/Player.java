package levelwright.formula.simulation;

import java.util.List;
import java.util.concurrent.Executor;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.BoundSimulation;
import levelwright.formula.binding.Simulations;
import levelwright.formula.dice.Distribution;
import levelwright.formula.dice.Roll;
import levelwright.formula.dice.Runs;
import levelwright.formula.results.Results;

/** Plays one simulation for one cell: exactly where that fits in the budget, and otherwise by sampling. */
public final class Player {
    /** About a minute's steps. */
    static final long MAX_WORK = 100_000_000_000L;

    private static final int MAX_COMPILED = 2_000_000;

    /**
     * How hard to try, in steps of work.
     *
     * @param exact for the exact chances; 0 to sample
     * @param sampled past this it plays fewer runs than are asked for
     * @param unended for more runs, once one has not ended
     * @param rough whether a better effort is to follow
     */
    public record Effort(long exact, long sampled, long unended, boolean rough) {
        /** The cells of one table share the budget, so that a heat map does not take 400 times as long. */
        public static Effort of(long cells, boolean rough) {
            if (!rough) {
                return new Effort(
                        Math.max(3_000_000, 100_000_000 / cells), Long.MAX_VALUE, 1_000_000_000 / cells, false);
            }
            // Even setting out on the exact chances of many cells would hold up a drag.
            return new Effort(cells > 20 ? 1 : 4_000_000 / cells, 10_000_000 / cells, 0, true);
        }

        /** Whether compiling the turns for each cell would take longer than playing them. */
        public boolean isSlight() {
            return rough && exact == 1;
        }

        public Effort sampling() {
            return new Effort(0, sampled, unended, rough);
        }
    }

    final Surroundings around;
    final Simulations simulations;
    final Calls calls;

    /** The keys of the outside names whose values are given at each playing. The others are worked into the turns. */
    final List<String> inputs;

    private final BoundSimulation simulation;

    private final Effort effort;
    private final Model model;
    private ProgressMonitor monitor;
    private int compiled;
    private volatile boolean restsOnEstimates;

    /** Throws {@link WorkBudget.Exceeded}, as its methods do, for a simulation that is past a limit. */
    public Player(BoundSimulation simulation, Surroundings around, List<String> inputs, Effort effort) {
        this.inputs = inputs;
        this.simulation = simulation;
        this.around = around;
        this.effort = effort;
        monitor = around.monitor();
        simulations = around.simulations();
        calls = new Calls(around);
        model = TurnCompiler.model(this, simulation, null);
    }

    static WorkBudget.Exceeded tooMuchWork() {
        return new WorkBudget.Exceeded(Numbers.fill(
                "a simulation that would take more than {} steps (use fewer runs or turns, or check that it ends)",
                (double) MAX_WORK));
    }

    /** Unless {@code withTurns}, an exact result may leave the turns out. */
    public Results play(double[] given, boolean withTurns) {
        monitor = around.monitor();

        Results results = play(model, given, withTurns, simulation.source().runs(), monitor.executor());
        return restsOnEstimates ? results.restingOnEstimates() : results;
    }

    /** A few runs, of which those that take more turns count as not ended. */
    public Results glimpse(double[] given, int maxTurns) {
        monitor = around.monitor();
        return new Sampler(this, model, simulation.index(), given).glimpse(maxTurns);
    }

    /** One of the runs that sampling plays. */
    public Story story(int run) {
        Story.Writer writer = new Story.Writer(model);
        new Sampler(this, model, simulation.index(), new double[0]).replay(run, writer);
        return writer.story;
    }

    /** The one value of a simulation that stands for the roll inside a MEAN. */
    Roll rollOf(Model inner, double[] inputs) {
        Results results = play(inner, inputs, false, Runs.USUAL_COUNT, Runnable::run);
        around.work().spend(results.work() / 100);
        if (!results.isExact()) {
            noteEstimate();
        }
        return Roll.of(Distribution.weighted(results.last().outcomes()[0], results.last()::chance), 0);
    }

    private Results play(Model played, double[] inputs, boolean withTurns, int runs, Executor executor) {
        ExactBudget budget = new ExactBudget(effort.exact());
        try {
            Results exact = exact(played, inputs, withTurns, budget);
            return exact.valueOfRareRuns(1e-6) < 0 ? exact : withRarerRuns(exact, played, inputs, withTurns, budget);
        } catch (ExactBudget.NotExact e) {
            Results sampled = new Sampler(this, played, simulation.index(), inputs).play(runs, effort, executor);
            boolean mayBeExact = effort.rough() && effort.exact() > 0 && budget.left < 0;
            return new Results(
                    sampled.stages(),
                    sampled.work() + effort.exact() - budget.left,
                    0,
                    sampled.rough() || mayBeExact,
                    false);
        }
    }

    private Results exact(Model played, double[] inputs, boolean withTurns, ExactBudget budget) {
        List<Results.Stage> stages = Chain.stages(played, inputs, withTurns, this, budget);
        return new Results(stages, effort.exact() - budget.left, budget.leftOver, false, false);
    }

    /** A value grows almost as fast as its runs become rare, so its mean needs far rarer runs, if the budget allows them. */
    private Results withRarerRuns(Results first, Model played, double[] inputs, boolean withTurns, ExactBudget budget) {
        budget.leftOver = ExactBudget.LEAST_LEFT_OVER;
        try {
            Results further = exact(played, inputs, withTurns, budget);
            // So rare a run may overflow, which is no reason to refuse the simulation.
            return further.fault() == 0 ? further : first;
        } catch (ExactBudget.NotExact e) {
            return new Results(first.stages(), effort.exact(), first.leftOver(), effort.rough(), false);
        }
    }

    /** A turn has used a MEAN that was sampled, or has drawn from other runs. Their error is the same in all its own runs. */
    void noteEstimate() {
        if (!restsOnEstimates) {
            restsOnEstimates = true;
        }
    }

    void countCompiled() {
        if (++compiled > MAX_COMPILED) {
            throw new WorkBudget.Exceeded(Numbers.fill(
                    "a simulation whose formulas, over all its stages, have more than {} parts", MAX_COMPILED));
        }
    }

    void checkCancelled() {
        monitor.checkCancelled();
    }

    void progress(double done) {
        monitor.progress(done);
    }
}
