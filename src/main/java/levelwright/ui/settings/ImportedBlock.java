package levelwright.ui.settings;

import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import levelwright.model.Numbers;
import levelwright.model.Value;
import levelwright.ui.look.Parts;
import org.kordamp.ikonli.feather.Feather;

/** A table that came from a game's file: its size, and a way to drop it. */
final class ImportedBlock extends HBox {
    private final Slot slot;
    private final Label size = Parts.growing(Parts.paragraph("", "faint"));
    private final Button remove;

    ImportedBlock(Slot slot, Consumer<Value> set) {
        this.slot = slot;
        setAlignment(Pos.CENTER_LEFT);
        size.setMaxWidth(Double.MAX_VALUE);
        remove = Parts.iconButton(Feather.TRASH_2, "Remove this table", () -> set.accept(Value.Block.EMPTY));
        getChildren().addAll(size, remove);
    }

    void refresh() {
        Value.Block block = (Value.Block) slot.value();
        size.setText(
                block.rows().isEmpty()
                        ? "Not imported"
                        : Numbers.count(block.rows().size(), "row", "rows") + " and "
                                + Numbers.count(block.columns().size(), "column", "columns"));
        remove.setVisible(!block.rows().isEmpty());
    }
}
