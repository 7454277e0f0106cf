/**
 * Divine Divinity's rules, and our assumptions where they are unknown, as plain records. Nothing here knows of tables
 * or parameters.
 */
@NullMarked
package levelwright.rulesets.classes.game;

import org.jspecify.annotations.NullMarked;
