package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Button;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.analysis.compare.SettingDifference;
import levelwright.parameter.ChangeList;
import levelwright.ui.controls.Controls;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The settings that differ, a column to a preset. A click on another preset's value takes it into the first. */
public final class DifferencesTable extends TableView<SettingDifference> {
    /** A longer text may be cut off, and is given whole in a tooltip. */
    private static final int LONG_TEXT = 24;

    private final Optional<ObjIntConsumer<SettingDifference>> take;
    private List<String> names = List.of();

    /** Without {@code take} it only shows them. */
    public DifferencesTable(Optional<ObjIntConsumer<SettingDifference>> take) {
        this.take = take;
        getStyleClass().addAll("differences", Styles.DENSE);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        setFixedCellSize(26);
        setPlaceholder(Controls.label("No setting differs.", "faint"));
    }

    public void show(Comparison comparison) {
        List<String> now =
                comparison.presets().stream().map(ComparedPreset::name).toList();
        if (!now.equals(names)) {
            names = now;
            getColumns()
                    .setAll(IntStream.range(-1, now.size())
                            .mapToObj(this::column)
                            .toList());
        }
        List<SettingDifference> differences = comparison.differences();
        if (!differences.equals(getItems())) {
            getItems().setAll(differences);
        }
    }

    private TableColumn<SettingDifference, SettingDifference> column(int side) {
        TableColumn<SettingDifference, SettingDifference> column = new TableColumn<>(
                side < 0 ? (take.isPresent() ? "Setting (click a value to use it)" : "Setting") : names.get(side));
        column.setSortable(false);
        column.setReorderable(false);
        column.setPrefWidth(side < 0 ? 240 : 120);
        column.setMinWidth(side < 0 ? 200 : 60);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(each -> new ValueCell(side));
        return column;
    }

    private final class ValueCell extends TableCell<SettingDifference, SettingDifference> {
        private final int side;
        private final Button button =
                Controls.styled(new Button("", new FontIcon(Feather.ARROW_LEFT)), Styles.FLAT, Styles.ACCENT, "take");

        ValueCell(int side) {
            this.side = side;
            button.setMnemonicParsing(false);
            button.setOnAction(event -> take.ifPresent(it -> it.accept(getItem(), side)));
        }

        @Override
        protected void updateItem(@Nullable SettingDifference difference, boolean empty) {
            super.updateItem(difference, empty);
            setGraphic(null);
            setTooltip(null);
            if (difference == null || empty || side >= difference.presetValues().size()) {
                setText("");
            } else if (side < 0) {
                setText(difference.label());
            } else {
                SettingDifference.PresetValue held = difference.presetValues().get(side);
                String words = held.isMissing() ? "not there" : held.shown();
                // A row that only one workbook has is added or deleted on the sheet.
                boolean takeable = take.isPresent()
                        && !(difference.parameter() instanceof ChangeList
                                && difference.presetValues().stream()
                                        .anyMatch(SettingDifference.PresetValue::isMissing))
                        && !held.shown().equals(difference.presetValues().get(0).shown());
                setText(takeable ? "" : words);
                setTooltip(words.length() > LONG_TEXT ? new Tooltip(words) : null);
                button.setText(words);
                button.setAccessibleText("Take " + words + " for " + difference.label() + " from "
                        + names.get(Math.min(side, names.size() - 1)));
                setGraphic(takeable ? button : null);
            }
        }
    }
}
