/**
 * The ruleset {@code classes}: what an attribute point is worth to each class, after Divine Divinity. Here are its
 * parameters, views and explanations; the arithmetic is in {@code game}.
 */
@NullMarked
package levelwright.rulesets.classes;

import org.jspecify.annotations.NullMarked;
