/**
 * The tables and charts of {@code simple-xp}, and the explanations of their cells.
 */
@NullMarked
package levelwright.rulesets.simplexp.views;

import org.jspecify.annotations.NullMarked;
