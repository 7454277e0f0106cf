package levelwright.ui.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import levelwright.table.Arrangement;
import levelwright.table.Format;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;

/** What can be done with one shown column, or with the row keys at -1. */
record ColumnMenu(ArrangedGrid owner, int column) {
    List<MenuItem> items() {
        Arrangement now = owner.arrangement();
        String id = owner.columnId(column);
        Table shown = owner.grid().table();
        boolean text = (column < 0 ? shown.key() : shown.columns().get(column)).format() == Format.TEXT;
        List<MenuItem> items = new ArrayList<>(List.of(
                Controls.item(
                        text ? "Sort from A to Z" : "Sort, lowest first",
                        () -> owner.arrange(now.sortedBy(Optional.of(new Arrangement.Sort(id, false))))),
                Controls.item(
                        text ? "Sort from Z to A" : "Sort, highest first",
                        () -> owner.arrange(now.sortedBy(Optional.of(new Arrangement.Sort(id, true))))),
                Controls.item("Filter…", () -> owner.filter(column))));
        Set<String> selected = selectedColumns();
        if (column >= 0 && selected.size() < shown.columns().size()) {
            items.add(Controls.item(
                    selected.size() == 1 ? "Hide this column" : "Hide these " + selected.size() + " columns",
                    () -> owner.arrange(now.hiding(Stream.concat(now.hidden().stream(), selected.stream())
                            .collect(Collectors.toSet())))));
        }
        if (!now.hidden().isEmpty()) {
            items.add(Controls.item("Show the hidden columns", () -> owner.arrange(now.hiding(Set.of()))));
        }
        return items;
    }

    /** The selection's columns, if this is one of them. */
    private Set<String> selectedColumns() {
        return owner.grid()
                .selection()
                .filter(block -> block.first().column() <= column
                        && column <= block.last().column())
                .map(block -> IntStream.rangeClosed(
                        block.first().column(), block.last().column()))
                .orElseGet(() -> IntStream.of(column))
                .mapToObj(owner::columnId)
                .collect(Collectors.toSet());
    }
}
