package levelwright.rulesets.custom;

import java.util.List;
import java.util.Set;
import levelwright.parameter.Parameter;
import levelwright.ruleset.DeclaredRuleset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.View;

/** The ruleset {@code custom}, which has nothing built in. A {@link FormulaRuleset} gives it all that it has. */
public final class CustomRuleset extends DeclaredRuleset {
    public CustomRuleset() {
        super(
                "custom",
                "Your own formulas",
                "Sliders, formulas and tables for a game of your own, and simulations of its fights, prizes and playthroughs.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return List.of();
    }

    @Override
    protected List<View> declareViews() {
        return List.of();
    }

    @Override
    public List<Headline> headlines(Evaluator evaluator) {
        return List.of();
    }

    @Override
    public List<String> shippedPresets() {
        return List.of(
                "custom-console-rpg",
                "custom-group-server",
                "custom-loot-table",
                "custom-d20-duel",
                "custom-boss-fight",
                "custom-rising-chance",
                "custom-playthrough",
                "custom-encounter-budget",
                "custom-bestiary",
                "custom-crafting",
                "custom-blank");
    }

    @Override
    public Set<String> unlocked() {
        return Set.of();
    }
}
