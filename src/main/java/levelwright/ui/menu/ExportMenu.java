package levelwright.ui.menu;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.chart.render.ChartImage;
import levelwright.core.Names;
import levelwright.games.GameFormats;
import levelwright.games.GameWriter;
import levelwright.reports.Report;
import levelwright.ruleset.View;
import levelwright.table.ArrangedTable;
import levelwright.ui.actions.ExportActions;
import levelwright.ui.actions.SourceActions;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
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

        return Stream.concat(
                        gameItems(),
                        Stream.of(
                                actions.onDocument(
                                        "Table as _CSV…",
                                        withKeys ? "Shortcut+E" : "",
                                        finished(document -> table(document, true))),
                                actions.onDocument("Table as _XLSX…", "", finished(document -> table(document, false))),
                                actions.onDocument(
                                        "Table into your own _data file…", "", finished(dataFiles::writeBack)),
                                actions.onDocument(
                                        "Table as a new data file for your _game…", "", finished(dataFiles::writeNew)),
                                new SeparatorMenuItem(),
                                actions.onDocument("Every view as CSV _files…", "", this::folder),
                                actions.onDocument("Every view as a work_book…", "", exportActions::workbook),
                                actions.onDocument("_Report as a web page…", "", exportActions::html),
                                actions.onDocument(
                                        "Patch _notes…",
                                        "",
                                        finished(document ->
                                                new PatchNotesForm(dialogs, exportActions, document).show())),
                                new SeparatorMenuItem(),
                                actions.onDocument("Charts as a _picture…", "", finished(exportActions::png)),
                                actions.onDocument("Copy the charts as an _image", "", finished(document -> {
                                    Clipboards.copy(
                                            ChartImage.of(document.viewModel().charts())
                                                    .png());
                                    dialogs.showStatus("The charts are on the clipboard");
                                }))))
                .toList();
    }

    /** Each is in sight only for its own ruleset. */
    private Stream<MenuItem> gameItems() {
        GameFormats formats = gameFiles.games();
        List<MenuItem> items = new ArrayList<>();
        for (GameWriter writer : formats.writers()) {
            MenuItem item = actions.onDocument(
                    writer.title().replace("_", "__") + "…", "", document -> gameFiles.export(document, writer));
            actions.onUpdate(active -> item.setVisible(active.filter(document ->
                            formats.writersFor(document.preset().ruleset()).contains(writer))
                    .isPresent()));
            items.add(item);
        }
        items.add(actions.forWorkbooks("Your workbook, _with your changes…", sourceActions::handBack));
        MenuItem line = new SeparatorMenuItem();
        actions.onUpdate(active -> line.setVisible(items.stream().anyMatch(MenuItem::isVisible)));
        return Stream.concat(items.stream(), Stream.of(line));
    }

    private Consumer<Document> finished(Consumer<Document> export) {
        return document -> document.viewModel().whenFinal(dialogs, () -> export.accept(document));
    }

    /** Offers the table in sight first, and then every view. */
    private void table(Document document, boolean csv) {
        DocumentViewModel viewModel = document.viewModel();
        Map<String, Supplier<Report.Part>> tables = new LinkedHashMap<>();
        viewModel.sideBySide().tables().forEach(part -> tables.put(part.title(), () -> part));
        View shown = viewModel.view();
        viewModel
                .changeMode()
                .ifPresent(mode -> tables.put(
                        shown.heading().title() + ": " + Names.fold(mode.label()) + " from the baseline",
                        () -> Report.Part.plain(shown.id() + " change", "", viewModel.table(shown))));
        String first =
                tables.keySet().stream().findFirst().orElse(shown.heading().title());
        document.preset()
                .settings()
                .views()
                .forEach(view -> tables.put(
                        view.heading().title(),
                        () -> Report.Part.plain(
                                view.id(), "", viewModel.evaluator().table(view))));
        Map<String, String> ids = new HashMap<>();
        document.settings().views().forEach(view -> ids.put(view.heading().title(), view.id()));
        if (!viewModel.sideBySide().isOpen()) {
            ids.put(first, shown.id());
        }
        ChoiceBox<String> choice = new ChoiceBox<>(FXCollections.observableArrayList(tables.keySet()));
        choice.setValue(first);
        ExportedRows rows = new ExportedRows();
        choice.valueProperty()
                .subscribe(title ->
                        rows.offer(Optional.ofNullable(viewModel.arrangements().get(ids.get(title)))
                                .map(arrangement -> ArrangedTable.of(
                                        requireNonNull(tables.get(title)).get().table(), arrangement))));
        CsvOptionsForm options = new CsvOptionsForm(preferences.csv());
        Controls.setShown(options, csv);
        if (dialogs.form(
                "Export a table as " + (csv ? "CSV" : "XLSX"),
                Controls.column("form", Controls.row("form-line", new Label("Table"), choice), rows, options),
                "Export…")) {
            Report.Part whole = requireNonNull(tables.get(choice.getValue())).get();
            Report.Part part = rows.shownOnly()
                    .map(table -> Report.Part.plain(whole.id(), whole.title(), table))
                    .orElse(whole);
            String name = document.preset().name() + " " + part.id();
            if (!dialogs.attempt("The table cannot be exported", part.table()::requireValid)) {
                return;
            }
            if (csv) {
                exportActions.csv(name, part.table(), options.chosen());
            } else {
                exportActions.xlsx(name, part);
            }
        }
    }

    private void folder(Document document) {
        CsvOptionsForm options = new CsvOptionsForm(preferences.csv());
        if (dialogs.form("Export every view as CSV", options, "Choose a folder…")) {
            exportActions.csvFolder(document, options.chosen());
        }
    }
}
