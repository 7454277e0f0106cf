/** A preset's simulations as views, and the templates from which one is started. */
@NullMarked
package levelwright.rulesets.custom.simulations;

import org.jspecify.annotations.NullMarked;
