/** What a module's areas hold, and how much XP an hour a party can earn in each. */
@NullMarked
package levelwright.rulesets.simplexp.game.areas;

import org.jspecify.annotations.NullMarked;
