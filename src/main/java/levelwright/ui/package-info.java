/**
 * The window, and the only place with JavaFX. It is split by feature, and knows no ruleset by name.
 */
@NullMarked
package levelwright.ui;

import org.jspecify.annotations.NullMarked;
