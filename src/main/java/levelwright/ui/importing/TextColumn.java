package levelwright.ui.importing;

import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.TableColumn;

/** A column of a preview, which shows one line of text for each row and stays in its place. */
final class TextColumn {
    private TextColumn() {}

    static <R> TableColumn<R, String> of(String title, Function<R, String> text) {
        TableColumn<R, String> column = new TableColumn<>(title);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(
                row -> new ReadOnlyStringWrapper(text.apply(row.getValue()).replaceAll("\\R", " ")));
        return column;
    }
}
