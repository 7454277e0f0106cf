/**
 * The tables and charts of {@code classes}, and the explanations of their cells.
 */
@NullMarked
package levelwright.rulesets.classes.views;

import org.jspecify.annotations.NullMarked;
