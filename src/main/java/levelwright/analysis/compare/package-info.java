/**
 * Compares presets: which settings differ, and how much the tables change.
 */
@NullMarked
package levelwright.analysis.compare;

import org.jspecify.annotations.NullMarked;
