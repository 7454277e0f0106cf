/**
 * Options and arguments that several commands share, or that belong together.
 */
@NullMarked
package levelwright.cli.options;

import org.jspecify.annotations.NullMarked;
