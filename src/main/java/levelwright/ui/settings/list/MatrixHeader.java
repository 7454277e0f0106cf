package levelwright.ui.settings.list;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;

/** The names over a matrix's columns, each underlined in its curve's colour. A click selects one. */
final class MatrixHeader extends HBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final Document document;
    private final ListParameter list;
    private final IntConsumer select;
    private final Label position = Controls.label("", "faint");
    private final List<Label> names = new ArrayList<>();

    MatrixHeader(Document document, ListParameter list, double nameWidth, IntConsumer select) {
        this.document = document;
        this.list = list;
        this.select = select;
        getStyleClass().add("matrix-row");
        setAlignment(Pos.CENTER_LEFT);
        position.setMinWidth(nameWidth);
        getChildren().add(position);
    }

    /** An entry's place in the palette, or grey if the list has no colours. */
    static int colourOf(Values entry, ListParameter list) {
        return list.fields().contains(ListParameter.COLOUR)
                ? ListParameter.COLOUR.index(entry)
                : ListParameter.COLOUR.options().size() - 1;
    }

    void show(int first, int count, int selected) {
        List<Values> entries = document.values().entries(list);
        while (names.size() > count) {
            getChildren().remove(names.remove(names.size() - 1));
        }
        while (names.size() < count) {
            Label name = Controls.withTooltip(Controls.growing(Controls.label("", "matrix-head")));
            name.setMinWidth(0);
            name.setPrefWidth(0);
            name.setMaxWidth(MatrixCell.MAX_WIDTH);
            // Copies differ only at the end of their names.
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            names.add(name);
            getChildren().add(name);
        }
        for (int slot = 0; slot < count; slot++) {
            int index = first + slot;
            Label name = names.get(slot);
            name.setId("head-" + list.id() + "-" + (index + 1));
            name.setText(ListParameter.nameOf(entries.get(index)));
            name.setAccessibleText(name.getText());
            name.setStyle("-fx-border-color: -curve-" + colourOf(entries.get(index), list));
            name.pseudoClassStateChanged(SELECTED, index == selected);
            name.setOnMouseClicked(event -> select.accept(index));
        }
        position.setText(
                count == entries.size() ? "" : (first + 1) + " to " + (first + count) + " of " + entries.size());
    }
}
