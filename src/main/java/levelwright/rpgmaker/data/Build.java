package levelwright.rpgmaker.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a battler is before a fight changes it: an enemy, or an actor at one level in one set of gear. */
public final class Build {
    /** 0 for an enemy. */
    public final int level;

    public final Traits traits;
    /** An actor's, from its class and its traits. */
    public final List<Skill> skills;

    public final List<Integer> weaponTypes;

    private final Engine engine;
    private final double[] base;
    private final double[] fromGear;
    private final double[] plain = new double[Stats.COUNT];

    public Build(Engine engine, int level, double[] base, List<Gear> gear, Traits traits, List<Skill> skills) {
        this.engine = engine;
        this.level = level;
        this.base = base.clone();
        this.traits = traits;
        this.skills = skills;
        fromGear = new double[Stats.COUNT];
        List<Integer> types = new ArrayList<>();
        for (Gear piece : gear) {
            Arrays.setAll(fromGear, stat -> fromGear[stat] + piece.stats().get(stat));
            if (piece.isWeapon()) {
                types.add(piece.type());
            }
        }
        weaponTypes = types;
        Arrays.setAll(plain, stat -> stat(stat, traits, 0, 0));
    }

    public boolean isActor() {
        return level > 0;
    }

    public double base(int stat) {
        return base[stat];
    }

    public double withGear(int stat) {
        return base[stat] + fromGear[stat];
    }

    /** With no states, buffs or growth. */
    public double stat(int stat) {
        return plain[stat];
    }

    /** The same for all eight. */
    public double[] stats() {
        return plain.clone();
    }

    /** {@code buff} runs from -2 to 2, and each step is a quarter. */
    public double stat(int stat, Traits now, int buff, double growth) {
        return engine.stat(
                stat, withGear(stat) + growth, now.product(Trait.STAT_RATE, stat) * (1 + 0.25 * buff), isActor());
    }
}
