/** RPG Maker's damage formulas. They are JavaScript, of which a harmless part is parsed and worked out here. None is ever run. */
@NullMarked
package levelwright.rpgmaker.formula;

import org.jspecify.annotations.NullMarked;
