/** The bar over the table in which a preset's named formulas are written. */
@NullMarked
package levelwright.ui.formula;

import org.jspecify.annotations.NullMarked;
