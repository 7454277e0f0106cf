package levelwright.ui.shell;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import levelwright.core.Names;
import levelwright.files.importing.TablePresets;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.capability.DataTables;
import levelwright.ui.actions.OpenActions;
import levelwright.ui.document.Document;
import levelwright.ui.document.Workspace;
import levelwright.ui.importing.GameFileActions;
import levelwright.ui.importing.OwnTab;
import levelwright.ui.importing.SheetImportActions;

/** Opens the files that are dropped on the window: presets, RPG Maker projects and workbooks with formulas as tabs, and tables, folders and a game's own files through their import dialogs. */
public record FileDropHandler(
        PresetLibrary library,
        Workspace workspace,
        OpenActions openActions,
        GameFileActions gameFiles,
        SheetImportActions sheetImports) {
    void attach(Scene scene) {
        scene.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            if (event.getDragboard().hasFiles()) {
                List<Path> files = event.getDragboard().getFiles().stream()
                        .map(File::toPath)
                        .toList();
                // The program that they came from waits until this handler returns, so any dialog comes after.
                Platform.runLater(() -> files.forEach(this::open));
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    public void open(Path file) {
        String name = Names.fold(file.toString());
        if (library.reader().isProject(file)) {
            openActions.open(file);
        } else if (Files.isDirectory(file)) {
            sheetImports.droppedFolder(
                    file, gameFiles.games()::areOwnFiles, () -> gameFiles.importFile(file), found -> {
                        Document document = inFront();
                        sheetImports.offer(document, found, Optional.of(ownTab(document)));
                    });
        } else if (gameFiles.games().isOwnFile(file)) {
            gameFiles.importFile(file);
        } else if (name.matches("(?s).*\\.xls[xm]?")) {
            openActions.openWorkbook(file, Optional.of(() -> importTable(file)));
        } else if (workspace.active().isEmpty() && TablePresets.isTable(file)) {
            openActions.open(file);
        } else if (TablePresets.mayBeTable(file)) {
            importTable(file);
        } else {
            openActions.open(file);
        }
    }

    private void importTable(Path file) {
        Document document = inFront();
        sheetImports.dropped(document, file, ownTab(document));
    }

    private Document inFront() {
        if (workspace.active().isEmpty()) {
            openActions.openBuiltIn(Preset.defaults(library.rulesets().get(0)));
        }
        return workspace.active().orElseThrow();
    }

    private OwnTab ownTab(Document document) {
        return new OwnTab(library.blank(), isSample(document), openActions::openBuiltIn);
    }

    /** A shipped preset that the designer has not made their own. A table has no business among its curves and sliders. */
    private static boolean isSample(Document document) {
        Preset preset = document.preset();
        return document.file().isEmpty()
                && !document.isModified()
                && SourcePresets.linkOf(preset).isEmpty()
                && !hasImportedTable(preset);
    }

    private static boolean hasImportedTable(Preset preset) {
        DataTables tables = DataTables.of(preset.ruleset());
        Values values = preset.settings().values();
        return tables.views(values).stream()
                .anyMatch(view -> !tables.source(values, view).file().isEmpty());
    }
}
