/** The parameters that {@code xp-and-classes} adds to those of Simple XP and the classes. */
@NullMarked
package levelwright.rulesets.xpandclasses.parameters;

import org.jspecify.annotations.NullMarked;
