/** What a formula can come to: a number, text, a blank, a roll or a fault, each packed into one double. */
@NullMarked
package levelwright.formula.value;

import org.jspecify.annotations.NullMarked;
