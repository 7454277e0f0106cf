package levelwright.rulesets.classes.game;

/** The game's "X + Y" damage: any whole number from X to X + Y, which we take to be equally likely. */
public record DamageRoll(int least, int spread) {
    public int most() {
        return least + spread;
    }

    public DamageRoll plus(int bonus) {
        return new DamageRoll(least + bonus, spread);
    }

    /** What a resistance in percent leaves of some damage. */
    public static int resisted(int damage, int resistance) {
        return damage * (100 - resistance) / 100;
    }
}
