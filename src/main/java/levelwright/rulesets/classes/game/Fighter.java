package levelwright.rulesets.classes.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Works out one hero's fights, and chooses between its weapon and its spells. */
public final class Fighter {
    private static final Comparator<Fight> BY_RATIO = Comparator.comparingDouble(Fight::ratio);

    private final Hero hero;
    private final WorldRules rules;
    private final HitsTables hitsTables;

    public Fighter(Hero hero) {
        this(hero, new HitsTables());
    }

    public Fighter(Hero hero, HitsTables hitsTables) {
        this.hitsTables = hitsTables;
        this.hero = hero;
        rules = hero.rules();
    }

    public Hero hero() {
        return hero;
    }

    Fight strongest(Foe foe) {
        return Collections.max(ways(foe), BY_RATIO);
    }

    /** The way that takes the least time among those with a ratio of at least {@code safety}; with none, the safest. */
    public Fight quickest(Foe foe, double safety, ToDoubleFunction<Fight> seconds) {
        List<Fight> ways = ways(foe);
        Fight best = ways.get(0);
        for (Fight way : ways.subList(1, ways.size())) {
            boolean bothSafe = Math.min(way.ratio(), best.ratio()) >= safety;
            int quicker = bothSafe ? Double.compare(seconds.applyAsDouble(best), seconds.applyAsDouble(way)) : 0;
            best = quicker > 0 || (quicker == 0 && way.ratio() > best.ratio()) ? way : best;
        }
        return best;
    }

    /** With the weapon alone first, so that it wins a tie. Then, if spells are in use, with them and with Bless too. */
    private List<Fight> ways(Foe foe) {
        Attack suffered = defend(foe, 0);
        List<Fight> ways = new ArrayList<>(3);
        ways.add(blessed(foe, false).orElseGet(() -> fight(foe, 0, 0, SpellCasts.none(foe), suffered)));
        if (rules.usesMeteorstrike() && hero.heroClass().castsSpells()) {
            ways.add(fight(foe, 0, 0, SpellCasts.upTo(Fight.pool(hero, DerivedStat.MANA, 0), rules, foe), suffered));
            blessed(foe, true).ifPresent(ways::add);
            ways.subList(1, ways.size()).removeIf(way -> way.spells().casts() == 0);
        }
        return ways;
    }

    /** Empty without the skill, or without the mana to keep it up until the foe falls. */
    private Optional<Fight> blessed(Foe foe, boolean withSpells) {
        Bless bless = rules.skills().bless().atLevel(hero.level());
        if (bless.rank() == 0 || !hero.heroClass().castsSpells()) {
            return Optional.empty();
        }
        int mana = Fight.pool(hero, DerivedStat.MANA, bless.bonus());
        Attack suffered = defend(foe, bless.bonus());
        // Each further Bless leaves less mana for Meteorstrike, which can make the fight longer again.
        for (long casts = 1; casts * bless.mana() <= mana; ) {
            SpellCasts spells =
                    withSpells ? SpellCasts.upTo(mana - casts * bless.mana(), rules, foe) : SpellCasts.none(foe);
            Fight fight = fight(foe, bless.bonus(), casts, spells, suffered);
            double seconds = fight.swingsToKill().orElse(0) * rules.pace().secondsPerSwing();
            long needed = (long) Math.ceil(seconds / bless.seconds() - 1e-9);
            if (needed <= casts) {
                return Optional.of(fight);
            }
            casts = needed;
        }
        return Optional.empty();
    }

    private Fight fight(Foe foe, int blessing, long blessCasts, SpellCasts spells, Attack suffered) {
        return new Fight(
                hero, foe, blessing, blessCasts, spells, strike(foe, blessing, spells.vitalityLeft()), suffered);
    }

    private Attack strike(Foe foe, int blessing, int vitality) {
        DamageRoll roll = hero.weapon().damage().plus(hero.value(DerivedStat.DAMAGE, blessing));
        DamageDistribution hits =
                new DamageDistribution(roll, foe.armour(), rules.gear().armourChance(), 0, Fight.doubledChance(hero));
        int unlimited = Fight.toHit(hero, foe, blessing);
        return new Attack(
                unlimited, rules.hitting().limit(unlimited), roll, hits, vitality, hitsTables.toTake(hits, vitality));
    }

    private Attack defend(Foe foe, int blessing) {
        DamageDistribution hits = new DamageDistribution(
                foe.damage(), hero.armour().value(), rules.gear().armourChance(), foe.elemental(), 0);
        int unlimited = Fight.toBeHit(hero, foe, blessing);
        int vitality = Fight.pool(hero, DerivedStat.VITALITY, blessing);
        return new Attack(
                unlimited,
                rules.beingHit().limit(unlimited),
                foe.damage(),
                hits,
                vitality,
                hitsTables.toTake(hits, vitality));
    }
}
