/** What only some rulesets can do, each as a small interface. */
@NullMarked
package levelwright.ruleset.capability;

import org.jspecify.annotations.NullMarked;
