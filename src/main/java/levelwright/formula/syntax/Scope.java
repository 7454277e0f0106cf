package levelwright.formula.syntax;

import java.util.Optional;

/** What the parser must know about a preset's names, where one text can be read in two ways. The defaults suit texts that read no table. */
public interface Scope {
    Scope ANY_NAME = name -> false;

    /** Whether the designer gave this name to an input, a formula or an axis. Then {@code true} is that, and not 1. */
    boolean declares(String name);

    /** Whether it is one of those, or a setting or a column. Then {@code d6} is that, and not a die. */
    default boolean hasName(String name) {
        return true;
    }

    /** Whether some table has this axis. Then {@code MAX(class.hp)} reads one row, and not the whole column. */
    default boolean hasAxis(String name) {
        return false;
    }

    /** Then the name in {@code table[row,name]} is that column, and not a value that chooses one. */
    default boolean hasColumn(String table, String column) {
        return false;
    }

    /** Then {@code duel.foe} is one roll, and not a column. */
    default boolean isSimulation(String name) {
        return false;
    }

    /** The cells that a name has in the workbook, such as {@code Levelling!B2}, unless the preset has that name too. */
    default Optional<String> cellsNamed(String name) {
        return Optional.empty();
    }
}
