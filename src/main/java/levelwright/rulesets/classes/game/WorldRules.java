package levelwright.rulesets.classes.game;

import java.util.List;
import java.util.Map;

/** The numbers that all classes share. Chances and loads are in percent. */
public record WorldRules(
        Levelling levelling,
        Carrying carrying,
        Odds hitting,
        Odds beingHit,
        Gear gear,
        Items items,
        Foes foes,
        Skills skills,
        Pace pace) {
    public static final int HIGHEST_LEVEL = 50;

    public boolean usesMeteorstrike() {
        return pace.useSpells() && skills.meteorstrike().rank() > 0;
    }

    /** Whether it matters which classes cast spells. */
    public boolean hasSpells() {
        return usesMeteorstrike() || skills.bless().rank() > 0;
    }

    public record Levelling(int pointsPerLevel, int skillPointsPerLevel, int extraSkillPointEvery) {
        public int points(int level) {
            return pointsPerLevel * (level - 1);
        }

        public int extraSkillPoints(int level) {
            return extraSkillPointEvery == 1 ? level - 1 : level / extraSkillPointEvery;
        }

        public int skillPoints(int level) {
            return skillPointsPerLevel * (level - 1) + extraSkillPoints(level);
        }
    }

    /** A walking hero gives the foe {@code freeSwings}, and takes {@code slowdown} times as long between fights. */
    public record Carrying(
            int base, int perStrength, int walkAt, int stopAt, int pack, int freeSwings, double slowdown) {
        public int capacity(int strength) {
            return base + perStrength * strength;
        }

        public double walkingLoad(int strength) {
            return (double) capacity(strength) * walkAt / 100;
        }
    }

    /** A chance to hit: where it starts, and its limits. */
    public record Odds(int base, int least, int most) {
        public int limit(int chance) {
            return Math.max(least, Math.min(most, chance));
        }
    }

    public record Weapon(DamageRoll damage, int hitBonus, int weight, boolean dagger) {}

    public record Armour(int value, int weight) {}

    /** A hero takes up the best weapon and the best armour as soon as it meets their requirements. */
    public record Gear(
            Weapon firstWeapon,
            Weapon bestWeapon,
            int weaponStrength,
            int weaponAgility,
            Armour firstArmour,
            Armour bestArmour,
            int armourStrength,
            int armourChance) {}

    public record Items(AttributePoints attributes, Map<DerivedStat, Integer> values) {
        public int bonus(DerivedStat value) {
            return values.getOrDefault(value, 0);
        }
    }

    /** Damage of one element that each of the foe's hits adds, and the hero's resistance to it. */
    public record Element(String name, int damage, int resistance) {
        public int suffered() {
            return DamageRoll.resisted(damage, resistance);
        }
    }

    /** The usual foe. Each rate gives its value at so many levels past the first. */
    public record Foes(
            int levelOffset,
            LinearRate vitality,
            LinearRate damage,
            int spread,
            LinearRate offence,
            LinearRate defence,
            LinearRate armour,
            List<Element> elements,
            int fireResistance,
            double secondsPerSwing) {
        public Foe against(int heroLevel) {
            int gained = Math.max(0, heroLevel + levelOffset - 1);
            return new Foe(
                    gained + 1,
                    vitality.at(gained),
                    new DamageRoll(damage.at(gained), spread),
                    offence.at(gained),
                    defence.at(gained),
                    armour.at(gained),
                    elemental());
        }

        private int elemental() {
            return elements.stream().mapToInt(Element::suffered).sum();
        }
    }

    /** Potions are drunk in each fight; each restores a percentage of the maximum. */
    public record Skills(
            Bless bless, int kissRank, int kissPerRank, Meteorstrike meteorstrike, int potions, int potionRestores) {
        public int kissChance() {
            return kissRank * kissPerRank;
        }

        public int potion(int maximum) {
            return maximum * potionRestores / 100;
        }
    }

    /** A rest of {@code restSeconds} wins back all vitality and all mana. */
    public record Pace(double secondsPerSwing, boolean fightsTakeTime, double restSeconds, boolean useSpells) {}
}
