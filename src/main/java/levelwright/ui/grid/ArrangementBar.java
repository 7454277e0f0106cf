package levelwright.ui.grid;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import levelwright.core.Numbers;
import levelwright.table.ArrangedTable;
import levelwright.table.Arrangement;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.RowOrder;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says how the table is sorted and filtered and what is hidden, so that nobody takes a part for the whole. */
final class ArrangementBar extends HBox {
    private final Label words = Controls.growing(new Label());

    ArrangementBar(Runnable reset) {
        setId("arrangement");
        getStyleClass().addAll("notice", "guidance");
        setAlignment(Pos.CENTER_LEFT);
        words.setMaxWidth(Double.MAX_VALUE);
        words.setMinWidth(0);
        words.setPrefWidth(0);
        Controls.withTooltip(words).accessibleTextProperty().bind(words.textProperty());
        getChildren()
                .addAll(
                        new FontIcon(Feather.FILTER),
                        words,
                        Controls.button("Show the whole table, in its own order", reset, Styles.SMALL, Styles.FLAT));
    }

    void show(ArrangedTable table, boolean selectionHidden) {
        Table source = table.source();
        Arrangement arrangement = table.arrangement();
        List<String> parts = new ArrayList<>();
        if (table.shown().rows().size() < source.rows().size()) {
            parts.add(Numbers.fill(
                    "{} of {} rows", table.shown().rows().size(), source.rows().size()));
        }
        new TreeMap<>(arrangement.filters())
                .forEach((id, filter) -> column(source, id).ifPresent(column -> parts.add(words(column, filter))));
        arrangement
                .sort()
                .ifPresent(sort -> column(source, sort.column())
                        .ifPresent(column -> parts.add("sorted by " + column.label()
                                + (column.format() == Format.TEXT
                                        ? (sort.descending() ? ", Z to A" : ", A to Z")
                                        : sort.descending() ? ", highest first" : ", lowest first"))));
        int hidden = source.columns().size() - table.shown().columns().size();
        if (hidden > 0) {
            parts.add(Numbers.count(hidden, "column", "columns") + " hidden");
        }
        if (selectionHidden) {
            parts.add("the selected cell is not in sight");
        }
        words.setText(String.join(" · ", parts).replaceFirst("^sorted", "Sorted"));
        Controls.setShown(this, !parts.isEmpty());
    }

    private static Optional<Column> column(Table table, String id) {
        return id.equals(Arrangement.ANY_COLUMN)
                ? Optional.of(new Column(id, "a cell", "", Format.TEXT))
                : new RowOrder(table)
                        .column(id).stream()
                                .mapToObj(column -> column < 0
                                        ? table.key()
                                        : table.columns().get(column))
                                .findFirst();
    }

    private static String words(Column column, Arrangement.Filter filter) {
        return column.label()
                + (filter.text().isEmpty() ? "" : " contains “" + filter.text() + "”")
                + filter.least().stream()
                        .mapToObj(least -> " from " + column.format().showExactly(least))
                        .collect(joining())
                + filter.most().stream()
                        .mapToObj(most -> " up to " + column.format().showExactly(most))
                        .collect(joining());
    }
}
