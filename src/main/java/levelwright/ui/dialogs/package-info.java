/**
 * Questions, messages and forms in the window's own look, and the progress of long work. They are how actions speak to
 * the designer.
 */
@NullMarked
package levelwright.ui.dialogs;

import org.jspecify.annotations.NullMarked;
