/**
 * The formula field, with its completion popup.
 */
@NullMarked
package levelwright.ui.settings.formula;

import org.jspecify.annotations.NullMarked;
