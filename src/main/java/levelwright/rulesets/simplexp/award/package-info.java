/** Chooses the award rule that the settings name, and runs a builder's own formula as one. */
@NullMarked
package levelwright.rulesets.simplexp.award;

import org.jspecify.annotations.NullMarked;
