/**
 * The formula language. This package holds its input, a {@link ProgramSource}, and what all stages share. The stages
 * are {@code syntax}, {@code binding} and {@code evaluation}; {@code editing} serves the editor. None of them knows of
 * parameters, views or files.
 */
@NullMarked
package levelwright.formula;

import org.jspecify.annotations.NullMarked;
