/**
 * Completion, help on functions, and renaming, for the formula editor.
 */
@NullMarked
package levelwright.formula.editing;

import org.jspecify.annotations.NullMarked;
