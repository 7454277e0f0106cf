package levelwright.formula.dice;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import levelwright.core.Lazy;
import levelwright.formula.WorkBudget;
import levelwright.simulation.Margin;
import org.jspecify.annotations.Nullable;

/**
 * A value that depends on chance. Its operands are independent, except where they share a named roll. Then each outcome of
 * that roll is taken in turn, which makes them independent again. Where that is too much work, or an operand is sampled, the
 * roll is sampled. Rolls are equal only to themselves.
 */
public final class Roll {
    /** Combining two outcomes costs about this many additions. */
    private static final int COMBINATION = 8;

    private static final double MAX_COMBINATIONS = 4_000_000;
    private static final int DEEPEST = 200;

    /** Working out a run follows the operands on Java's stack. */
    private static final int MAX_STEPS_IN_A_RUN = 1500;

    /** What one step counts for in all the runs together. */
    private static final int SAMPLED_STEP = 1000;

    /** What keeping one run's outcome counts for, where an addition is one step. */
    private static final int KEPT_RUN = 20;
    /** What making or keeping a roll counts for, apart from its outcomes. */
    public static final int OVERHEAD = 1000;

    /** Makes a distribution from those of independent operands. */
    @FunctionalInterface
    private interface Rule {
        Distribution apply(List<Distribution> operands, WorkBudget work);
    }

    private static final Rule NO_RULE = (none, work) -> {
        throw new IllegalStateException("a roll with no operands is never worked out again");
    };

    /** Makes one outcome from one outcome of each operand. */
    @FunctionalInterface
    interface OneOutcome {
        double apply(IntToDoubleFunction operand);
    }

    /** The outcome in each way in which a stage of a simulation can end. Two such rolls combine way by way, which is quick. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Joint(Roll ways, double[] outcomes) {}

    private final Lazy<Distribution> distribution;
    private final List<Roll> operands;
    private final Rule rule;
    private final Runs runs;
    private final boolean sampled;
    private final @Nullable Joint joint;

    /** For the ways in which a stage ends, the playing that they belong to. */
    private @Nullable Object playing;

    private boolean countsTurns;

    /** The nearest named rolls among its operands, and their operands. */
    private final Set<Roll> nearestNamed = new LinkedHashSet<>();
    /** Every named roll that it depends on, and itself if it is named. */
    private final Set<Roll> allNamed = new LinkedHashSet<>();

    private Roll(
            Lazy<Distribution> distribution,
            List<Roll> operands,
            Rule rule,
            Runs runs,
            boolean sampled,
            @Nullable Joint joint) {
        this.distribution = distribution;
        this.operands = operands;
        this.rule = rule;
        this.runs = runs;
        this.sampled = sampled;
        this.joint = joint;
        for (Roll operand : operands) {
            nearestNamed.addAll(operand.entrances());
            allNamed.addAll(operand.allNamed);
        }
    }

    /** The seed chooses how it falls if it has to be sampled along with another roll. */
    public static Roll of(Distribution distribution, long seed) {
        return new Roll(
                new Lazy<>(() -> distribution), List.of(), NO_RULE, Runs.drawnFrom(distribution, seed), false, null);
    }

    public static Roll certain(double outcome) {
        Runs always = Runs.fresh(0, 0, run -> outcome);
        return new Roll(new Lazy<>(() -> Distribution.certain(outcome)), List.of(), NO_RULE, always, false, null);
    }

    public static Roll sampled(Runs runs) {
        return new Roll(new Lazy<>(() -> Distribution.ofRuns(runs)), List.of(), NO_RULE, runs, true, null);
    }

    /** Which of several ways a stage of a simulation ends in, from 0. {@code playing} is equal for the stages of one run. */
    public static Roll ways(double[] chances, Object playing) {
        double[] ways = new double[chances.length];
        Arrays.setAll(ways, way -> way);
        Roll roll = of(new Distribution(ways, chances), 0);
        roll.allNamed.add(roll);
        roll.playing = playing;
        return roll;
    }

