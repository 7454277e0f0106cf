package levelwright.rulesets.classes.views;

import java.util.function.Function;
import java.util.function.ToIntFunction;
import levelwright.parameter.Values;
import levelwright.rulesets.classes.game.WorldRules;

/** What the views of classes need from the ruleset that shows them: how to read its rules, and its highest level. */
public record ClassWorld(Function<Values, WorldRules> reader, ToIntFunction<Values> levelCap) {
    public WorldRules rules(Values values) {
        return reader.apply(values);
    }

    public int highestLevel(Values values) {
        return levelCap.applyAsInt(values);
    }
}
