package levelwright.ui.importing;

import static levelwright.ui.importing.GameImportForm.notice;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.Numbers;
import levelwright.ruleset.source.Patch;
import levelwright.ui.actions.MergePrompt;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.task.CoalescingTaskRunner;

/** Shows every value that writing back would change, before anything is written. */
final class PatchForm<P extends Patch<P>> {
    record Answer<P>(P patch, boolean asCopy) {}

    private final TableView<Patch.Change> changes = Controls.growing(new TableView<>());
    private final Label count = Controls.paragraph("");
    private final VBox conflictNotice = new VBox();
    private final VBox notices = Controls.column("aims");
    private final BooleanProperty ready = new SimpleBooleanProperty();
    private final Node sides = new SegmentedButtons<>(
            List.of(Merge.MINE, Merge.THEIRS),
            side -> side == Merge.MINE ? MergePrompt.MINE : MergePrompt.THEIRS,
            this::choose);
    private final Node roundings = new SegmentedButtons<>(
            List.of(Patch.Decimals.ROUND, Patch.Decimals.KEEP),
            choice -> choice == Patch.Decimals.ROUND ? "Round them" : "Write the decimals",
            this::choose);
    private final CoalescingTaskRunner runner;
    private P patch;
    private Patch.Decimals decimals = Patch.Decimals.REFUSE;
    private Merge onConflict = Merge.CONFLICT;

    private PatchForm(P first, Executor executor) {
        runner = new CoalescingTaskRunner(executor);
        patch = first;
        changes.setId("changes");
        changes.getStyleClass().addAll("differences", Styles.DENSE, Styles.BORDERED);
        changes.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        changes.setFixedCellSize(24);
        // Many notes take their room from the list, so that the dialog fits a small screen.
        changes.setPrefSize(640, patch.notes().size() > 1 ? 128 : 200);
        changes.setPlaceholder(Controls.label("There is nothing to write.", "faint"));
        changes.getColumns()
                .addAll(List.of(
                        TextColumn.of("Row", Patch.Change::row),
                        TextColumn.of("Column", Patch.Change::column),
                        TextColumn.of(
                                "In the file", change -> change.was() + (change.conflict() ? " (changed there)" : "")),
                        TextColumn.of("Becomes", Patch.Change::now)));
    }

    /** {@code caution} is a further sentence under the list, or empty. */
    static <P extends Patch<P>> Optional<Answer<P>> ask(Dialogs dialogs, P patch, String caution) {
        Path file = patch.path();
        PatchForm<P> form = new PatchForm<>(patch, dialogs.progress().executor());
        form.show();
        VBox warnings = Controls.column("aims", form.conflictNotice, form.sides, form.notices, form.roundings);
        warnings.setPrefWidth(640);
        CheckBox copy = new CheckBox(
                patch.isFolder()
                        ? "Leave this folder as it is, and save the changed files in another"
                        : "Leave this file as it is, and save a changed copy");
        copy.setId("as-copy");
        Label place = Controls.paragraph(
                file + "\nNothing else in it changes, and " + (patch.isFolder() ? "each file's" : "its")
                        + " earlier version is kept. " + caution,
                "faint");
        place.setPrefWidth(640);
        VBox content = Controls.column("form", form.count, form.changes, warnings, place, copy);
        Dialogs.withHelp(content, "data-files#writing-back");
        boolean confirmed = dialogs.form("Write the values into " + file.getFileName(), content, "Write", form.ready);
        form.runner.cancel();
        return confirmed ? Optional.of(new Answer<>(form.patch, copy.isSelected())) : Optional.empty();
    }

    private void choose(Patch.Decimals chosen) {
        decimals = chosen;
        update();
    }

    private void choose(Merge side) {
        onConflict = side;
        update();
    }

    /** Nothing can be written until the list shows the latest choices. */
    private void update() {
        P before = patch;
        Patch.Decimals chosenDecimals = decimals;
        Merge chosenSide = onConflict;
        ready.set(false);
        changes.setDisable(true);
        count.setText("Comparing the values…");
        runner.cancel();
        runner.runCancellable(monitor -> before.with(chosenDecimals, chosenSide), outcome -> {
            try {
                patch = outcome.get();
                show();
            } catch (BadInputException e) {
                count.setText(Controls.sentence(e.reason()));
            }
        });
    }

    private void show() {
        // The buttons stay in their place, so that they keep the keyboard's focus.
        List<String> conflicts = patch.conflicts();
        String both = "You and the file both changed " + Numbers.count(conflicts.size(), "value", "values")
                + (conflicts.size() == 1 ? ". " : ", such as ");
        conflictNotice
                .getChildren()
                .setAll(conflicts.stream()
                        .limit(1)
                        .map(first -> notice(both + first))
                        .toList());
        Controls.setShown(sides, !conflicts.isEmpty());
        notices.getChildren().clear();
        patch.missing().ifPresent(text -> notices.getChildren().add(notice("Left out, since " + text)));
        patch.notes().forEach(text -> notices.getChildren().add(notice(text)));
        patch.notWhole().ifPresent(text -> notices.getChildren().add(notice(text)));
        Controls.setShown(roundings, patch.notWhole().isPresent());
        String undecided = "";
        if (!conflicts.isEmpty() && onConflict == Merge.CONFLICT) {
            undecided = " First choose whose values to keep.";
        } else if (patch.notWhole().isPresent() && decimals == Patch.Decimals.REFUSE) {
            undecided = " First choose whether to round the decimals.";
        }
        changes.setDisable(false);
        changes.getItems().setAll(patch.changes());
        count.setText(Numbers.count(changes.getItems().size(), "value", "values") + " will change." + undecided);
        ready.set(undecided.isEmpty() && !changes.getItems().isEmpty());
    }
}
