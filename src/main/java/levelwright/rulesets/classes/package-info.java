/**
 * The ruleset {@code classes}: what an attribute point is worth to each class, after Divine Divinity.
 */
@NullMarked
package levelwright.rulesets.classes;

import org.jspecify.annotations.NullMarked;
