/** What playing a simulation gives, and what is remembered of it. */
@NullMarked
package levelwright.formula.results;

import org.jspecify.annotations.NullMarked;
