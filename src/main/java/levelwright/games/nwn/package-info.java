/**
 * Neverwinter Nights' scripts, tables and modules, in and out of the ruleset Simple XP. The formats themselves are
 * read in the packages below.
 */
@NullMarked
package levelwright.games.nwn;

import org.jspecify.annotations.NullMarked;
