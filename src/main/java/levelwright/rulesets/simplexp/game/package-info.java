/**
 * The arithmetic of Simple XP and of the tables that it is measured against, as plain records. Each result keeps its
 * intermediate numbers, so that it can be explained.
 */
@NullMarked
package levelwright.rulesets.simplexp.game;

import org.jspecify.annotations.NullMarked;
