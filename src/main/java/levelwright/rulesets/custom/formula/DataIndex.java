package levelwright.rulesets.custom.formula;

import static levelwright.model.Names.fold;
import static levelwright.model.Names.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the rows and columns of a data table by name. */
final class DataIndex {
    private static final int LONGEST_HEADING = 500;

    private final Map<String, Integer> rows = new HashMap<>();
    private final Map<String, Integer> columns = new HashMap<>();
    private final List<Mistake> blockers = new ArrayList<>();
    private final List<Mistake> unreadableColumns = new ArrayList<>();

    DataIndex(int index, Workbook.Data data) {
        Place rowPlace = new Place(Place.Kind.DATA, index, "rows");
        Place columnPlace = new Place(Place.Kind.DATA, index, "columns");
        enter(data.rowNames(), rows, rowPlace, "row");
        enter(data.columns(), columns, columnPlace, "column");
        if (data.values().size() != data.rowNames().size()
                || data.values().stream()
                        .anyMatch(row -> row.size() != data.columns().size())) {
            blockers.add(new Mistake(
                    rowPlace,
                    0,
                    0,
                    "the numbers of " + quote(data.name())
                            + " do not match its rows and columns; give each row one number for each column"));
        }
        data.columns().stream()
                .filter(column -> !column.isBlank() && !Lexer.isWord(column.strip()))
                .findFirst()
                .ifPresent(column -> unreadableColumns.add(new Mistake(
                        columnPlace,
                        0,
                        0,
                        "no formula can read the column " + quote(column) + "; " + Declarations.NAME_FORM)));
    }

    private void enter(List<String> names, Map<String, Integer> positions, Place place, String kind) {
        String complaint = "";
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            boolean repeated = positions.putIfAbsent(fold(name), i) != null;
            if (complaint.isEmpty() && name.isBlank()) {
                complaint = kind + " " + (i + 1) + " has no name; give it one";
            } else if (complaint.isEmpty() && name.length() > LONGEST_HEADING) {
                complaint = "the name of " + kind + " " + (i + 1) + " is longer than " + LONGEST_HEADING
                        + " characters; shorten it";
            } else if (complaint.isEmpty() && repeated) {
                complaint = "two " + kind + "s are called " + quote(name) + "; rename one of them";
            }
        }
        if (!complaint.isEmpty()) {
            blockers.add(new Mistake(place, 0, 0, complaint));
        }
    }

    /** -1 if there is none. */
    int row(String name) {
        return rows.getOrDefault(fold(name), -1);
    }

    /** -1 if there is none. */
    int column(String name) {
        return columns.getOrDefault(fold(name), -1);
    }

    /** The mistakes that put the table's numbers in doubt. */
    List<Mistake> blockers() {
        return blockers;
    }

    List<Mistake> mistakes() {
        return Stream.concat(blockers.stream(), unreadableColumns.stream()).toList();
    }
}
