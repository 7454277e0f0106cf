package levelwright.ui.tuning;

import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import levelwright.model.CellReference;
import levelwright.model.HandSetting;
import levelwright.model.NumberReader;
import levelwright.model.Numbers;
import levelwright.model.Table;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Document;

/** Overrules one cell with the designer's own number, where the ruleset allows that. */
record ByHand(Dialogs dialogs, Document document, HandSetting hand, CellReference cell) {
    boolean isSet() {
        return hand.isSet(document.settings().values(), cell);
    }

    List<MenuItem> items() {
        MenuItem set = Parts.item("Set by hand…", this::ask);
        return isSet() ? List.of(set, Parts.item("Go back to the formula", this::clear)) : List.of(set);
    }

    void set(String typed) {
        dialogs.attempt(
                "The cell was not set",
                () -> document.edit(
                        "set by hand",
                        document.settings()
                                .with(hand.set(document.settings().values(), cell, NumberReader.readStorable(typed)))));
    }

    private void clear() {
        document.edit(
                "go back to the formula",
                document.settings().with(hand.clear(document.settings().values(), cell)));
    }

    private void ask() {
        Table table = document.viewing().results().table(cell.view());
        TextField value = new TextField(table.numberAt(cell).stream()
                .mapToObj(Numbers::plain)
                .findFirst()
                .orElse(""));
        value.setId("by-hand");
        if (dialogs.form(
                "Set by hand: " + table.title(table.locate(cell)),
                Parts.column(
                        "form", value, Parts.label("The cell stays marked, and formulas that use it follow.", "faint")),
                "Set")) {
            set(value.getText());
        }
    }
}
