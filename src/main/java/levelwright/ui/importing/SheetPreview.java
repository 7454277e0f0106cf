package levelwright.ui.importing;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import levelwright.files.sheets.Sheet;
import levelwright.ui.controls.Controls;

/** The first rows and columns of a sheet, as they were read, under a control for each column. */
final class SheetPreview extends TableView<Sheet.SheetRow> {
    private static final int ROWS = 200;
    private static final int COLUMNS = 60;

    SheetPreview() {
        getStyleClass().addAll("sheet-preview", Styles.DENSE, Styles.BORDERED);
        setFixedCellSize(24);
        setPrefSize(780, 250);
        setPlaceholder(Controls.label("No rows", "faint"));
    }

    void show(List<Sheet.SheetRow> lines, int width, IntFunction<Node> heading) {
        List<TableColumn<Sheet.SheetRow, String>> columns =
                new ArrayList<>(List.of(column(48, line -> Integer.toString(line.number()))));
        columns.get(0).setText("Row");
        for (int index = 0; index < Math.min(COLUMNS, width); index++) {
            int at = index;
            columns.add(column(170, line -> line.get(at).text()));
            columns.get(index + 1).setGraphic(heading.apply(index));
        }
        getColumns().setAll(columns);
        getItems().setAll(lines.subList(0, Math.min(ROWS, lines.size())));
    }

    private static TableColumn<Sheet.SheetRow, String> column(double width, Function<Sheet.SheetRow, String> text) {
        TableColumn<Sheet.SheetRow, String> column = new TableColumn<>();
        column.setSortable(false);
        column.setReorderable(false);
        column.setPrefWidth(width);
        column.setCellValueFactory(row -> new ReadOnlyStringWrapper(text.apply(row.getValue())));
        return column;
    }
}
