/** Reads an RPG Maker project into a small copy that a preset can hold, and writes changed values back into its files. */
@NullMarked
package levelwright.rpgmaker.io;

import org.jspecify.annotations.NullMarked;
