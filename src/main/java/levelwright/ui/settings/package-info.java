/**
 * The settings panel. Every control is made from a parameter's declaration, so no ruleset has a form of its own.
 */
@NullMarked
package levelwright.ui.settings;

import org.jspecify.annotations.NullMarked;
