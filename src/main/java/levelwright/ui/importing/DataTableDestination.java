package levelwright.ui.importing;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.ListParameter;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;

/** Imports a table as a data table for the designer's own formulas. */
final class DataTableDestination implements ImportDestination {
    private final Document document;
    private final DataTableImport.Destination destination;
    private final Listener listener;
    private final TextField name = new TextField();
    private final Node nameLine = Controls.row("form-line", Controls.fullWidth(new Label("Name in formulas")), name);
    private DataTableImport columns;

    /** The name starts as the source's, changed to one that nothing in the preset has. */
    DataTableDestination(
            Document document, DataTableImport.Destination destination, Sheet sheet, String source, Listener listener) {
        this.document = document;
        this.destination = destination;
        this.listener = listener;
        columns = DataTableImport.guess(sheet);
        Set<String> taken = document.preset().ruleset().lists().stream()
                .flatMap(list -> document.settings().values().entries(list).stream())
                .map(entry -> Names.fold(ListParameter.nameOf(entry)))
                .collect(Collectors.toCollection(HashSet::new));
        name.setId("import-name");
        name.setAccessibleText("Name in formulas");
        name.setText(Names.unused(Names.asWord(source), "_", taken));
        name.textProperty().subscribe((was, now) -> listener.outcomeChanged().run());
    }

    @Override
    public void start(Sheet sheet, OptionalInt header) {
        columns = header.isPresent() ? DataTableImport.guess(sheet, header.getAsInt()) : DataTableImport.guess(sheet);
    }

    @Override
    public void reread(Sheet sheet) {
        columns = new DataTableImport(sheet, columns.header(), columns.names(), columns.columns());
    }

    @Override
    public int header() {
        return columns.header();
    }

    @Override
    public List<Node> controls() {
        return List.of(nameLine);
    }

    @Override
    public MenuButton columnMenu(int column) {
        MenuButton menu = Controls.menu(() -> column == columns.names()
                ? List.of(Controls.item("Row names", () -> {}))
                : List.of(
                        Controls.item("Row names", () -> use(columns.withNames(column))),
                        Controls.item("Numbers", () -> use(columns.with(column, true))),
                        Controls.item("Leave out", () -> use(columns.with(column, false)))));
        menu.setText(
                column == columns.names() ? "Row names" : columns.columns().contains(column) ? "Numbers" : "Leave out");
        return menu;
    }

    @Override
    public List<String> describe() {
        DataTableImport.Result read = columns.read(destination.field());
        destination.put(document.settings(), name.getText(), read.dataTable());
        return Stream.concat(
                        Stream.of(Numbers.count(read.dataTable().rows().size(), "row", "rows") + " and "
                                + Numbers.count(read.dataTable().columns().size(), "column", "columns")
                                + (destination.has(document.settings(), name.getText())
                                        ? " will replace your data table "
                                        : " will become the new data table ")
                                + Names.quote(name.getText().strip())),
                        read.notes().stream())
                .toList();
    }

    @Override
    public String apply() {
        document.edit(
                "import data table",
                destination.put(
                        document.settings(),
                        name.getText(),
                        columns.read(destination.field()).dataTable()));
        return "Imported the data table " + name.getText().strip();
    }

    private void use(DataTableImport chosen) {
        columns = chosen;
        listener.choicesChanged().run();
    }
}
