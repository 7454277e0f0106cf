package levelwright.rulesets.classes.game;

/**
 * A character of one class and level, with its items and the best gear that it can use.
 *
 * @param spent the points that its build has put into each attribute
 * @param attributes its starting attributes, with those points and the items' bonuses
 */
public record Hero(Rules rules, HeroClass heroClass, int level, Points spent, Points attributes) {
    public enum Movement {
        RUNS,
        WALKS,
        STUCK
    }

    public static Hero of(Rules rules, HeroClass heroClass, int level) {
        Points spent = heroClass.build().spend(rules.levelling().points(level));
        return new Hero(
                rules,
                heroClass,
                level,
                spent,
                heroClass.start().plus(spent).plus(rules.items().attributes()));
    }

    public int value(Derived value) {
        return value(value, 0);
    }

    /** With so many points more (or fewer) in the attribute that governs it. */
    public int value(Derived value, int extraPoints) {
        return heroClass.rate(value).at(attributes.get(value.attribute()) + extraPoints)
                + rules.items().bonus(value);
    }

    public boolean hasBestWeapon() {
        return attributes.strength() >= rules.gear().weaponStrength()
                && attributes.agility() >= rules.gear().weaponAgility();
    }

    public boolean hasBestArmour() {
        return attributes.strength() >= rules.gear().armourStrength();
    }

    public Rules.Weapon weapon() {
        return hasBestWeapon() ? rules.gear().bestWeapon() : rules.gear().firstWeapon();
    }

    public Rules.Armour armour() {
        return hasBestArmour() ? rules.gear().bestArmour() : rules.gear().firstArmour();
    }

    public int capacity() {
        return rules.carrying().capacity(attributes.strength());
    }

    public int load() {
        return rules.carrying().pack() + weapon().weight() + armour().weight();
    }

    public Movement movement() {
        if (100L * load() >= (long) capacity() * rules.carrying().stopAt()) {
            return Movement.STUCK;
        }
        return 100L * load() >= (long) capacity() * rules.carrying().walkAt() ? Movement.WALKS : Movement.RUNS;
    }
}
