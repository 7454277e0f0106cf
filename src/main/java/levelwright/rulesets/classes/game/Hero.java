package levelwright.rulesets.classes.game;

/**
 * A character of one class and level, with its items and the best gear that it can use.
 *
 * @param spent the points that its build has put into each attribute
 * @param attributes its starting attributes, with those points and the items' bonuses
 */
public record Hero(
        WorldRules rules, HeroClass heroClass, int level, AttributePoints spent, AttributePoints attributes) {
    public enum Movement {
        RUNS,
        WALKS,
        STUCK
    }

    public static Hero of(WorldRules rules, HeroClass heroClass, int level) {
        AttributePoints spent = heroClass.build().spend(rules.levelling().points(level));
        return new Hero(
                rules,
                heroClass,
                level,
                spent,
                heroClass.start().plus(spent).plus(rules.items().attributes()));
    }

    public int value(DerivedStat value) {
        return value(value, 0);
    }

    /** With so many points more (or fewer) in the attribute that governs it. */
    public int value(DerivedStat value, int extraPoints) {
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

    public WorldRules.Weapon weapon() {
        return hasBestWeapon() ? rules.gear().bestWeapon() : rules.gear().firstWeapon();
    }

    public WorldRules.Armour armour() {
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

    /** How many times as long it takes to get anywhere, if it must walk. */
    public double slowdown() {
        return movement() == Movement.WALKS ? rules.carrying().slowdown() : 1;
    }
}
