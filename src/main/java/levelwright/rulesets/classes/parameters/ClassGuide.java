package levelwright.rulesets.classes.parameters;

import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.Address;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.SettingGuide;
import levelwright.rulesets.classes.game.DerivedStat;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.WorldRules;

/**
 * Says what a class's multiplier comes to at one level.
 *
 * @param mainFields the multipliers that matter most in this ruleset
 */
public record ClassGuide(Function<Values, WorldRules> rules, ToIntFunction<Values> levelCap, Set<String> mainFields)
        implements SettingGuide {
    private static final int LEVEL = 20;

    @Override
    public String meaning(Address address, Values values) {
        if (!(address instanceof Address.Field field) || !field.list().id().equals(ClassParameters.CLASSES.id())) {
            return "";
        }
        Scalar parameter = field.parameter();
        HeroClass heroClass =
                ClassParameters.heroClass(values.entries(field.list()).get(field.index()));
        if (parameter.id().equals(ClassParameters.XP_MULTIPLIER.id())) {
            return heroClass.name() + " needs " + percent(field, values) + " of each level's XP.";
        }
        if (parameter.equals(ClassParameters.NOISE)) {
            return "How far off foes hear it. No fight here depends on it.";
        }
        int level = Math.min(LEVEL, levelCap.applyAsInt(values));
        Hero hero = Hero.of(rules.apply(values), heroClass, level);
        String atLevel = "At level " + level + ", " + heroClass.name() + " has ";
        DerivedStat stat = ClassParameters.STATS.get(parameter);
        if (stat != null) {
            return atLevel + hero.value(stat) + (stat == DerivedStat.DAMAGE ? " extra " : " ") + stat.id() + ".";
        }
        return ClassParameters.attributeOf(parameter)
                .map(attribute ->
                        atLevel + hero.attributes().get(attribute) + " " + Names.fold(attribute.label()) + ".")
                .orElse("");
    }

    /** A multiplier, as in "80%". */
    public static String percent(Address multiplier, Values values) {
        return Numbers.fill(
                "{}%",
                Math.rint(
                        100 * ((Value.Amount) multiplier.read(values)).number().toDouble()));
    }
}
