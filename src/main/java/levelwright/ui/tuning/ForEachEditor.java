package levelwright.ui.tuning;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.analysis.SearchVariable;
import levelwright.core.Names;
import levelwright.parameter.NumberParameter;
import levelwright.preset.Check;
import levelwright.ruleset.Settings;
import levelwright.table.CellRange;
import levelwright.ui.controls.Controls;
import org.controlsfx.control.SearchableComboBox;
import org.kordamp.ikonli.feather.Feather;

/** The settings over whose values a check must hold, each with its range. An empty line at the end adds another. */
final class ForEachEditor extends VBox {
    private static final String NONE = "Only the present settings";
    private static final int MOST_LINES = 3;

    private record Line(SearchableComboBox<String> setting, TextField values) {}

    private final Map<String, SearchVariable> byLabel = new LinkedHashMap<>();
    private final List<Line> lines = new ArrayList<>();
    private final Runnable changed;

    ForEachEditor(Settings settings, List<Check.ForEach> given, Runnable changed) {
        this.changed = changed;
        getStyleClass().add("aims");
        SearchVariable.all(settings).forEach(variable -> byLabel.putIfAbsent(variable.label(), variable));
        // A setting that is gone keeps its line under its id, so that changing the check does not drop it.
        given.forEach(each -> addLine(
                Names.<SearchVariable>find(each.setting(), List.copyOf(byLabel.values()), SearchVariable::path)
                        .map(SearchVariable::label)
                        .orElse(each.setting()),
                each.values()));
        if (given.isEmpty()) {
            addLine(NONE, "");
        }
    }

    List<Check.ForEach> entered() {
        return lines.stream()
                .filter(line -> !chosen(line).equals(NONE))
                .map(line -> new Check.ForEach(
                        Optional.ofNullable(byLabel.get(chosen(line)))
                                .map(SearchVariable::path)
                                .orElse(chosen(line)),
                        line.values().getText().strip()))
                .toList();
    }

    private void addLine(String label, String range) {
        SearchableComboBox<String> setting = new SearchableComboBox<>(
                FXCollections.observableArrayList(Stream.concat(Stream.of(NONE, label), byLabel.keySet().stream())
                        .distinct()
                        .toList()));
        setting.setId("for-each-" + (lines.size() + 1));
        setting.setAccessibleText("A setting over whose values the check must hold");
        setting.setPrefWidth(300);
        setting.setValue(label);
        TextField values = new TextField(range);
        values.setId("for-each-values-" + (lines.size() + 1));
        values.setAccessibleText("Its values, such as 2..10, or * for the whole slider");
        values.setPromptText("2..10");
        values.setPrefColumnCount(7);
        values.setDisable(label.equals(NONE));
        Line line = new Line(setting, values);
        lines.add(line);
        HBox row = Controls.row("form-line", setting, values);
        if (lines.size() == 1) {
            row.getChildren().add(Controls.iconButton(Feather.PLUS, "Add another setting", () -> {
                if (lines.size() < MOST_LINES) {
                    addLine(NONE, "");
                    getScene().getWindow().sizeToScene();
                }
            }));
        }
        getChildren().add(row);
        setting.valueProperty().subscribe((was, now) -> {
            values.setDisable(chosen(line).equals(NONE));
            Optional.ofNullable(byLabel.get(chosen(line)))
                    .ifPresent(variable -> values.setText(
                            variable.address().parameter() instanceof NumberParameter number
                                    ? number.slider().min()
                                            + CellRange.TO
                                            + number.slider().max()
                                    : CellRange.ALL));
            changed.run();
        });
        values.textProperty().subscribe((was, now) -> changed.run());
    }

    private static String chosen(Line line) {
        return Objects.requireNonNullElse(line.setting().getValue(), NONE);
    }
}
