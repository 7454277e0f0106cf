/**
 * The Help menu's windows: the manual, the shortcuts and the licences. The manual is the project's own docs, drawn
 * from their Markdown.
 */
@NullMarked
package levelwright.ui.help;

import org.jspecify.annotations.NullMarked;