    /** A value at the end of a stage, in each of its {@link #ways}. */
    public static Roll joint(Roll ways, double[] outcomes, Runs runs) {
        Rule rule = (given, work) -> given.get(0).map(way -> outcomes[(int) way]);
        Lazy<Distribution> distribution = new Lazy<>(() -> ways.distribution().map(way -> outcomes[(int) way]));
        return new Roll(distribution, List.of(ways), rule, runs, false, new Joint(ways, outcomes));
    }

    /** Marks a new roll as a simulation's turns. */
    public Roll countingTurns() {
        countsTurns = true;
        return this;
    }

    /** Then a run that never ends lies above all the others, and the percentiles below it are known. */
    public boolean countsTurns() {
        return countsTurns;
    }

    /** A function of one outcome of each operand. It must not keep the array that it is given. */
    public static Roll combined(List<Roll> operands, ToDoubleFunction<double[]> function, WorkBudget work) {
        OneOutcome one = operand -> {
            double[] outcomes = new double[operands.size()];
            Arrays.setAll(outcomes, operand);
            return function.applyAsDouble(outcomes);
        };
        return made(operands, (given, budget) -> everyCombination(given, function, budget), one, work);
    }

    /** One of the branches, which stand in the order of the selector's outcomes. */
    public static Roll chosen(Roll selector, List<Roll> branches, WorkBudget work) {
        Map<Long, Integer> places = new HashMap<>();
        for (int i = 0; i < branches.size(); i++) {
            places.put(Double.doubleToRawLongBits(selector.distribution().outcome(i)), i + 1);
        }
        // There is a branch only for the outcomes of the runs that were looked at.
        Roll first = selector.sampled ? sampled(selector.runs.stored(selector.runs.count())) : selector;
        return made(
                Stream.concat(Stream.of(first), branches.stream()).toList(),
                (given, budget) -> {
                    Distribution.Builder mixed = new Distribution.Builder();
                    for (int i = 0; i < given.get(0).size(); i++) {
                        Distribution branch = given.get(requireNonNull(places.get(
                                Double.doubleToRawLongBits(given.get(0).outcome(i)))));
                        budget.spend((long) COMBINATION * branch.size());
                        mixed.add(branch, given.get(0).chance(i));
                    }
                    return mixed.build();
                },
                operand -> operand.applyAsDouble(
                        requireNonNull(places.get(Double.doubleToRawLongBits(operand.applyAsDouble(0) + 0.0)))),
                work);
    }

    private static Roll made(List<Roll> operands, Rule rule, OneOutcome one, WorkBudget work) {
        Runs runs = Runs.combined(operands.stream().map(operand -> operand.runs).toList(), one);
        if (operands.stream().noneMatch(Roll::isSampled) && !mixesStages(operands) && work.allowsExactDice()) {
            try {
                return exact(operands, rule, one, runs, work);
            } catch (WorkBudget.Exceeded tooMuch) {
                work.renewForSampling(tooMuch);
            }
        }
        if (operands.stream().anyMatch(operand -> !operand.sampled && operand.runs.steps() > MAX_STEPS_IN_A_RUN)) {
            throw new WorkBudget.Exceeded("too many named rolls that depend on each other");
        }
        // It is the same for any number of runs, so that asking for more never makes a formula fail.
        work.spend(runs.steps() * SAMPLED_STEP);
        return sampled(runs.stored(runs.count()));
    }

