/**
 * Lets a designer say what the numbers should be: checks, advice, solving, dragging a curve and sensitivity. It works
 * on cell references, and so for every ruleset.
 */
@NullMarked
package levelwright.ui.tuning;

import org.jspecify.annotations.NullMarked;
