/** How a ruleset that is made from the designer's own files opens them, reloads them and writes into them. */
@NullMarked
package levelwright.ruleset.source;

import org.jspecify.annotations.NullMarked;
