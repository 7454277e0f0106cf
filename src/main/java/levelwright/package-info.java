/**
 * The entry point and the one list of rulesets. It hands that list to the window or to the command line.
 */
@NullMarked
package levelwright;

import org.jspecify.annotations.NullMarked;
