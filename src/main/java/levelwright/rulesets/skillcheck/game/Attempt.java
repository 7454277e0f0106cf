package levelwright.rulesets.skillcheck.game;

import java.util.OptionalInt;

/**
 * A crafter at a task, as the checks see it.
 *
 * @param skill in tenths, after the hands check
 * @param gap skill less difficulty, in tenths
 * @param primary the lowest primary stat
 * @param statGap the weighted stats less the stat difficulty
 * @param influence the stats' share, from 0 to 1
 * @param margin what the quality roll goes by
 */
public record Attempt(int skill, int gap, OptionalInt primary, double statGap, double influence, double margin) {}