    private static Roll exact(List<Roll> operands, Rule rule, OneOutcome one, Runs runs, WorkBudget work) {
        List<Roll> ways = operands.stream()
                .filter(operand ->
                        !operand.allNamed.isEmpty() || operand.distribution().size() > 1)
                .map(operand -> operand.joint == null ? operand : operand.joint.ways())
                .distinct()
                .toList();
        if (ways.size() == 1 && ways.get(0).playing != null) {
            double[] outcomes = new double[ways.get(0).distribution().size()];
            work.spend(outcomes.length);
            Arrays.setAll(
                    outcomes, way -> one.apply(index -> operands.get(index).inWay(way)));
            return joint(ways.get(0), outcomes, runs);
        }
        Distribution distribution = apply(rule, operands, new HashMap<>(), 0, work);
        // With no named roll in it, nothing will ever compute it again.
        return operands.stream().allMatch(operand -> operand.allNamed.isEmpty())
                ? of(distribution, runs.seed())
                : new Roll(new Lazy<>(() -> distribution), operands, rule, runs, false, null);
    }

    private double inWay(int way) {
        return joint == null ? distribution().outcome(0) : joint.outcomes()[way];
    }

    /** The exact chances of each stage are known, but not how those of two stages belong together. */
    private static boolean mixesStages(List<Roll> operands) {
        Map<Object, Roll> stages = new HashMap<>();
        for (Roll operand : operands) {
            for (Roll named : operand.allNamed) {
                if (named.playing != null && !named.equals(stages.computeIfAbsent(named.playing, first -> named))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The same roll under a name, so that it has one outcome wherever it is used. */
    public Roll named(WorkBudget work) {
        if (isNamed()) {
            return this;
        }
        work.spend(weight());
        Roll named = new Roll(distribution, operands, rule, runs, sampled, joint);
        named.allNamed.add(named);
        named.countsTurns = countsTurns;
        return named;
    }

    /** The memory that it holds apart from named rolls, in steps of work. */
    private long weight() {
        if (sampled || joint != null) {
            return OVERHEAD + (long) KEPT_RUN * (joint == null ? runs.count() : joint.outcomes().length);
        }
        return OVERHEAD
                + (long) WorkBudget.KEPT_OUTCOME * (distribution().size() + 3L * allNamed.size())
                + operands.stream()
                        .filter(operand -> !operand.isNamed())
                        .mapToLong(Roll::weight)
                        .sum();
    }

    public Distribution distribution() {
        return distribution.get();
    }

    public boolean isSampled() {
        return sampled;
    }

    public Runs runs() {
        return runs;
    }

    public boolean hasNamedRolls() {
        return !allNamed.isEmpty();
    }

    /** Whether the two depend on a named roll that they share, or are that roll. */
    public boolean isTiedTo(Roll other) {
        return !Collections.disjoint(allNamed, other.allNamed);
    }

    /** How far the true mean may lie from that of the runs. */
    public double marginOfMean() {
        Distribution seen = distribution();
        boolean isChance = seen.allMatch(outcome -> outcome == 0 || outcome == 1);
        double mean = seen.mean();
        return (isChance
                        ? Margin.ofChance(mean, independentRuns())
                        : Margin.ofMean(mean, seen.deviation(), independentRuns()))
                .reachFrom(mean);
    }

    public double marginOfPercentile(double share) {
        return Margin.ofPercentile(share, independentRuns(), distribution()::percentile)
                .reachFrom(distribution().percentile(share));
    }

    /** Cells share their runs, so adding up several cells does not even out the luck. */
    private double independentRuns() {
        return (double) runs.count() / Math.max(1, runs.cells().size());
    }

    private boolean isNamed() {
        return allNamed.contains(this);
    }

    private Set<Roll> entrances() {
        return isNamed() ? Set.of(this) : nearestNamed;
    }

    private Distribution given(Map<Roll, Double> fixed, int depth, WorkBudget work) {
        Double outcome = fixed.get(this);
        if (outcome != null) {
            return Distribution.certain(outcome);
        }
        return fixed.keySet().stream().anyMatch(allNamed::contains)
                ? apply(rule, operands, fixed, depth + 1, work)
                : distribution();
    }

    private static Distribution apply(
            Rule rule, List<Roll> operands, Map<Roll, Double> fixed, int depth, WorkBudget work) {
        if (depth > DEEPEST) {
            throw new WorkBudget.Exceeded("named rolls that depend on each other more than " + DEEPEST + " steps deep");
        }
        work.spend(100L * operands.size());
        Roll shared = sharedBy(operands, fixed.keySet(), work);
        if (shared == null) {
            List<Distribution> independent = new ArrayList<>();
            for (Roll operand : operands) {
                independent.add(operand.given(fixed, depth, work));
            }
            return rule.apply(independent, work);
        }
        Distribution cases = shared.given(fixed, depth, work);
        Distribution.Builder mixed = new Distribution.Builder();
        for (int i = 0; i < cases.size(); i++) {
            fixed.put(shared, cases.outcome(i));
            Distribution part = apply(rule, operands, fixed, depth + 1, work);
            work.spend((long) COMBINATION * part.size());
            mixed.add(part, cases.chance(i));
        }
        fixed.remove(shared);
        return mixed.build();
    }

    /**
     * A named roll that two operands share, and that is not fixed yet. It is the largest whose own named rolls are used
     * nowhere else, so a sum of ten attacks that is used twice is taken as one roll, and not as ten.
     */
    private static @Nullable Roll sharedBy(List<Roll> operands, Set<Roll> fixed, WorkBudget work) {
        if (operands.stream().filter(operand -> !operand.allNamed.isEmpty()).count() < 2) {
            return null;
        }
        Set<Roll> seen = new HashSet<>();
        Set<Roll> entrances = new LinkedHashSet<>();
        List<Roll> shared = new ArrayList<>();
        for (Roll operand : operands) {
            entrances.addAll(operand.entrances());
            for (Roll named : reachable(operand.entrances(), fixed, work)) {
                if (!seen.add(named)) {
                    shared.add(named);
                }
            }
        }
        shared.sort(Comparator.comparingInt(roll -> -roll.allNamed.size()));
        for (Roll candidate : shared) {
            Set<Roll> closed = new HashSet<>(fixed);
            closed.add(candidate);
            if (Collections.disjoint(
                    reachable(entrances, closed, work), reachable(candidate.nearestNamed, fixed, work))) {
                return candidate;
            }
        }
        return null;
    }

    /** The named rolls that can be reached from some, without passing one that is closed. */
    private static Set<Roll> reachable(Set<Roll> from, Set<Roll> closed, WorkBudget work) {
        Set<Roll> found = new LinkedHashSet<>();
        Deque<Roll> pending = new ArrayDeque<>(from);
        while (!pending.isEmpty()) {
            Roll roll = pending.remove();
            work.spend(20);
            if (!closed.contains(roll) && found.add(roll)) {
                pending.addAll(roll.nearestNamed);
            }
        }
        return found;
    }

    private static Distribution everyCombination(
            List<Distribution> operands, ToDoubleFunction<double[]> function, WorkBudget work) {
        double combinations = 1;
        for (Distribution operand : operands) {
            combinations *= operand.size();
        }
        if (combinations > MAX_COMBINATIONS) {
            throw Distribution.tooMany();
        }
        work.spend(((long) combinations) * (COMBINATION + operands.size()));
        Distribution.Builder result = new Distribution.Builder();
        Distribution[] dice = operands.toArray(Distribution[]::new);
        int[] at = new int[dice.length];
        double[] outcomes = new double[dice.length];
        for (long left = (long) combinations; left > 0; left--) {
            double chance = 1;
            for (int i = 0; i < dice.length; i++) {
                outcomes[i] = dice[i].outcome(at[i]);
                chance *= dice[i].chance(at[i]);
            }
            result.add(function.applyAsDouble(outcomes), chance);
            for (int i = 0; i < dice.length && ++at[i] == dice[i].size(); i++) {
                at[i] = 0;
            }
        }
        return result.build();
    }
}
