package levelwright.rpgmaker.battle;

import levelwright.rpgmaker.data.Skill;

/**
 * The numbers of one blow that landed, in the order in which the engine uses them. Recovery is positive here too.
 *
 * @param filledIn the formula with the numbers that it read
 * @param damageRate the target's rate for physical or magical damage, times its recovery effect if the blow heals
 * @param spread how far the variance may move it, either way
 * @param guardDivisor 1 unless the target guards
 */
public record Blow(
        String user,
        Skill skill,
        double chanceToLand,
        String filledIn,
        double base,
        double elementRate,
        double damageRate,
        boolean isCritical,
        double spread,
        double luck,
        double guardDivisor,
        double value) {}
