/** The ruleset {@code xp-and-classes}: Simple XP's awards and the class multipliers in one model, built on those two rulesets. */
@NullMarked
package levelwright.rulesets.xpandclasses;

import org.jspecify.annotations.NullMarked;
