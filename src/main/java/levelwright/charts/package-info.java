/**
 * Charts as JFreeChart figures, and the colours of charts and heat maps. The window and exported files draw from the
 * same code here.
 */
@NullMarked
package levelwright.charts;

import org.jspecify.annotations.NullMarked;
