package levelwright.ui.grid;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import levelwright.table.Arrangement;
import levelwright.table.Position;
import levelwright.table.RowOrder;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import org.kordamp.ikonli.feather.Feather;

/** Finds text or a number in the table. Enter goes to the next cell that has it, and Shift+Enter to the one before. */
final class FindBar extends HBox {
    private final ArrangedGrid owner;
    private final TextField field = new LineField();
    private final CheckBox onlyThese = new CheckBox("Show only these rows");
    private final Label outcome = Controls.label("", "faint");

    FindBar(ArrangedGrid owner) {
        this.owner = owner;
        getStyleClass().add("find-bar");
        setAlignment(Pos.CENTER_LEFT);
        field.setId("find-cell");
        field.setPromptText("Find in this table…");
        field.setAccessibleText("Find in this table");
        field.textProperty().subscribe((was, now) -> search());
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                if (event.getCode() == KeyCode.ESCAPE) {
                    close();
                } else {
                    go(event.isShiftDown() ? -1 : 1, true);
                }
            }
        });
        onlyThese.setId("only-found");
        onlyThese.setOnAction(event -> search());
        getChildren()
                .addAll(
                        field,
                        Controls.iconButton(Feather.CHEVRON_UP, "The one before (Shift+Enter)", () -> go(-1, true)),
                        Controls.iconButton(Feather.CHEVRON_DOWN, "The next one (Enter)", () -> go(1, true)),
                        Controls.fullWidth(onlyThese),
                        outcome,
                        Controls.spacer(),
                        Controls.iconButton(Feather.X, "Close (Esc)", this::close));
    }

    void open() {
        Controls.setShown(this, true);
        applyCss();
        field.requestFocus();
        field.selectAll();
    }

    /** The box is unticked once its filter has gone, as in another view. */
    void follow(Arrangement arrangement) {
        if (!field.getText().isBlank()) {
            onlyThese.setSelected(arrangement.filters().containsKey(Arrangement.ANY_COLUMN));
        }
    }

    private void close() {
        Controls.setShown(this, false);
        owner.grid().requestFocus();
    }

    private void search() {
        Arrangement wanted = owner.arrangement()
                .with(
                        Arrangement.ANY_COLUMN,
                        Arrangement.Filter.containing(onlyThese.isSelected() ? field.getText() : ""));
        if (!wanted.equals(owner.arrangement())) {
            owner.arrange(wanted);
        }
        go(1, false);
    }

    /** A row's name counts as its first cell. The search wraps around at the table's end. */
    private void go(int step, boolean leaveCurrent) {
        Table table = owner.grid().table();
        Predicate<Position> holds = new RowOrder(table).test(Arrangement.Filter.containing(field.getText()));
        int width = table.columns().size();
        int cells = field.getText().isBlank() ? 0 : table.rows().size() * width;
        int start = owner.grid()
                .selection()
                .map(block -> block.focus().row() * width + block.focus().column() + (leaveCurrent ? step : 0))
                .orElse(0);
        Optional<Position> found = IntStream.range(0, cells)
                .map(distance -> Math.floorMod(start + step * distance, cells))
                .mapToObj(index -> new Position(index / width, index % width))
                .filter(at -> holds.test(at) || (at.column() == 0 && holds.test(new Position(at.row(), -1))))
                .findFirst();
        found.ifPresent(at -> owner.grid().select(CellSelection.of(at), true));
        outcome.setText(found.isEmpty() && !field.getText().isBlank() ? "No cell in sight has that." : "");
    }
}
