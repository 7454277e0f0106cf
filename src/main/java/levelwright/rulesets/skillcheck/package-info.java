/**
 * The ruleset {@code skill-check}: graded checks and crafting, after the Ultima Online shard Etheria. Here are its
 * parameters, views and explanations; the arithmetic is in {@code game}.
 */
@NullMarked
package levelwright.rulesets.skillcheck;

import org.jspecify.annotations.NullMarked;
