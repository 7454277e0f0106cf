package levelwright.ui.importing;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import levelwright.files.importing.Destination;
import levelwright.files.sheets.Sheet;
import levelwright.ui.controls.Controls;
import org.jspecify.annotations.Nullable;

/** The first rows and columns of a sheet, as they were read, under a menu for each column's use. */
final class SheetPreview extends TableView<Sheet.SheetRow> {
    static final int WIDTH = 780;

    private static final int ROWS = 200;
    private static final int COLUMNS = 60;

    private final Consumer<Destination> choose;
    private final List<MenuButton> menus = new ArrayList<>();
    private List<String> headings = List.of();
    private @Nullable Destination shown;

    SheetPreview(Consumer<Destination> choose) {
        this.choose = choose;
        getStyleClass().addAll("sheet-preview", Styles.DENSE, Styles.BORDERED);
        setFixedCellSize(24);
        setPrefSize(WIDTH, 220);
        // A table keeps Esc for itself, but here it must close the dialog.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                getParent().fireEvent(event);
            }
        });
        setPlaceholder(Controls.label("No rows", "faint"));
    }

    /** With no destination, the last rows stay in sight, greyed. */
    void show(@Nullable Destination destination) {
        setDisable(destination == null);
        if (destination == null) {
            return;
        }
        shown = destination;
        Sheet sheet = destination.sheet();
        List<String> now = IntStream.range(0, Math.min(COLUMNS, sheet.width()))
                .mapToObj(column -> Sheet.letter(column) + "  " + sheet.heading(destination.header(), column))
                .toList();
        // The menus are kept where they can be, and with them the keyboard's focus.
        if (!now.equals(headings)) {
            headings = now;
            menus.clear();
            getColumns().setAll(List.of(TextColumn.of("Row", line -> Integer.toString(line.number()))));
            getColumns().get(0).setPrefWidth(48);
            IntStream.range(0, now.size()).forEach(this::addColumn);
        }
        IntStream.range(0, menus.size()).forEach(column -> menus.get(column).setText(destination.useOf(column)));
        getItems().setAll(sheet.under(destination.header()).stream().limit(ROWS).toList());
    }

    private void addColumn(int index) {
        MenuButton menu = Controls.menu(() -> requireNonNull(shown).possibleUses(index).stream()
                .map(use -> Controls.item(use.label(), () -> choose.accept(use.chosen())))
                .toList());
        menu.setId("column-" + Sheet.letter(index));
        menu.setPrefWidth(156);
        menus.add(menu);
        TableColumn<Sheet.SheetRow, String> column =
                TextColumn.of("", line -> line.get(index).text());
        column.setPrefWidth(170);
        column.setGraphic(Controls.column(
                "sheet-heading", Controls.label(headings.get(index).strip(), "faint"), menu));
        getColumns().add(column);
    }
}
