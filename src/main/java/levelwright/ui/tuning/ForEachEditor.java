package levelwright.ui.tuning;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.control.MenuButton;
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
import levelwright.ui.controls.LineField;
import org.kordamp.ikonli.feather.Feather;

/** The settings over whose values a check must hold, each with its range. An empty line at the end adds another. */
final class ForEachEditor extends VBox {
    private static final String NONE = "Only the present settings";
    private static final int MAX_LINES = 3;

    private record Line(MenuButton setting, TextField values) {}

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
        StringProperty chosen = new SimpleStringProperty(label);
        MenuButton setting = Controls.menu(
                label,
                Stream.concat(Stream.of(NONE, label), byLabel.keySet().stream())
                        .distinct()
                        .toList(),
                Function.identity(),
                chosen::set);
        setting.setId("for-each-" + (lines.size() + 1));
        setting.setAccessibleText("A setting over whose values the check must hold");
        setting.setPrefWidth(300);
        setting.setAlignment(Pos.CENTER_LEFT);
        setting.textProperty().bind(chosen);
        TextField values = new LineField(range);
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
                if (lines.size() < MAX_LINES) {
                    addLine(NONE, "");
                    getScene().getWindow().sizeToScene();
                }
            }));
        }
        getChildren().add(row);
        setting.textProperty().subscribe((was, now) -> {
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
        return line.setting().getText();
    }
}
