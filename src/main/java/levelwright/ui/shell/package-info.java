/** The main window, which creates the services and hands each part the ones that it uses. */
@NullMarked
package levelwright.ui.shell;

import org.jspecify.annotations.NullMarked;
