package levelwright.ui.menu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.chart.render.ChartImage;
import levelwright.games.GameFormats;
import levelwright.games.GameWriter;
import levelwright.ruleset.capability.SourceFile;
import levelwright.ruleset.source.SourceProject;
import levelwright.ui.actions.ExportActions;
import levelwright.ui.actions.SourceActions;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.ViewResult;
import levelwright.ui.importing.DataFileActions;
import levelwright.ui.importing.GameFileActions;
import levelwright.ui.session.PreferencesStore;

/** The ways to take results out of the window. */
public record ExportMenu(
        ExportActions exportActions,
        SourceActions sourceActions,
        GameFileActions gameFiles,
        DataFileActions dataFiles,
        PreferencesStore preferences,
        MenuActions actions,
        Dialogs dialogs) {
    List<MenuItem> items(boolean withKeys) {
        List<MenuItem> items = gameItems();
        items.addAll(List.of(
                whenFinal("Table as _CSV…", withKeys ? "Shortcut+E" : "", document -> table(document, true)),
                whenFinal("Table as _XLSX…", "", document -> table(document, false)),
                whenFinal("Table into your own _data file…", "", dataFiles::writeBack),
                whenFinal("Table as a new data file for your _game…", "", dataFiles::writeNew),
                new SeparatorMenuItem(),
                actions.onDocument("Every view as CSV _files…", "", this::folder),
                actions.onDocument("Every view as a work_book…", "", exportActions::workbook),
                actions.onDocument("_Report as a web page…", "", exportActions::html),
                whenFinal("Patch _notes…", "", document -> new PatchNotesForm(dialogs, exportActions, document).show()),
                new SeparatorMenuItem(),
                whenFinal("Charts as a _picture…", "", exportActions::png),
                whenFinal("Copy the charts as an _image", "", this::copyCharts)));
        return items;
    }

    /** Each is in sight only for its own ruleset. */
    private List<MenuItem> gameItems() {
        GameFormats formats = gameFiles.games();
        List<MenuItem> items = new ArrayList<>();
        Map<GameWriter, MenuItem> byWriter = new HashMap<>();
        for (GameWriter writer : formats.writers()) {
            MenuItem item = actions.onDocument(
                    writer.title().replace("_", "__") + "…", "", document -> gameFiles.export(document, writer));
            byWriter.put(writer, item);
            items.add(item);
        }
        actions.onUpdate(active -> {
            List<GameWriter> offered = active.map(
                            document -> formats.writersFor(document.preset().ruleset()))
                    .orElse(List.of());
            byWriter.forEach((writer, item) -> item.setVisible(offered.contains(writer)));
        });
        items.add(actions.forSource(SourceFile.class, "Your workbook, _with your changes…", sourceActions::handBack));
        items.add(actions.forSource(
                SourceProject.class, "_Write your changes into the project…", dataFiles.projects()::writeBack));
        MenuItem line = new SeparatorMenuItem();
        List<MenuItem> above = List.copyOf(items);
        actions.onUpdate(active -> line.setVisible(above.stream().anyMatch(MenuItem::isVisible)));
        items.add(line);
        return items;
    }

    /** An item that waits for the finished result of the present settings. */
    private MenuItem whenFinal(String text, String keys, Consumer<Document> export) {
        return actions.onDocument(
                text, keys, document -> document.viewModel().whenFinal(dialogs, () -> export.accept(document)));
    }

    private void copyCharts(Document document) {
        Clipboards.copy(ChartImage.of(document.viewModel().charts()).png());
        dialogs.showStatus("The charts are on the clipboard");
    }

    private void table(Document document, boolean csv) {
        ViewResult result = document.viewModel().result().orElseThrow();
        new TableExportForm(dialogs, exportActions, document, result).show(csv, preferences.csv());
    }

    private void folder(Document document) {
        CsvOptionsForm options = new CsvOptionsForm(preferences.csv());
        if (dialogs.form("Export every view as CSV", options, "Choose a folder…")) {
            exportActions.csvFolder(document, options.chosen());
        }
    }
}
