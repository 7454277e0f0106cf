package levelwright.ui.menu;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileFailure;
import levelwright.core.io.TextFile;
import levelwright.files.VersionStore;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.ruleset.Evaluator;
import levelwright.ui.actions.FileChoosers;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.results.DifferencesTable;

/**
 * The earlier versions of a file. The open preset's are set beside its settings, and restored into its tab. Those of any
 * other file, such as an export, are shown as text, and restored on disk.
 */
public record VersionsForm(VersionStore store, PresetReader reader, FileChoosers choosers, Dialogs dialogs) {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm:ss", Locale.ENGLISH).withZone(ZoneId.systemDefault());
    private static final int PREVIEW_BYTES = 20_000;
    private static final FilePicker.Kind WRITTEN = new FilePicker.Kind(
            "Saved and exported files",
            List.of("json", "csv", "xlsx", "html", "md", "png", "yaml", "yml", "nss", "2da", "2DA", "ini", "INI"));

    /** It starts with the tab's own file, or else asks for one. */
    void show(Optional<Document> tab) {
        Optional<Path> own =
                tab.flatMap(Document::file).filter(file -> !store.of(file).isEmpty());
        own.or(this::choose).ifPresent(file -> show(file, tab));
    }

    private Optional<Path> choose() {
        return choosers.chooseToOpen("Choose a file to see its earlier versions", WRITTEN);
    }

    private void show(Path file, Optional<Document> tab) {
        dialogs.attempt("No version was restored", () -> new Form(file, tab).show());
    }

    private final class Form {
        private final Path file;
        private final Optional<Document> tab;

        /** The tab again, if the file is its own. */
        private final Optional<Document> owner;

        private final List<VersionStore.Version> versions;
        private final ListView<String> list = Controls.styled(new ListView<>(), "entries");
        private final StackPane preview = Controls.growing(new StackPane());
        private final Label note = Controls.growing(Controls.paragraph("", "faint"));
        private final Button compare = Controls.button("Compare with it", this::compare);
        private Optional<Preset> preset = Optional.empty();
        private boolean wantsAnother;

        Form(Path file, Optional<Document> tab) {
            this.file = file;
            this.tab = tab;
            owner = tab.filter(document ->
                    document.file().filter(own -> AtomicFile.same(own, file)).isPresent());
            versions = store.of(file);
            if (versions.isEmpty()) {
                throw new BadInputException(
                        file + " has no earlier versions. One is kept whenever Levelwright replaces a file");
            }
            versions.forEach(version ->
                    list.getItems().add(WHEN.format(version.saved()) + (version.isSameAs(file) ? " (latest)" : "")));
            list.setId("versions");
            list.setFixedCellSize(28);
            list.setPrefSize(250, 340);
            preview.setPrefSize(520, 340);
            note.setPrefSize(400, 52);
            note.setMaxWidth(Double.MAX_VALUE);
            Controls.setShown(compare, owner.isPresent());
            boolean firstIsAsNow = versions.get(0).isSameAs(file)
                    && owner.filter(Document::isModified).isEmpty();
            list.getSelectionModel().select(firstIsAsNow && versions.size() > 1 ? 1 : 0);
            list.getSelectionModel().selectedIndexProperty().subscribe(index -> preview());
        }

        void show() {
            Button another = Controls.button("Another file…", () -> {
                wantsAnother = true;
                list.getScene().getWindow().hide();
            });
            VBox form = Controls.column(
                    "form",
                    Controls.growing(Controls.row("form-line", Controls.fullWidth(list), preview)),
                    Controls.row("form-line", note, compare, another));
            if (dialogs.form(
                    "Earlier versions of " + file.getFileName(),
                    Dialogs.withHelp(form, "keeping-work#earlier-versions"),
                    "Restore")) {
                restore();
            } else if (wantsAnother) {
                choose().ifPresent(other -> VersionsForm.this.show(other, tab));
            }
        }

        private VersionStore.Version chosen() {
            return versions.get(Math.max(0, list.getSelectionModel().getSelectedIndex()));
        }

        private void preview() {
            preset = Optional.empty();
            note.setText("Restoring replaces the file. What it holds now becomes a version too.");
            try {
                owner.ifPresent(this::showDifferences);
            } catch (BadInputException e) {
                note.setText(
                        "This version cannot go into the tab. " + note.getText() + " " + Controls.sentence(e.reason()));
            }
            compare.setDisable(preset.isEmpty());
            if (preset.isEmpty()) {
                TextArea text = new TextArea(start(chosen()));
                text.setId("version-preview");
                text.setAccessibleText("The start of that version");
                text.setEditable(false);
                preview.getChildren().setAll(text);
            }
        }

        private void showDifferences(Document document) {
            Preset earlier = Comparison.baselineFor(
                    document.preset(), reader.read(chosen().copy()).requireComplete("that version"));
            DifferencesTable differences = new DifferencesTable(Optional.empty());
            differences.show(new Comparison(List.of(
                    new ComparedPreset("Now", document.viewModel().evaluator()),
                    new ComparedPreset("That version", new Evaluator(earlier.settings())))));
            preview.getChildren().setAll(differences);
            note.setText("Restoring changes the open tab, and can be undone. The file changes when you save.");
            preset = Optional.of(earlier);
        }

        private void compare() {
            Baseline earlier = Baseline.named("Saved " + WHEN.format(chosen().saved()), preset.orElseThrow());
            list.getScene().getWindow().hide();
            dialogs.attempt(
                    "That version cannot be compared",
                    () -> owner.orElseThrow().viewModel().compareWith(earlier));
        }

        private void restore() {
            if (preset.isPresent()) {
                owner.orElseThrow().edit("restore an earlier version", preset.get());
            } else {
                store.restore(file, chosen());
            }
            dialogs.showStatus("Restored " + file.getFileName() + " as it was on " + WHEN.format(chosen().saved()));
        }
    }

    private static String start(VersionStore.Version version) {
        try (InputStream in = Files.newInputStream(version.copy())) {
            byte[] bytes = in.readNBytes(PREVIEW_BYTES);
            if (version.bytes() <= PREVIEW_BYTES) {
                return TextFile.decode(bytes);
            }
            // Ends at a line, so that no letter of several bytes is cut.
            int end = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf('\n') + 1;
            return TextFile.decode(end == 0 ? bytes : Arrays.copyOf(bytes, end)) + "…";
        } catch (IOException e) {
            return Controls.sentence(FileFailure.reading(version.copy(), e).reason());
        } catch (BadInputException e) {
            return Numbers.fill(
                    "There is no preview for this kind of file. It has {} bytes.", (double) version.bytes());
        }
    }
}
