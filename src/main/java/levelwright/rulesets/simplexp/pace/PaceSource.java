package levelwright.rulesets.simplexp.pace;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.ListParameter;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;

/** What the views of carrying, areas and players need from the ruleset that shows them. */
public interface PaceSource {
    /** The XP for each of a player's own kills, and where that comes from, in words. */
    record OwnAward(double xp, Supplier<String> source) {}

    HuntingGrounds grounds(Evaluator evaluator);

    /** What a player of this level earns in Pacing, with nobody to carry them. */
    OwnAward ownAward(Evaluator evaluator, int level);

    /** For each level, the highest whole CR that a carrier takes on. It is at least 1. */
    default IntUnaryOperator toughestFoe(Evaluator evaluator) {
        int offset = PlaySource.of(evaluator).crOffset();
        return level -> Math.max(1, level + offset);
    }

    /** From level 2 to the cap. */
    List<LevelUp> levelUps(Evaluator evaluator);

    /** The setting that chooses whose pace it is, where that differs from one party to another. */
    default Optional<EntryParameter> subject() {
        return Optional.empty();
    }

    /** Whose pace it is, or nothing. */
    default String subjectName(Evaluator evaluator) {
        return subject()
                .map(entry -> ListParameter.nameOf(
                        evaluator.values().entries(entry.list()).get(entry.index(evaluator.values()))))
                .orElse("");
    }
}
