package levelwright.ui.menu;

import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import levelwright.files.TableCsv;

/** The two choices that decide whether Excel reads a CSV file well. */
final class CsvOptionsForm extends VBox {
    private final CheckBox mark = new CheckBox("Byte-order mark, so that Excel reads accents");
    private final CheckBox semicolons = new CheckBox("Semicolons and decimal commas (1,5)");

    CsvOptionsForm(TableCsv usual) {
        getStyleClass().add("form");
        mark.setSelected(usual.byteOrderMark());
        semicolons.setSelected(usual.decimalComma());
        getChildren().addAll(mark, semicolons);
    }

    TableCsv chosen() {
        return TableCsv.file(semicolons.isSelected(), mark.isSelected());
    }
}
