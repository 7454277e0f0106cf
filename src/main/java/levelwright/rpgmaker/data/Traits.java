package levelwright.rpgmaker.data;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import levelwright.core.Lists;
import org.jspecify.annotations.Nullable;

/** All the traits of one battler, sorted by their codes so that a fight can read them quickly. */
public final class Traits {
    private static final int CODES = Trait.PARTY_ABILITY + 1;
    private static final int RATES = 10;
    private static final Trait[] NONE = {};

    private final List<Trait> all;
    private final Trait[][] byCode = new Trait[CODES][];
    private final double[] extraRates = new double[RATES];
    private final double[] specialRates = new double[RATES];
    private final double extraAttacks;
    private final double attackSpeed;
    private final boolean regenerates;
    private final boolean seals;
    private final int attackSkill;

    /** A bit for each special flag, and for each party ability. */
    private final int flags;

    private final int abilities;

    /** The same states come and go in every fight. */
    private final Map<Integer, Traits> withState = new ConcurrentHashMap<>(2);

    /** Nearly every fight has a death. Two threads may both set this, to the same traits. */
    private @Nullable Traits whenDead;

    public Traits(List<Trait> all) {
        this.all = all;
        Arrays.fill(byCode, NONE);
        for (Trait trait : all) {
            if (trait.code() >= 0 && trait.code() < CODES) {
                Trait[] longer = Arrays.copyOf(byCode[trait.code()], byCode[trait.code()].length + 1);
                longer[longer.length - 1] = trait;
                byCode[trait.code()] = longer;
            }
        }
        for (int id = 0; id < RATES; id++) {
            extraRates[id] = sum(Trait.EXTRA_RATE, id);
            specialRates[id] = product(Trait.SPECIAL_RATE, id);
        }
        extraAttacks = Math.max(sum(Trait.EXTRA_ATTACKS), 0);
        attackSpeed = sum(Trait.ATTACK_SPEED);
        regenerates = extraRates[Stats.HP_REGENERATION] != 0
                || extraRates[Stats.MP_REGENERATION] != 0
                || extraRates[Stats.TP_REGENERATION] != 0;
        seals = byCode[Trait.SEAL_SKILL].length + byCode[Trait.SEAL_SKILL_TYPE].length > 0;
        int highest = Skill.ATTACK;
        for (Trait replacement : byCode[Trait.ATTACK_SKILL]) {
            highest = Math.max(highest, replacement.id());
        }
        attackSkill = highest;
        flags = bitsOf(Trait.FLAG);
        abilities = bitsOf(Trait.PARTY_ABILITY);
    }

    private int bitsOf(int code) {
        int bits = 0;
        for (Trait trait : byCode[code]) {
            bits |= trait.id() >= 0 && trait.id() < Integer.SIZE ? 1 << trait.id() : 0;
        }
        return bits;
    }

    public Traits with(State state) {
        if (state.traits().isEmpty()) {
            return this;
        }
        Traits known = state.id() == State.DEATH ? whenDead : withState.get(state.id());
        if (known == null) {
            known = withState.computeIfAbsent(state.id(), id -> new Traits(Lists.concat(state.traits(), all)));
            if (state.id() == State.DEATH) {
                whenDead = known;
            }
        }
        return known;
    }

    /** Those with one code. The caller must not change the array. */
    public Trait[] of(int code) {
        return byCode[code];
    }

    public double extraRate(int id) {
        return extraRates[id];
    }

    public double specialRate(int id) {
        return specialRates[id];
    }

    public double extraAttacks() {
        return extraAttacks;
    }

    public double attackSpeed() {
        return attackSpeed;
    }

    /** Whether a round's end gives or takes any HP, MP or TP. */
    public boolean regenerates() {
        return regenerates;
    }

    /** The id of the skill that MZ uses for Attack. */
    public int attackSkill() {
        return attackSkill;
    }

    public boolean hasFlag(int flag) {
        return (flags >> flag & 1) != 0;
    }

    public boolean hasAbility(int ability) {
        return (abilities >> ability & 1) != 0;
    }

    public boolean seals(int skill, int skillType) {
        return seals && (has(Trait.SEAL_SKILL, skill) || has(Trait.SEAL_SKILL_TYPE, skillType));
    }

    /** Here and below, {@code plain} is the same battler's traits without its states'. */
    public boolean changesStatsOf(Traits plain) {
        return adds(Trait.STAT_RATE, plain);
    }

    public boolean changesSkillsOf(Traits plain) {
        return !equals(plain) && (adds(Trait.ADD_SKILL, plain) || adds(Trait.ADD_SKILL_TYPE, plain));
    }

    boolean changesSlotsOf(Traits plain) {
        return adds(Trait.SEAL_SLOT, plain) || adds(Trait.DUAL_WIELD, plain);
    }

    /** What the states have added to {@code plain}. */
    List<Trait> beyond(Traits plain) {
        return all.subList(0, all.size() - plain.all.size());
    }

    private boolean adds(int code, Traits plain) {
        return byCode[code].length > plain.byCode[code].length;
    }

    public boolean has(int code, int id) {
        for (Trait trait : byCode[code]) {
            if (trait.id() == id) {
                return true;
            }
        }
        return false;
    }

    public double product(int code, int id) {
        double product = 1;
        for (Trait trait : byCode[code]) {
            product *= trait.id() == id ? trait.value() : 1;
        }
        return product;
    }

    public double sum(int code, int id) {
        double sum = 0;
        for (Trait trait : byCode[code]) {
            sum += trait.id() == id ? trait.value() : 0;
        }
        return sum;
    }

    private double sum(int code) {
        double sum = 0;
        for (Trait trait : byCode[code]) {
            sum += trait.value();
        }
        return sum;
    }
}
