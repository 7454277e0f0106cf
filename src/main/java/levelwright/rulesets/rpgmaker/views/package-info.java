/** The journey, the fights and the pacing of an RPG Maker project, with their explanations. */
@NullMarked
package levelwright.rulesets.rpgmaker.views;

import org.jspecify.annotations.NullMarked;
