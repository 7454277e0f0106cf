/**
 * The command line. It needs no display, loads no JavaFX, and knows no ruleset by name.
 */
@NullMarked
package levelwright.cli;

import org.jspecify.annotations.NullMarked;
