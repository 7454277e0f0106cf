package levelwright.formula.binding;

import static levelwright.core.Names.fold;
import static levelwright.core.Names.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import levelwright.core.Lazy;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.Lexer;

/** Finds the rows and columns of a data table by name. */
public final class DataIndex {
    private static final int LONGEST_HEADING = 500;

    private final Map<String, Integer> rows = new HashMap<>();
    private final Map<String, Integer> columns = new HashMap<>();
    private final List<FormulaProblem> blockers = new ArrayList<>();
    private final List<FormulaProblem> unreadableColumns = new ArrayList<>();

    private final String key;
    private final Lazy<KeyIndex> rowKeys;

    DataIndex(int index, ProgramSource.Data data) {
        key = fold(data.key());
        List<String> rowNames = data.rowNames();
        rowKeys = new Lazy<>(() -> new KeyIndex(rowNames));
        SourceLocation rowLocation = new SourceLocation(SourceLocation.Kind.DATA, index, "rows");
        SourceLocation columnLocation = new SourceLocation(SourceLocation.Kind.DATA, index, "columns");
        indexNames(data.rowNames(), rows, rowLocation, "row");
        indexNames(data.columns(), columns, columnLocation, "column");
        if (data.values().size() != data.rowNames().size()
                || data.values().stream()
                        .anyMatch(row -> row.size() != data.columns().size())) {
            blockers.add(new FormulaProblem(
                    rowLocation,
                    0,
                    0,
                    "the numbers of " + quote(data.name())
                            + " do not match its rows and columns; give each row one number for each column"));
        }
        data.columns().stream()
                .filter(column -> !column.isBlank() && !Lexer.isWord(column.strip()))
                .findFirst()
                .ifPresent(column -> unreadableColumns.add(new FormulaProblem(
                        columnLocation,
                        0,
                        0,
                        "no formula can read the column " + quote(column) + "; " + Declarations.NAME_FORM)));
    }

    private void indexNames(List<String> names, Map<String, Integer> positions, SourceLocation location, String kind) {
        String message = "";
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            boolean repeated = positions.putIfAbsent(fold(name), i) != null;
            if (message.isEmpty() && name.isBlank()) {
                message = kind + " " + (i + 1) + " has no name; give it one";
            } else if (message.isEmpty() && name.length() > LONGEST_HEADING) {
                message = "the name of " + kind + " " + (i + 1) + " is longer than " + LONGEST_HEADING
                        + " characters; shorten it";
            } else if (message.isEmpty() && repeated) {
                message = "two " + kind + "s are called " + quote(name) + "; rename one of them";
            }
        }
        if (!message.isEmpty()) {
            blockers.add(new FormulaProblem(location, 0, 0, message));
        }
    }

    /** -1 if there is none. */
    public int row(String name) {
        return rows.getOrDefault(fold(name), -1);
    }

    /** -1 if there is none. */
    public int column(String name) {
        return columns.getOrDefault(fold(name), -1);
    }

    /** Whether this name reads the rows' own names, unless a column has it. */
    public boolean isKey(String name) {
        return fold(name).equals(key) || fold(name).equals(TableDirectory.ROW_NAMES);
    }

    boolean hasField(String name) {
        return column(name) >= 0 || isKey(name);
    }

    /** The mistakes that put the table's numbers in doubt. */
    List<FormulaProblem> blockers() {
        return blockers;
    }

    List<FormulaProblem> problems() {
        return Stream.concat(blockers.stream(), unreadableColumns.stream()).toList();
    }

    /** Made on first use, since few data tables are searched by number. */
    public KeyIndex rowKeys() {
        return rowKeys.get();
    }
}
