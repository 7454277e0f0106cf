package levelwright.rulesets.learning.views;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.rulesets.learning.game.Award;
import levelwright.rulesets.learning.game.Chance;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.ConfiguredActivity;
import levelwright.rulesets.learning.game.Input;
import levelwright.rulesets.learning.game.LearningRules;
import levelwright.rulesets.learning.game.Stat;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Step;

/** Explains a chance's percentage and an award. */
final class ChanceExplainer {
    static final Mark FAILURE = new Mark("failure: cannot finish a point", Mark.Shape.CORNER);
    static final Mark TRAINING = new Mark("training: does not count towards a level", Mark.Shape.DOT);
    static final Column ACTIVITY = new Column("activity", "Activity", "", Format.TEXT);

    private static final String DIV = " (div divides, and drops the remainder)";

    private ChanceExplainer() {}

    static List<Step> steps(LearningRules rules, Stat stat, int value, int wisdom, Award.Type type, Chance chance) {
        List<Step> steps = new ArrayList<>();
        String base = Numbers.fill(stat == Stat.LEVEL ? "100 − 10 × {}" : "100 − {}", value);
        steps.add(new Step("Base chance", base, chance.base()));
        if (chance.capped()) {
            steps.add(new Step(
                    "Training cap",
                    Numbers.fill("training stops at {}", rules.training().cap()),
                    0));
        } else if (Chance.wisdomMatters(stat, type)) {
            String working = Numbers.fill(
                    "{} + {} × ({} − 50) div 100" + DIV,
                    chance.base(),
                    chance.base(),
                    stat == Stat.WISDOM ? value : wisdom);
            steps.add(new Step("With wisdom", working, chance.withWisdom()));
        }
        addIfChanged(steps, "Ceiling for a high stat", "", chance.withWisdom(), chance.withCeilings());
        addIfChanged(steps, "Primitive personality", "10 less", chance.withCeilings(), chance.withPrimitive());
        if (chance.block() == Chance.Block.NONE) {
            String share =
                    Numbers.fill("× {} div 4, at least 1", rules.learner().quarters());
            addIfChanged(steps, "Slow learner", share, chance.withPrimitive(), chance.withLearner());
            addIfChanged(steps, "Never certain", "at most 99", chance.withLearner(), chance.percent());
        } else {
            steps.add(new Step("No learning", whyNone(rules, chance), 0));
        }
        return steps;
    }

    /** Why a chance is 0. */
    static String whyNone(LearningRules rules, Chance chance) {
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
                award.working() + (award.working().contains(" div ") ? DIV : ""),
                award.numbers().stream().mapToDouble(Integer::doubleValue).toArray());
    }

    /** From an award's formula to its sub-points for one action. */
    static String gain(CharacterSetup.Gain gain) {
        return working(gain.award()) + ": " + Numbers.count(gain.award().chances(), "chance", "chances")
                + (gain.perMille() < 1000 ? Numbers.fill(" × {} that it pays", gain.perMille() / 1000.0) : "")
                + Numbers.fill(" × {}%", gain.percent());
    }

    /** Why the character's awards are not those of the Activities table; no step where they are. */
    static Explanation ownStats(CharacterSetup setup, ConfiguredActivity configured) {
        return () -> replaced(configured, setup.rules(), setup::value).stream()
                .map(text -> new Step("Stats used", text, "the character's"))
                .toList();
    }

    /** Names the inputs that the character's stats replace, if that changes an award. */
    static Optional<String> replaced(ConfiguredActivity configured, LearningRules rules, ToIntFunction<Stat> stats) {
        if (chances(configured.awards(rules)).equals(chances(configured.awards(rules, stats)))) {
            return Optional.empty();
        }
        return Optional.of(configured.replaced(rules, stats).stream()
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
