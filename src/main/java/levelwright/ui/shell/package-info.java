/**
 * The window around the documents: tabs, menus, toolbar, dialogs and the gallery. It binds to the state and decides
 * nothing itself.
 */
@NullMarked
package levelwright.ui.shell;

import org.jspecify.annotations.NullMarked;
