package levelwright.rulesets.learning;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Column;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Mark;
import levelwright.model.Names;
import levelwright.model.Numbers;
import levelwright.model.Step;
import levelwright.rulesets.learning.game.Award;
import levelwright.rulesets.learning.game.Career;
import levelwright.rulesets.learning.game.Chance;
import levelwright.rulesets.learning.game.Input;
import levelwright.rulesets.learning.game.Rules;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.game.Task;

/** Words how a chance's percentage and an award came about. */
final class ChanceStory {
    static final Mark FAILURE = new Mark("failure: cannot finish a point", Mark.Shape.CORNER);
    static final Mark TRAINING = new Mark("training: feeds no level", Mark.Shape.DOT);
    static final Column ACTIVITY = new Column("activity", "Activity", "", Format.TEXT);

    private ChanceStory() {}

    static List<Step> steps(Rules rules, Stat stat, int value, int wisdom, Award.Type type, Chance chance) {
        List<Step> steps = new ArrayList<>(List.of(new Step(
                "Base chance", Numbers.fill(stat == Stat.LEVEL ? "100 − 10 × {}" : "100 − {}", value), chance.base())));
        if (chance.capped()) {
            steps.add(new Step(
                    "Training cap",
                    Numbers.fill("training stops at {}", rules.training().cap()),
                    0));
        } else if (Chance.wisdomMatters(stat, type)) {
            steps.add(new Step(
                    "With wisdom",
                    Numbers.fill(
                            "{} + {} × ({} − 50) ÷ 100, cut toward 0",
                            chance.base(),
                            chance.base(),
                            stat == Stat.WISDOM ? value : wisdom),
                    chance.withWisdom()));
        }
        addIfChanged(steps, "Ceiling for a high stat", "", chance.withWisdom(), chance.withCeilings());
        addIfChanged(steps, "Primitive personality", "10 less", chance.withCeilings(), chance.withPrimitive());
        if (chance.block() == Chance.Block.NONE) {
            addIfChanged(
                    steps,
                    "Slow learner",
                    Numbers.fill("× {} div 4, at least 1", rules.learner().quarters()),
                    chance.withPrimitive(),
                    chance.withLearner());
            addIfChanged(steps, "Never certain", "at most 99", chance.withLearner(), chance.percent());
        } else {
            steps.add(new Step("No learning", whyNone(rules, chance), 0));
        }
        return steps;
    }

    /** Why a chance is 0. */
    static String whyNone(Rules rules, Chance chance) {
        return switch (chance.block()) {
            case FROZEN -> "The character is frozen, and ignores every award.";
            case LOCKED_AT_ZERO -> "A skill at 0 never improves under these rules.";
            case NONE ->
                chance.base() == 0
                        ? "It is at its maximum."
                        : "Training stops at the cap of " + rules.training().cap() + ".";
        };
    }

    static Step award(Award award) {
        return new Step(award.stat().label() + " chances (" + award.type().id() + ")", working(award), award.chances());
    }

    static String working(Award award) {
        return Numbers.fill(
                award.working() + (award.working().contains(" div ") ? " (div divides, and drops the remainder)" : ""),
                award.numbers().stream().mapToDouble(Integer::doubleValue).toArray());
    }

    /** From an award's formula to its sub-points for one action. */
    static String gain(Career.Gain gain) {
        return working(gain.award()) + ": " + Numbers.count(gain.award().chances(), "chance", "chances")
                + (gain.perMille() < 1000 ? Numbers.fill(" × {} that it pays", gain.perMille() / 1000.0) : "")
                + Numbers.fill(" × {}%", gain.percent());
    }

    /** Why the character's awards are not those of the Activities table; no step where they are. */
    static Explanation ownStats(Career career, Task task) {
        return () -> replaced(task, career.rules(), career::value).stream()
                .map(words -> new Step("Whose stats", words, "the character's"))
                .toList();
    }

    /** Names the inputs that the character's stats replace, if that changes an award. */
    static Optional<String> replaced(Task task, Rules rules, ToIntFunction<Stat> stats) {
        if (chances(task.awards(rules)).equals(chances(task.awards(rules, stats)))) {
            return Optional.empty();
        }
        return Optional.of(task.replaced(rules, stats).stream()
                .map(each -> Names.fold(each.input().label()) + " " + shown(each.input(), each.own()) + ", not "
                        + shown(each.input(), each.set()))
                .collect(joining(
                        "; ", "The character's own stats replace the sliders that the Activities table uses: ", ".")));
    }

    private static List<Integer> chances(List<Award> awards) {
        return awards.stream().map(Award::chances).toList();
    }

    private static String shown(Input input, int value) {
        return input.isFlag() ? (value == 1 ? "on" : "off") : Integer.toString(value);
    }

    static Cell marked(Cell cell, List<Award> awards) {
        return cell.markedIf(awards.stream().anyMatch(award -> award.type() == Award.Type.FAILURE), FAILURE)
                .markedIf(awards.stream().anyMatch(award -> award.type() == Award.Type.TRAINING), TRAINING);
    }

    static Stream<Column> statColumns(String unit, Format format) {
        return Stat.ALL.stream().map(stat -> new Column(stat.id(), stat.label(), unit, format));
    }

    private static void addIfChanged(List<Step> steps, String title, String working, int before, int after) {
        if (before != after) {
            steps.add(new Step(title, working, after));
        }
    }
}
