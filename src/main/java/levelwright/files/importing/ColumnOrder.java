package levelwright.files.importing;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.parameter.Value;
import levelwright.table.ColumnNames;

/** An engine saves a record's fields in its script's order, with the sprites and sounds first. This puts those that matter there. */
final class ColumnOrder {
    private static final Pattern LIST_ITEM = Pattern.compile(".*_\\d+(_.*)?");

    private enum Rank {
        NAME,
        MAIN_AMOUNT,
        AMOUNT,
        OTHER,
        LIST_ITEM,
        SAME_IN_EVERY_ROW,
        PRESENTATION
    }

    private ColumnOrder() {}

    static Value.DataTable byImportance(Value.DataTable table) {
        List<Rank> ranks = IntStream.range(0, table.columns().size())
                .mapToObj(column -> rank(table, column))
                .toList();
        List<Integer> order = IntStream.range(0, ranks.size())
                .boxed()
                .sorted(Comparator.comparing(ranks::get))
                .toList();
        List<Value.DataTable.Row> rows = table.rows().stream()
                .map(row -> new Value.DataTable.Row(
                        row.name(), order.stream().map(row.cells()::get).toList()))
                .toList();
        return new Value.DataTable(
                table.key(), order.stream().map(table.columns()::get).toList(), rows);
    }

    private static Rank rank(Value.DataTable table, int column) {
        String name = table.columns().get(column);
        if (name.matches("(?i)name|title|display_?name|owner|category|key|index")) {
            return Rank.NAME;
        }
        if (ColumnNames.isPresentation(name)) {
            return Rank.PRESENTATION;
        }
        if (table.rows().size() > 1
                && table.rows().stream().allMatch(row -> row.cells().get(column).equals(table.cell(0, column)))) {
            return Rank.SAME_IN_EVERY_ROW;
        }
        if (LIST_ITEM.matcher(name).matches()) {
            return Rank.LIST_ITEM;
        }
        if (!ColumnNames.isAmount(name) || table.numbersIn(column).findAny().isEmpty()) {
            return Rank.OTHER;
        }
        return ColumnNames.isMainAmount(name) ? Rank.MAIN_AMOUNT : Rank.AMOUNT;
    }
}
