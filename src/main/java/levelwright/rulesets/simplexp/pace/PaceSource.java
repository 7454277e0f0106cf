package levelwright.rulesets.simplexp.pace;

import java.util.List;
import java.util.Optional;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.ListParameter;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;

/** What the views of areas and players need from the ruleset that shows them. */
public interface PaceSource {
    HuntingGrounds grounds(Evaluator evaluator);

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
