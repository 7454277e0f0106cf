/**
 * Jagged Alliance 2's options and characters, in and out of the ruleset Learning by doing. The formats themselves are
 * read in the package below.
 */
@NullMarked
package levelwright.games.ja2;

import org.jspecify.annotations.NullMarked;
