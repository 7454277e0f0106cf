/** How fast a party levels, against the usual foe or in a module's best areas. The views of areas and players read it. */
@NullMarked
package levelwright.rulesets.simplexp.pace;

import org.jspecify.annotations.NullMarked;
