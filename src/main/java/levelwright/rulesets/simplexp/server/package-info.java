/** The views of one real server: its module's areas and creatures, and its players. Any ruleset that pays for kills can show them. */
@NullMarked
package levelwright.rulesets.simplexp.server;

import org.jspecify.annotations.NullMarked;
