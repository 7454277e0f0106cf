/** The menus and the toolbar, their keys, and the small forms that they open. */
@NullMarked
package levelwright.ui.menu;

import org.jspecify.annotations.NullMarked;
