/** The inputs, formulas, tables and other lists that a designer writes. */
@NullMarked
package levelwright.rulesets.custom.parameters;

import org.jspecify.annotations.NullMarked;
