package levelwright.rulesets.learning;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.model.Cell;
import levelwright.model.Numbers;
import levelwright.model.Step;
import levelwright.model.Study;
import levelwright.model.Values;
import levelwright.rulesets.learning.game.Career;
import levelwright.rulesets.learning.game.Census;
import levelwright.rulesets.learning.game.Life;
import levelwright.rulesets.learning.game.Stat;

/** Many characters living the routine. They are run in growing batches, so that a first band comes at once. */
final class Simulation implements Study<Simulation.Outcome> {
    static final Simulation STUDY = new Simulation();

    private static final int FIRST_BATCH = 4;
    private static final int LARGEST_BATCH = 256;
    private static final double MOST_ROLLS_EACH = 3e7;
    private static final double MOST_ROLLS = 2e10;

    /**
     * @param values a band for each day and stat; none if nothing was simulated
     * @param levels a band of hours for each level from 2; likewise
     * @param whyNone why nothing was
     */
    record Outcome(Plan plan, int lives, List<List<Census.Band>> values, List<Census.Band> levels, String whyNone) {
        Step method(int percentile) {
            return new Step(
                    "Simulated",
                    Numbers.fill(
                            "{} characters follow the routine with seed {}, and are put in order. This is the one at {}%.",
                            lives, plan.seed(), percentile),
                    Numbers.count(lives, "run", "runs"));
        }

        Cell missing() {
            return Cell.empty(plan.tooLarge().isPresent() ? "too much" : "…", whyNone);
        }
    }

    /** Its career holds only the tasks that are done, so that a change to any other restarts nothing. */
    record Plan(Career career, int days, int runs, int seed) implements Job<Outcome> {
        Optional<String> tooLarge() {
            double each = (double) days
                    * career.routine().stream()
                            .mapToDouble(task -> task.perDay()
                                    * (1
                                            + career.gains(task).stream()
                                                    .mapToDouble(Career.Gain::chances)
                                                    .sum()))
                            .sum();
            if (each > MOST_ROLLS_EACH) {
                return Optional.of(Numbers.fill(
                        "One character would need {} rolls, and the limit is {}. Lower the days, or the times a day.",
                        Math.rint(each),
                        MOST_ROLLS_EACH));
            }
            return Optional.of(Numbers.fill(
                            "The simulation would need {} rolls, and the limit is {}. Simulate fewer characters.",
                            Math.rint(each * runs),
                            MOST_ROLLS))
                    .filter(text -> each * runs > MOST_ROLLS);
        }

        @Override
        public Outcome nothingYet() {
            return new Outcome(this, 0, List.of(), List.of(), tooLarge().orElse("The simulation has only just begun."));
        }

        @Override
        public void run(Watcher<Outcome> watcher) {
            if (tooLarge().isPresent()) {
                watcher.accept(nothingYet(), 1);
                return;
            }
            Life.Day day = new Life.Day(career);
            Census census = new Census(days);
            while (census.lives() < runs) {
                int batch = Math.max(FIRST_BATCH, Math.min(LARGEST_BATCH, 2 * census.lives()));
                List<Life> lives = IntStream.range(census.lives(), Math.min(runs, census.lives() + batch))
                        .parallel()
                        .filter(number -> !watcher.isCancelled())
                        .mapToObj(number -> Life.lived(career, day, days, seed, number))
                        .toList();
                if (watcher.isCancelled()) {
                    return;
                }
                lives.forEach(census::add);
                watcher.accept(outcome(census), (double) census.lives() / runs);
            }
        }

        private Outcome outcome(Census census) {
            return new Outcome(
                    this,
                    census.lives(),
                    IntStream.range(0, days)
                            .mapToObj(index -> Stat.ALL.stream()
                                    .map(stat -> census.values(index, stat))
                                    .toList())
                            .toList(),
                    IntStream.rangeClosed(2, Stat.LEVEL.highest())
                            .mapToObj(census::hoursTo)
                            .toList(),
                    "");
        }
    }

    private Simulation() {}

    @Override
    public Class<Outcome> type() {
        return Outcome.class;
    }

    @Override
    public Plan job(Values values) {
        Career all = RuleParameters.career(values);
        return new Plan(
                new Career(
                        all.rules(),
                        all.stats(),
                        all.tasks().stream().filter(task -> task.perDay() > 0).toList()),
                values.whole(FocusParameters.DAYS),
                values.whole(FocusParameters.RUNS),
                values.whole(FocusParameters.SEED));
    }
}
