package levelwright.ui.settings.field;

import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import levelwright.core.Numbers;
import levelwright.parameter.Value;
import levelwright.ui.controls.Controls;
import org.kordamp.ikonli.feather.Feather;

/** A table that came from a game's file: its size, and a way to drop it. */
final class ImportedTableField extends HBox {
    private final ValueBinding binding;
    private final Label size = Controls.growing(Controls.paragraph("", "faint"));
    private final Button remove;

    ImportedTableField(ValueBinding binding, Consumer<Value> set) {
        this.binding = binding;
        setAlignment(Pos.CENTER_LEFT);
        size.setMaxWidth(Double.MAX_VALUE);
        remove = Controls.iconButton(Feather.TRASH_2, "Remove this table", () -> set.accept(Value.DataTable.EMPTY));
        getChildren().addAll(size, remove);
    }

    void refresh() {
        Value.DataTable dataTable = (Value.DataTable) binding.value();
        size.setText(
                dataTable.rows().isEmpty()
                        ? "Not imported"
                        : Numbers.count(dataTable.rows().size(), "row", "rows") + " and "
                                + Numbers.count(dataTable.columns().size(), "column", "columns"));
        remove.setVisible(!dataTable.rows().isEmpty());
    }
}
