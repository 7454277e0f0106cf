/**
 * The tables and charts of {@code skill-check}, and the explanations of their cells.
 */
@NullMarked
package levelwright.rulesets.skillcheck.views;

import org.jspecify.annotations.NullMarked;
