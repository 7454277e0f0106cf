package levelwright.ui.tuning;

import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import levelwright.core.NumberReader;
import levelwright.core.Numbers;
import levelwright.ruleset.capability.CellOverrides;
import levelwright.table.CellReference;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;

/** Overrides one cell with the designer's own number, where the ruleset allows that. */
record CellOverrideActions(Dialogs dialogs, Document document, CellOverrides overrides, CellReference cell) {
    boolean isSet() {
        return overrides.isSet(document.values(), cell);
    }

    List<MenuItem> items() {
        MenuItem set =
                Controls.item("Set by hand…", () -> document.viewModel().withTable(dialogs, cell.view(), this::ask));
        return isSet() ? List.of(set, Controls.item("Go back to the formula", this::clear)) : List.of(set);
    }

    void set(String typed) {
        dialogs.attempt(
                "The cell was not set",
                () -> document.edit(
                        "set by hand", overrides.set(document.values(), cell, NumberReader.readStorable(typed))));
    }

    private void clear() {
        document.edit("go back to the formula", overrides.clear(document.values(), cell));
    }

    private void ask(Table table) {
        TextField value = new LineField(table.numberAt(cell).stream()
                .mapToObj(Numbers::plain)
                .findFirst()
                .orElse(""));
        value.setId("by-hand");
        if (dialogs.form(
                "Set by hand: " + table.title(table.locate(cell)),
                Controls.column(
                        "form",
                        value,
                        Controls.label("The cell stays marked, and formulas that use it follow.", "faint")),
                "Set")) {
            set(value.getText());
        }
    }
}
