package levelwright.rulesets.classes.parameters;

import java.util.Set;
import java.util.function.Function;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.Address;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.SettingGuide;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.DerivedStat;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.WorldRules;

/**
 * Says what a class's multiplier comes to at one level.
 *
 * @param mainFields the multipliers that matter most in this ruleset
 */
public record ClassGuide(Function<Values, WorldRules> rules, Set<String> mainFields) implements SettingGuide {
    private static final int LEVEL = 20;

    @Override
    public String meaning(Address address, Values values) {
        if (!(address instanceof Address.Field field) || !field.list().id().equals(ClassParameters.CLASSES.id())) {
            return "";
        }
        String id = field.parameter().id();
        HeroClass heroClass =
                ClassParameters.heroClass(values.entries(field.list()).get(field.index()));
        if (id.startsWith("xp-")) {
            double percent = Math.rint(
                    100 * ((Value.Amount) address.read(values)).number().toDouble());
            boolean needs = id.equals(ClassParameters.XP_MULTIPLIER.id());
            return heroClass.name()
                    + Numbers.fill(needs ? " needs {}% of each level's XP." : " gets {}% of each award.", percent);
        }
        Hero hero = Hero.of(rules.apply(values), heroClass, LEVEL);
        String atLevel = "At level " + LEVEL + ", " + heroClass.name() + " has ";
        for (DerivedStat stat : DerivedStat.values()) {
            if (id.startsWith(stat.id())) {
                return atLevel + hero.value(stat) + (stat == DerivedStat.DAMAGE ? " extra " : " ") + stat.id() + ".";
            }
        }
        for (Attribute attribute : Attribute.values()) {
            if (id.endsWith("-" + attribute.id())) {
                return atLevel + hero.attributes().get(attribute) + " " + Names.fold(attribute.label()) + ".";
            }
        }
        return "";
    }
}
