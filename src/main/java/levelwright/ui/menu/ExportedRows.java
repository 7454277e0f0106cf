package levelwright.ui.menu;

import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import levelwright.core.Numbers;
import levelwright.table.ArrangedTable;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;

/** Says whether an export takes all rows or those shown, and lets the designer choose where the two differ. */
final class ExportedRows extends VBox {
    private final RadioButton all = new RadioButton();
    private final RadioButton shown = new RadioButton();
    private final Label whole = Controls.label("All its rows and columns are exported.", "faint");
    private Optional<ArrangedTable> arranged = Optional.empty();

    ExportedRows() {
        getStyleClass().add("aims");
        new ToggleGroup().getToggles().addAll(all, shown);
        shown.setId("rows-shown");
        all.setSelected(true);
        getChildren().addAll(whole, all, shown);
    }

    void offer(Optional<ArrangedTable> table) {
        arranged = table.filter(each -> !each.shown().isSameAs(each.source()));
        Controls.setShown(whole, arranged.isEmpty());
        Controls.setShown(all, arranged.isPresent());
        Controls.setShown(shown, arranged.isPresent());
        arranged.ifPresent(each -> {
            all.setText("All " + size(each.source()) + ", in the table's own order");
            shown.setText("Only the " + size(each.shown()) + " shown, in the order shown");
        });
    }

    /** Empty if the whole table is wanted. */
    Optional<Table> shownOnly() {
        return arranged.filter(each -> shown.isSelected()).map(ArrangedTable::shown);
    }

    private static String size(Table table) {
        return Numbers.count(table.rows().size(), "row", "rows") + " and "
                + Numbers.count(table.columns().size(), "column", "columns");
    }
}
