/**
 * One class for each command.
 */
@NullMarked
package levelwright.cli.commands;

import org.jspecify.annotations.NullMarked;
