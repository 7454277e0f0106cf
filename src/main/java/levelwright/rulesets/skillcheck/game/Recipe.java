package levelwright.rulesets.skillcheck.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * An item made over many checks, each of which moves its score or destroys it.
 *
 * @param tierScores what each tier from 2 adds
 * @param fastFailure what a failed fast check adds
 */
public record Recipe(int startScore, int topScore, List<Integer> tierScores, int fastFailure, List<Stage> stages) {
    /** One step. The skill and the difficulty are in tenths. */
    public record Stage(
            String name, boolean fast, int skill, List<Integer> stats, int difficulty, int cycles, int repeats) {}

    /**
     * The item after a step. The cycles are the expected ones so far, for one item begun.
     *
     * @param blockedAt the index of the step that cannot be attempted, here or before
     */
    public record After(
            Stage stage,
            Quality quality,
            double fastChance,
            double survives,
            double destroyed,
            double scoreSum,
            double top,
            double cycles,
            OptionalInt blockedAt) {}

    /** {@code scores} is the chance of ending with each score. */
    public record Result(List<After> steps, List<Double> scores) {
        public After last() {
            return steps.get(steps.size() - 1);
        }
    }

    public Result craft(CheckRules rules, WorkCosts work, double challenge) {
        double[] scores = new double[topScore + 1];
        scores[startScore] = 1;
        double destroyed = 0;

        double cycles = 0;
        OptionalInt blockedAt = OptionalInt.empty();
        List<After> steps = new ArrayList<>();
        for (Stage stage : stages) {
            Quality quality = Quality.of(rules, rules.attempt(stage.skill(), stage.difficulty(), stage.stats()));
            double passes = rules.fastChance(quality.attempt(), challenge);
            if (blockedAt.isEmpty() && ((!stage.fast() && quality.isImpossible()) || work.exhausts(stage.cycles()))) {
                blockedAt = OptionalInt.of(steps.size());
                scores = new double[scores.length];
            }
            for (int repeat = 0; repeat < stage.repeats() && blockedAt.isEmpty(); repeat++) {
                double alive = Arrays.stream(scores).sum();

                cycles += alive * stage.cycles();
                destroyed += stage.fast() ? 0 : alive * quality.chance(1);
                double[] next = new double[scores.length];
                if (stage.fast()) {
                    move(scores, next, passes, 0);
                    move(scores, next, 1 - passes, fastFailure);
                }
                for (int tier = 2; tier <= Quality.STAFF && !stage.fast(); tier++) {
                    move(scores, next, quality.chance(tier), tierScores.get(tier - 2));
                }
                scores = next;
            }
            double survives = Math.min(1, Arrays.stream(scores).sum());
            double[] now = scores;
            double scoreSum = IntStream.rangeClosed(0, topScore)
                    .mapToDouble(score -> score * now[score])
                    .sum();
            double top = Math.min(1, scores[topScore]);
            steps.add(new After(stage, quality, passes, survives, destroyed, scoreSum, top, cycles, blockedAt));
        }
        return new Result(steps, Arrays.stream(scores).boxed().toList());
    }

    private void move(double[] from, double[] to, double chance, int change) {
        for (int score = 0; score < from.length && chance > 0; score++) {
            // Odds too small to print would otherwise end as denormal numbers, which are slow and divide to infinity.
            to[Math.max(0, Math.min(topScore, score + change))] += from[score] < 1e-100 ? 0 : from[score] * chance;
        }
    }
}
