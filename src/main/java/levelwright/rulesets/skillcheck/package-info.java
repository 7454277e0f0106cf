/**
 * The ruleset {@code skill-check}: graded checks and crafting, after the Ultima Online shard Etheria.
 */
@NullMarked
package levelwright.rulesets.skillcheck;

import org.jspecify.annotations.NullMarked;
