package levelwright.rulesets.classes.game;

/**
 * A hero in melee with the usual foe of its level.
 *
 * @param blessing what Bless adds to each attribute; 0 without the skill, or without the mana to keep it up
 * @param blessCasts how often it is cast to cover the fight
 */
public record Fight(Hero hero, WorldRules.Foe foe, int blessing, long blessCasts, Attack dealt, Attack suffered) {
    public enum Outcome {
        MEASURED,
        OVERLOADED,
        NEVER_WINS,
        NEVER_LOSES,
        STALEMATE
    }

    public static Fight of(Hero hero) {
        WorldRules rules = hero.rules();
        WorldRules.Foe foe = rules.foes().against(hero.level());
        Bless bless = rules.skills().bless().atLevel(hero.level());
        if (bless.rank() > 0) {
            Attack blessed = strike(hero, foe, bless.bonus());
            double seconds = blessed.swings().orElse(0) * rules.pace().secondsPerSwing();
            long casts = Math.max(1, (long) Math.ceil(seconds / bless.seconds() - 1e-9));
            if (casts * bless.mana() <= pool(hero, DerivedStat.MANA, bless.bonus())) {
                return new Fight(hero, foe, bless.bonus(), casts, blessed, defend(hero, foe, bless.bonus()));
            }
        }
        return new Fight(hero, foe, 0, 0, strike(hero, foe, 0), defend(hero, foe, 0));
    }

    /** Bless raises the maximum but not the current value, so it helps only through the potions. */
    public static int pool(Hero hero, DerivedStat value, int blessing) {
        WorldRules.Skills skills = hero.rules().skills();
        return hero.value(value) + skills.potions() * skills.potion(hero.value(value, blessing));
    }

    public Outcome outcome() {
        if (hero.movement() == Hero.Movement.STUCK) {
            return Outcome.OVERLOADED;
        }
        if (dealt.swings().isEmpty()) {
            return suffered.swings().isEmpty() ? Outcome.STALEMATE : Outcome.NEVER_WINS;
        }
        return suffered.swings().isEmpty()
                ? Outcome.NEVER_LOSES
                : swingsSurvived() == 0 ? Outcome.NEVER_WINS : Outcome.MEASURED;
    }

    public boolean canWin() {
        return outcome() == Outcome.MEASURED || outcome() == Outcome.NEVER_LOSES;
    }

    public int freeSwings() {
        return hero.movement() == Hero.Movement.RUNS
                ? 0
                : hero.rules().carrying().freeSwings();
    }

    /** For a hero that can fall. */
    public double swingsSurvived() {
        return Math.max(0, suffered.swings().orElseThrow() - freeSwings());
    }

    /** For a hero that can win. */
    public double secondsToKill() {
        return dealt.swings().orElseThrow() * hero.rules().pace().secondsPerSwing();
    }

    /** Time survived over time to kill. For ranking, a fight with no ratio lies beyond all that have one. */
    public double ratio() {
        return switch (outcome()) {
            case MEASURED -> swingsSurvived() * hero.rules().foes().secondsPerSwing() / secondsToKill();
            case NEVER_LOSES -> Double.POSITIVE_INFINITY;
            case OVERLOADED, NEVER_WINS, STALEMATE -> Double.NEGATIVE_INFINITY;
        };
    }

    public int wastedOffence() {
        return Math.min(
                hero.value(DerivedStat.OFFENCE, blessing),
                Math.max(0, dealt.unlimited() - hero.rules().hitting().most()));
    }

    public int wastedDefence() {
        return Math.min(
                hero.value(DerivedStat.DEFENCE, blessing),
                Math.max(0, hero.rules().beingHit().least() - suffered.unlimited()));
    }

    /** The points spent on agility that could be taken back with both chances still at their limits, and the weapon kept. */
    public int wastedPoints() {
        WorldRules rules = hero.rules();
        int spare = Math.min(
                hero.spent().agility(),
                hero.attributes().agility()
                        - (hero.hasBestWeapon() ? rules.gear().weaponAgility() : 0));
        int wasted = 0;
        while (wasted < spare
                && toHit(hero, foe, blessing - wasted - 1) >= rules.hitting().most()
                && toBeHit(hero, foe, blessing - wasted - 1) <= rules.beingHit().least()) {
            wasted++;
        }
        return wasted;
    }

    public long manaForSpells() {
        return pool(hero, DerivedStat.MANA, blessing)
                - blessCasts
                        * hero.rules().skills().bless().atLevel(hero.level()).mana();
    }

    public int doubledChance() {
        return doubledChance(hero);
    }

    private static int doubledChance(Hero hero) {
        return hero.weapon().dagger() ? hero.rules().skills().kissChance() : 0;
    }

    private static int toHit(Hero hero, WorldRules.Foe foe, int extraAgility) {
        return hero.rules().hitting().base()
                + hero.value(DerivedStat.OFFENCE, extraAgility)
                + hero.weapon().hitBonus()
                - foe.defence()
                - foe.level();
    }

    private static int toBeHit(Hero hero, WorldRules.Foe foe, int extraAgility) {
        return hero.rules().beingHit().base() + foe.offence() - hero.value(DerivedStat.DEFENCE, extraAgility);
    }

    private static Attack strike(Hero hero, WorldRules.Foe foe, int blessing) {
        DamageRoll roll = hero.weapon().damage().plus(hero.value(DerivedStat.DAMAGE, blessing));
        DamageDistribution hits =
                new DamageDistribution(roll, foe.armour(), hero.rules().gear().armourChance(), 0, doubledChance(hero));
        return Attack.of(toHit(hero, foe, blessing), hero.rules().hitting(), roll, hits, foe.vitality());
    }

    private static Attack defend(Hero hero, WorldRules.Foe foe, int blessing) {
        WorldRules rules = hero.rules();
        DamageDistribution hits = new DamageDistribution(
                foe.damage(),
                hero.armour().value(),
                rules.gear().armourChance(),
                rules.foes().elemental(),
                0);
        return Attack.of(
                toBeHit(hero, foe, blessing),
                rules.beingHit(),
                foe.damage(),
                hits,
                pool(hero, DerivedStat.VITALITY, blessing));
    }
}
