package levelwright.formula.syntax;

/** What the parser must know about a preset's names, where one text can be read in two ways. */
public interface Scope {
    /** For texts that read no table. */
    Scope ANY_NAME = new Scope() {
        @Override
        public boolean hasName(String name) {
            return true;
        }

        @Override
        public boolean hasAxis(String name) {
            return false;
        }

        @Override
        public boolean hasColumn(String table, String column) {
            return false;
        }
    };

    /** Whether an input, formula, axis or the like has this name. Then {@code d6} is that, and not a die. */
    boolean hasName(String name);

    /** Whether some table has this axis. Then {@code MAX(class.hp)} reads one row, and not the whole column. */
    boolean hasAxis(String name);

    /** Then the name in {@code table[row,name]} is that column, and not a value that chooses one. */
    boolean hasColumn(String table, String column);
}
