/** Our own model of how a class chooses its foe, and how long a kill takes. Nothing here knows of tables or parameters. */
@NullMarked
package levelwright.rulesets.xpandclasses.game;

import org.jspecify.annotations.NullMarked;
