/**
 * The control for one setting: its slider, field, lock and help.
 */
@NullMarked
package levelwright.ui.settings.field;

import org.jspecify.annotations.NullMarked;
