/**
 * Editors for lists and data tables.
 */
@NullMarked
package levelwright.ui.settings.list;

import org.jspecify.annotations.NullMarked;
