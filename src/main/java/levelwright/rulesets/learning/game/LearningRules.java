package levelwright.rulesets.learning.game;

import java.util.List;

/**
 * The game's settings, and what kind of learner the character is.
 *
 * @param subpoints for each stat in order; level's is multiplied by the level
 * @param modifiers the growth modifier of each stat, 0 where they are off
 */
public record LearningRules(
        List<Integer> subpoints,
        List<Integer> modifiers,
        boolean zeroSkillsLocked,
        int ceiling80,
        int ceiling90,
        Training training,
        Learner learner,
        boolean bugsFixed) {
    public record Training(
            int cap,
            int minimum,
            int practiceDivisor,
            int lessonDivisor,
            int teacherBonus,
            int leastToTeach,
            int gunRangeBonus,
            int militiaRate,
            int localBonus) {}

    /** {@code quarters} is 4 for a normal learner, 3 to 1 for the slow kinds, and 0 for a frozen one. */
    public record Learner(int quarters, boolean primitive, int teaching, boolean local) {}

    /** The sub-points in a point. */
    public int perPoint(Stat stat, int stored) {
        int base = subpoints.get(stat.index()) * (stat == Stat.LEVEL ? stored : 1);
        // A base of 1 would otherwise allow points of no sub-points at all.
        return Math.max(1, Math.max(base + modifiers.get(stat.index()), base / 2));
    }

    public int percent(Stat stat, int value, int stored, int wisdom, Award.Type type) {
        return Chance.of(this, stat, value, stored, wisdom, type).percent();
    }
}
