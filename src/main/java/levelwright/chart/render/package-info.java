/**
 * Draws charts with JFreeChart, and holds the colours of charts and heat maps. The window and exported files both use
 * it.
 */
@NullMarked
package levelwright.chart.render;

import org.jspecify.annotations.NullMarked;
