/**
 * The kinds of setting that a ruleset can declare, the values that they hold, and the address of one value.
 */
@NullMarked
package levelwright.parameter;

import org.jspecify.annotations.NullMarked;
