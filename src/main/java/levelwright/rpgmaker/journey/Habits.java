package levelwright.rpgmaker.journey;

import levelwright.rpgmaker.battle.Policy;

/**
 * How the players play. The files hold none of this.
 *
 * @param exploring the share of each stage's steps that they walk; 1 is all of them
 * @param grinding the extra fights that they seek in each stage that has random ones
 * @param grindingAfterWipe the same before each new try
 * @param tries after so many wipe-outs in one place, they give up
 * @param treasure the chance that they find each chest
 * @param fleeing the share of the random fights on their way from which they try to run
 * @param potions the healing items that they like to carry
 */
public record Habits(
        Policy policy,
        boolean changesGear,
        double exploring,
        int grinding,
        int grindingAfterWipe,
        int tries,
        double treasure,
        double fleeing,
        int potions,
        Seconds seconds) {

    /** The time that things take. A stage's is for its talking, shopping and puzzles, and a rest's is for the way to the inn and back. */
    public record Seconds(double step, double action, double fight, double rest, double stage) {}
}
