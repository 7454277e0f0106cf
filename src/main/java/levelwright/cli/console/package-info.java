/**
 * The commands' output streams, warnings and progress line.
 */
@NullMarked
package levelwright.cli.console;

import org.jspecify.annotations.NullMarked;
