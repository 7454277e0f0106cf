/**
 * The tables and charts of {@code learn-by-doing}, and the explanations of their cells.
 */
@NullMarked
package levelwright.rulesets.learning.views;

import org.jspecify.annotations.NullMarked;
