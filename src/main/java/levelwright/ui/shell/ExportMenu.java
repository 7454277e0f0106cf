package levelwright.ui.shell;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextArea;
import levelwright.charts.ChartImage;
import levelwright.model.GameFormats;
import levelwright.model.GameWriter;
import levelwright.model.Names;
import levelwright.model.View;
import levelwright.reports.Report;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.importing.GameFiles;
import levelwright.ui.look.Clips;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;
import levelwright.ui.state.Exporting;
import levelwright.ui.state.Viewing;

/** The ways to take results out of the window. */
record ExportMenu(Desk desk, Actions actions, Dialogs dialogs) {
    List<MenuItem> items(boolean withKeys) {
        Exporting exporting = desk.exporting();
        return Stream.concat(
                        gameFiles(),
                        Stream.of(
                                actions.onDocument(
                                        "Table as _CSV…",
                                        withKeys ? "Shortcut+E" : "",
                                        finished(document -> table(document, true))),
                                actions.onDocument("Table as _XLSX…", "", finished(document -> table(document, false))),
                                new SeparatorMenuItem(),
                                actions.onDocument("Every view as CSV _files…", "", this::folder),
                                actions.onDocument("Every view as a _workbook…", "", exporting::workbook),
                                actions.onDocument("_Report as a web page…", "", exporting::html),
                                actions.onDocument("Patch _notes…", "", finished(this::notes)),
                                new SeparatorMenuItem(),
                                actions.onDocument("Charts as a _picture…", "", finished(exporting::png)),
                                actions.onDocument("Copy the charts as an _image", "", finished(document -> {
                                    Clips.copy(ChartImage.of(document.viewing().charts())
                                            .png());
                                    dialogs.report("The charts are on the clipboard");
                                }))))
                .toList();
    }

    /** Each is in sight only for its own ruleset. */
    private Stream<MenuItem> gameFiles() {
        GameFormats formats = desk.games();
        List<MenuItem> items = new ArrayList<>();
        for (GameWriter writer : formats.writers()) {
            MenuItem item = actions.onDocument(
                    writer.title().replace("_", "__") + "…",
                    "",
                    document -> new GameFiles(desk, dialogs).export(document, writer));
            actions.follow(active -> item.setVisible(
                    active.filter(document -> document.preset().ruleset().id().equals(writer.rulesetId()))
                            .isPresent()));
            items.add(item);
        }
        MenuItem line = new SeparatorMenuItem();
        actions.follow(active -> line.setVisible(items.stream().anyMatch(MenuItem::isVisible)));
        return Stream.concat(items.stream(), Stream.of(line));
    }

    private Consumer<Document> finished(Consumer<Document> export) {
        return document -> document.viewing().whenFinal(dialogs, () -> export.accept(document));
    }

    /** Offers the table in sight first, and then every view. */
    private void table(Document document, boolean csv) {
        Viewing viewing = document.viewing();
        Map<String, Supplier<Report.Part>> tables = new LinkedHashMap<>();
        viewing.sideBySide().tables().forEach(part -> tables.put(part.title(), () -> part));
        View shown = viewing.view();
        viewing.change()
                .ifPresent(way -> tables.put(
                        shown.heading().title() + ": " + Names.fold(way.label()) + " from the baseline",
                        () -> Report.Part.plain(shown.id() + " change", "", viewing.table(shown))));
        String first =
                tables.keySet().stream().findFirst().orElse(shown.heading().title());
        document.preset()
                .settings()
                .views()
                .forEach(view -> tables.put(
                        view.heading().title(),
                        () -> Report.Part.plain(view.id(), "", viewing.results().table(view))));
        ChoiceBox<String> choice = new ChoiceBox<>(FXCollections.observableArrayList(tables.keySet()));
        choice.setValue(first);
        CsvOptions options = new CsvOptions(desk.memory().csv());
        Parts.show(options, csv);
        if (dialogs.form(
                "Export a table as " + (csv ? "CSV" : "XLSX"),
                Parts.column("form", Parts.row("form-line", new Label("Table"), choice), options),
                "Export…")) {
            Report.Part part = requireNonNull(tables.get(choice.getValue())).get();
            String name = document.preset().name() + " " + part.id();
            if (!dialogs.attempt("The table cannot be exported", part.table()::sound)) {
                return;
            }
            if (csv) {
                desk.exporting().csv(name, part.table(), options.chosen());
            } else {
                desk.exporting().xlsx(name, part);
            }
        }
    }

    private void folder(Document document) {
        CsvOptions options = new CsvOptions(desk.memory().csv());
        if (dialogs.form("Export every view as CSV", options, "Choose a folder…")) {
            desk.exporting().csvFolder(document, options.chosen());
        }
    }

    private void notes(Document document) {
        TextArea text = new TextArea(Exporting.patchNotes(document));
        text.setWrapText(true);
        text.setPrefSize(620, 360);
        Button copy = Parts.button("Copy", () -> Clips.copy(text.getText()));
        if (dialogs.form(
                "Patch notes",
                Parts.column(
                        "form",
                        Parts.growing(text),
                        Parts.row(
                                "form-line",
                                Parts.label("Markdown, for players. You can edit it here.", "faint"),
                                Parts.gap(),
                                copy)),
                "Save…")) {
            desk.exporting().notes(document, text.getText());
        }
    }
}
