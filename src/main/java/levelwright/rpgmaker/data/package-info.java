/** An RPG Maker project's database and maps, as immutable data with every id resolved. */
@NullMarked
package levelwright.rpgmaker.data;

import org.jspecify.annotations.NullMarked;
