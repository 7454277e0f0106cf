package levelwright.rpgmaker.data;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a battler is before a fight changes it: an enemy, or an actor at one level in one set of gear. */
public final class Build {
    /** 0 for an enemy. */
    public final int level;

    public final Traits traits;
    /** An actor's, from its class and its traits. */
    public final List<Skill> skills;

    public final Repertoire repertoire;
    public final List<Integer> weaponTypes;

    private final @Nullable Outfit outfit;
    private final double[] base;
    private final double[] fromGear;
    private final double[] plain = new double[Stats.COUNT];

    public Build(Engine engine, int level, double[] base, List<Gear> gear, Traits traits, List<Skill> skills) {
        this(engine, level, base, gear, traits, skills, null);
    }

    Build(
            Engine engine,
            int level,
            double[] base,
            List<Gear> gear,
            Traits traits,
            List<Skill> skills,
            @Nullable Outfit outfit) {
        this.level = level;
        this.base = base.clone();
        this.traits = traits;
        this.skills = skills;
        this.outfit = outfit;
        repertoire = new Repertoire(skills, traits);
        fromGear = new double[Stats.COUNT];
        weaponTypes = new ArrayList<>();
        for (Gear piece : gear) {
            for (int stat = 0; stat < Stats.COUNT; stat++) {
                fromGear[stat] += piece.stats().get(stat);
            }
            if (piece.isWeapon()) {
                weaponTypes.add(piece.type());
            }
        }
        for (int stat = 0; stat < Stats.COUNT; stat++) {
            plain[stat] = engine.stat(stat, withGear(stat), traits.product(Trait.STAT_RATE, stat), 0, isActor());
        }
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

    /** The same for all eight. The caller must not change the array. */
    public double[] stats() {
        return plain;
    }

    /** Without the gear that cannot be worn under {@code now}, which has its states' traits too. Most often it is this one. */
    public Build under(Traits now) {
        if (outfit == null || !now.changesSlotsOf(traits)) {
            return this;
        }
        Outfit left = outfit.under(now.beyond(traits));
        return left.gear().size() == outfit.gear().size() ? this : left.at(level);
    }

    /** With the skills that it learned in fights, and those that {@code now} adds. */
    public Repertoire repertoireWith(List<Skill> learned, Traits now) {
        return outfit == null ? repertoire : new Repertoire(outfit.skillsAt(level, learned, now), now);
    }
}
