package levelwright.ui.importing;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.transformation.FilteredList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import levelwright.core.Names;
import levelwright.files.sheets.DataTableImport;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.theme.Theme;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/** Ticks the columns to take from a wide file. All and None act on those that the search finds. */
final class ColumnChooser {
    private ColumnChooser() {}

    static void show(Node beside, DataTableImport start, Consumer<DataTableImport> use) {

        Map<Integer, BooleanProperty> ticks = new LinkedHashMap<>();
        Set<Integer> taken = Set.copyOf(start.columns());
        for (int column : start.sheet().columns(each -> each != start.names())) {
            ticks.put(column, new SimpleBooleanProperty(taken.contains(column)));
        }
        FilteredList<Integer> found =
                FXCollections.observableArrayList(ticks.keySet()).filtered(column -> true);
        ListView<Integer> list = Controls.styled(new ListView<>(found), "entries");
        list.setFixedCellSize(24);
        list.setPrefHeight(260);
        list.setCellFactory(view -> new CheckBoxListCell<>(ticks::get) {
            @Override
            public void updateItem(@Nullable Integer column, boolean empty) {
                super.updateItem(column, empty);
                setText(column == null ? "" : start.title(column));
            }
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE) {
                Optional.ofNullable(list.getFocusModel().getFocusedItem())
                        .map(ticks::get)
                        .ifPresent(tick -> tick.set(!tick.get()));
            }
        });
        TextField search = Controls.growing(new LineField());
        search.setId("find-column");
        search.setPromptText("Find a column…");
        search.textProperty()
                .subscribe((was, text) -> found.setPredicate(
                        column -> Names.fold(start.title(column)).contains(Names.fold(text))));
        Consumer<Boolean> setAll =
                on -> found.forEach(column -> requireNonNull(ticks.get(column)).set(on));
        Button all = Controls.button("All", () -> setAll.accept(true), Styles.SMALL);
        Button none = Controls.button("None", () -> setAll.accept(false), Styles.SMALL);
        VBox content = Controls.column("pop-over-content", Controls.row("list-buttons", search, all, none), list);
        PopOver popOver = Theme.popOver(content);
        content.getChildren().add(Controls.button("Done", popOver::hide, Styles.SMALL));
        popOver.setOnHidden(event -> use.accept(
                start.taking(column -> requireNonNull(ticks.get(column)).get())));
        popOver.setArrowLocation(PopOver.ArrowLocation.TOP_CENTER);
        popOver.show(beside);
    }
}
