package levelwright.rulesets.learning.game;

/** The percentage with which one chance earns a sub-point, after each step that builds it. */
public record Chance(
        int base,
        boolean capped,
        int withWisdom,
        int withCeilings,
        int withPrimitive,
        int withLearner,
        Block block,
        int percent) {
    public enum Block {
        NONE,
        FROZEN,
        LOCKED_AT_ZERO
    }

    /** The value and the wisdom are running values. */
    public static Chance of(LearningRules rules, Stat stat, int value, int stored, int wisdom, Award.Type type) {
        int base = Math.max(0, 100 - (stat == Stat.LEVEL ? 10 * value : value));
        boolean capped = type == Award.Type.TRAINING
                && stat != Stat.LEVEL
                && value >= rules.training().cap();
        int p = capped ? 0 : base;
        // Java's division rounds toward zero, as the game's does.
        int withWisdom = wisdomMatters(stat, type) ? p + p * (wisdom - 50) / 100 : p;
        int withCeilings = Math.min(
                withWisdom,
                Math.min(stored >= 80 ? rules.ceiling80() : withWisdom, stored >= 90 ? rules.ceiling90() : withWisdom));
        boolean bookish = stat == Stat.WISDOM || (stat.isSkill() && stat != Stat.MARKSMANSHIP);
        int withPrimitive =
                rules.learner().primitive() && bookish && withCeilings > 10 ? withCeilings - 10 : withCeilings;
        int quarters = rules.learner().quarters();
        int withLearner = quarters == 4 ? withPrimitive : Math.max(1, withPrimitive * quarters / 4);
        Block block = quarters == 0
                ? Block.FROZEN
                : rules.zeroSkillsLocked() && stat.isSkill() && stored == 0 ? Block.LOCKED_AT_ZERO : Block.NONE;
        int percent = block == Block.NONE ? Math.min(99, withLearner) : 0;
        return new Chance(base, capped, withWisdom, withCeilings, withPrimitive, withLearner, block, percent);
    }

    public static boolean wisdomMatters(Stat stat, Award.Type type) {
        return !stat.isPhysical() || type == Award.Type.TRAINING;
    }
}
