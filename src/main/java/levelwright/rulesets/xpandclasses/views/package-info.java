/** The tables and charts that {@code xp-and-classes} adds, and the explanations of their cells. */
@NullMarked
package levelwright.rulesets.xpandclasses.views;

import org.jspecify.annotations.NullMarked;
