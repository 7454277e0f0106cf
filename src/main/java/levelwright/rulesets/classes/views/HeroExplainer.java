package levelwright.rulesets.classes.views;

import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.AttributePoints;
import levelwright.rulesets.classes.game.DerivedStat;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.LinearRate;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.table.Step;

/** Explains a hero's attributes and derived values. */
final class HeroExplainer {
    private HeroExplainer() {}

    static Step attribute(Hero hero, Attribute attribute) {
        AttributePoints build = hero.heroClass().build();
        int bonus = hero.rules().items().attributes().get(attribute);
        return new Step(
                attribute.label() + " at level " + hero.level(),
                Numbers.fill(
                                "{} at the start + {} of {} new points ({} of {} shares)",
                                hero.heroClass().start().get(attribute),
                                hero.spent().get(attribute),
                                hero.spent().sum(),
                                build.get(attribute),
                                build.sum())
                        + (bonus > 0 ? Numbers.fill(" + {} from items", bonus) : ""),
                hero.attributes().get(attribute));
    }

    static Step rate(DerivedStat value, LinearRate rate, int points, int itemBonus) {
        Rational exact = rate.perPoint().times(points).plus(rate.offset());
        String offset = rate.offset().signum() == 0
                ? ""
                : (rate.offset().signum() < 0 ? " − " : " + ")
                        + rate.offset().toString().replace("-", "");
        String rounding = exact.signum() < 0
                ? ", but never below 0"
                : exact.isWhole() ? "" : Numbers.fill(" = {}, rounded down", exact.toDouble());
        return new Step(
                value == DerivedStat.DAMAGE ? "Damage bonus" : Names.capitalised(value.id()),
                rate.perPoint()
                        + Numbers.fill(" × {} ", points)
                        + Names.fold(value.attribute().label())
                        + offset
                        + rounding
                        + (itemBonus > 0 ? Numbers.fill(", + {} from items", itemBonus) : ""),
                rate.at(points) + itemBonus);
    }

    static Step value(Hero hero, DerivedStat value, int blessing) {
        return rate(
                value,
                hero.heroClass().rate(value),
                hero.attributes().get(value.attribute()) + blessing,
                hero.rules().items().bonus(value));
    }

    static Step capacity(Hero hero) {
        WorldRules.Carrying carrying = hero.rules().carrying();
        return new Step(
                "Capacity",
                Numbers.fill(
                        "{} + {} × {} strength",
                        carrying.base(),
                        carrying.perStrength(),
                        hero.attributes().strength()),
                hero.capacity());
    }

    static Step load(Hero hero) {
        return new Step(
                "Load",
                Numbers.fill(
                        "{} loot and supplies + {} weapon + {} armour",
                        hero.rules().carrying().pack(),
                        hero.weapon().weight(),
                        hero.armour().weight()),
                hero.load());
    }

    static Step weapon(Hero hero) {
        WorldRules.Gear gear = hero.rules().gear();
        return new Step(
                "Weapon in use",
                Numbers.fill(
                        "The best weapon needs strength {} and agility {}; the hero has {} and {}.",
                        gear.weaponStrength(),
                        gear.weaponAgility(),
                        hero.attributes().strength(),
                        hero.attributes().agility()),
                tier(hero.hasBestWeapon()));
    }

    static Step armour(Hero hero) {
        return new Step(
                "Armour worn",
                Numbers.fill(
                        "The best armour needs strength {}; the hero has {}.",
                        hero.rules().gear().armourStrength(),
                        hero.attributes().strength()),
                tier(hero.hasBestArmour()));
    }

    private static String tier(boolean best) {
        return best ? "the best one" : "the basic one";
    }
}
