package levelwright.rulesets.learning.views;

import java.util.List;
import java.util.Optional;
import levelwright.core.Numbers;
import levelwright.core.Parallel;
import levelwright.parameter.Values;
import levelwright.ruleset.ProgressiveComputation;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.ConfiguredActivity;
import levelwright.rulesets.learning.game.SimulatedCharacter;
import levelwright.rulesets.learning.game.SimulationStatistics;
import levelwright.rulesets.learning.parameters.DisplayParameters;
import levelwright.rulesets.learning.parameters.RuleParameters;
import levelwright.simulation.Band;
import levelwright.simulation.Batches;
import levelwright.table.Cell;
import levelwright.table.Step;

/** Simulates many characters following the routine.  */
public final class Simulation implements ProgressiveComputation<Simulation.Outcome> {
    public static final Simulation INSTANCE = new Simulation();

    private static final double MAX_ROLLS_EACH = 3e7;
    private static final double MAX_ROLLS = 2e10;

    /**
     * @param values a band for each day and stat; none if nothing was simulated
     * @param levels a band of hours for each level from 2; likewise
     * @param whyNone why nothing was
     */
    record Outcome(Plan plan, int runs, List<List<Band>> values, List<Band> levels, String whyNone) {
        List<Step> method(Band band, int percentile) {
            String working =
                    "{} characters follow the routine with seed {}. Sorted by this figure, this is the one {}% of the way up.";
            Step method = new Step(
                    "Simulated",
                    Numbers.fill(working, runs, plan.seed(), percentile),
                    Numbers.count(runs, "run", "runs"));
            return percentile == 50 ? List.of(method, band.medianMargin().step()) : List.of(method);
        }

        Cell missing() {
            return Cell.empty(plan.tooLarge().isPresent() ? "too much" : "…", whyNone);
        }
    }

    /** Holds only the tasks that the routine uses, so that changing any other task does not restart the simulation. */
    public record Plan(CharacterSetup setup, int days, int runs, int seed) implements Job<Outcome> {
        public Optional<String> tooLarge() {
            double each =
                    days * setup.routine().stream().mapToDouble(this::rollsADay).sum();
            if (each > MAX_ROLLS_EACH) {
                return Optional.of(Numbers.fill(
                        "One character would need {} rolls, and the limit is {}. Lower the days, or the times a day.",
                        Math.rint(each),
                        MAX_ROLLS_EACH));
            }
            if (each * runs > MAX_ROLLS) {
                return Optional.of(Numbers.fill(
                        "The simulation would need {} rolls, and the limit is {}. Simulate fewer characters.",
                        Math.rint(each * runs),
                        MAX_ROLLS));
            }
            return Optional.empty();
        }

        private double rollsADay(ConfiguredActivity configured) {
            double chances = setup.gains(configured).stream()
                    .mapToDouble(CharacterSetup.Gain::chances)
                    .sum();
            return configured.perDay() * (1 + chances);
        }

        @Override
        public Outcome placeholder() {
            return new Outcome(this, 0, List.of(), List.of(), tooLarge().orElse("The simulation has only just begun."));
        }

        @Override
        public void run(Listener<Outcome> listener) {
            if (tooLarge().isPresent()) {
                listener.accept(placeholder(), 1);
                return;
            }
            SimulatedCharacter.Day day = new SimulatedCharacter.Day(setup);
            SimulationStatistics statistics = new SimulationStatistics(days);
            while (statistics.runs() < runs) {
                int batch = Batches.sizeAfter(statistics.runs());
                int first = statistics.runs();
                List<SimulatedCharacter> characters =
                        Parallel.map(listener.executor(), Math.min(batch, runs - first), index -> {
                            listener.checkCancelled();
                            return new SimulatedCharacter(setup, day, days, seed, first + index);
                        });
                characters.forEach(statistics::add);
                listener.accept(
                        new Outcome(this, statistics.runs(), statistics.values(), statistics.levelHours(), ""),
                        (double) statistics.runs() / runs);
            }
        }
    }

    private Simulation() {}

    @Override
    public Class<Outcome> type() {
        return Outcome.class;
    }

    @Override
    public Plan job(Values values) {
        CharacterSetup all = RuleParameters.setup(values);
        List<ConfiguredActivity> used = all.configuredActivities().stream()
                .filter(configured -> configured.perDay() > 0)
                .toList();
        return new Plan(
                new CharacterSetup(all.rules(), all.stats(), used),
                values.whole(DisplayParameters.DAYS),
                values.whole(DisplayParameters.RUNS),
                values.whole(DisplayParameters.SEED));
    }
}
