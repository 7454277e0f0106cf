package levelwright.ui.importing;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import levelwright.core.Numbers;
import levelwright.files.data.DataPatch;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.dialogs.Dialogs;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows every value that writing back would change, before anything is written. */
final class PatchForm {
    record Answer(DataPatch patch, boolean asCopy) {}

    private final Function<DataPatch.Decimals, DataPatch> patches;
    private final TableView<DataPatch.Change> changes = Controls.growing(new TableView<>());
    private final Label count = Controls.paragraph("");
    private final VBox warnings = Controls.column("aims");
    private final BooleanProperty ready = new SimpleBooleanProperty();
    private DataPatch patch;

    private PatchForm(Function<DataPatch.Decimals, DataPatch> patches) {
        this.patches = patches;
        patch = patches.apply(DataPatch.Decimals.REFUSE);
        changes.setId("changes");
        changes.getStyleClass().addAll("differences", Styles.DENSE, Styles.BORDERED);
        changes.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        changes.setFixedCellSize(24);
        changes.setPrefSize(640, 240);
        changes.setPlaceholder(Controls.label("The file already holds these values.", "faint"));
        changes.getColumns()
                .addAll(List.of(
                        column("Row", DataPatch.Change::row),
                        column("Column", DataPatch.Change::column),
                        column("In the file", DataPatch.Change::was),
                        column("Becomes", DataPatch.Change::now)));
        warnings.setPrefWidth(640);
    }

    static Optional<Answer> ask(Dialogs dialogs, Path file, Function<DataPatch.Decimals, DataPatch> patches) {
        PatchForm form = new PatchForm(patches);
        Stream.of(
                        form.patch.missing().map(text -> "Left out, since " + text).stream(),
                        form.patch.notWhole().stream(),
                        form.patch.notes().stream())
                .flatMap(some -> some)
                .forEach(text -> form.warnings
                        .getChildren()
                        .add(Controls.row(
                                "notice",
                                new FontIcon(Feather.ALERT_TRIANGLE),
                                Controls.paragraph(Controls.sentence(text)))));
        if (form.patch.notWhole().isPresent()) {
            form.warnings
                    .getChildren()
                    .add(new SegmentedButtons<>(
                            List.of(DataPatch.Decimals.ROUND, DataPatch.Decimals.KEEP),
                            choice -> choice == DataPatch.Decimals.ROUND ? "Round them" : "Write the decimals",
                            form::choose));
        }
        form.show(form.patch.notWhole().isEmpty());
        CheckBox copy = new CheckBox("Leave this file as it is, and save a changed copy");
        copy.setId("as-copy");
        Label place =
                Controls.paragraph(file + "\nNothing else in it changes, and its earlier version is kept.", "faint");
        place.setPrefWidth(640);
        return dialogs.form(
                        "Write the values into " + file.getFileName(),
                        Dialogs.withHelp(
                                Controls.column("form", form.count, form.changes, form.warnings, place, copy),
                                "data-files#writing-back"),
                        "Write",
                        form.ready)
                ? Optional.of(new Answer(form.patch, copy.isSelected()))
                : Optional.empty();
    }

    private void choose(DataPatch.Decimals decimals) {
        patch = patches.apply(decimals);
        show(true);
    }

    private void show(boolean decided) {
        changes.getItems().setAll(patch.changes());
        count.setText(Numbers.count(changes.getItems().size(), "value", "values") + " will change."
                + (decided ? "" : " First choose what becomes of the decimals."));
        ready.set(decided && !changes.getItems().isEmpty());
    }

    private static TableColumn<DataPatch.Change, String> column(String title, Function<DataPatch.Change, String> text) {
        TableColumn<DataPatch.Change, String> column = new TableColumn<>(title);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(
                row -> new ReadOnlyStringWrapper(text.apply(row.getValue()).replaceAll("\\R", " ")));
        return column;
    }
}
