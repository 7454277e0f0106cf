package levelwright.ui.editing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.DelimitedText;
import levelwright.parameter.Address;
import levelwright.parameter.DataCellText;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.DataTables;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.DataTableEdits;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.StarredSettings;

/** A data table's cells, rows and columns, and what its numbers can become. */
public record EditableData(Dialogs dialogs, Document document, DataTables tables, String view, Address.Field field)
        implements EditableTable {
    /** Present while the view in sight is a data table with its plain values. */
    public static Optional<EditableData> inSight(Dialogs dialogs, Document document) {
        String view = document.viewModel().view().id();
        return Optional.of(DataTables.of(document.preset().ruleset()))
                .filter(tables -> document.viewModel().changeMode().isEmpty())
                .flatMap(tables -> tables.find(document.values(), view)
                        .map(field -> new EditableData(dialogs, document, tables, view, field)));
    }

    private Value.DataTable data() {
        return (Value.DataTable) field.read(document.values());
    }

    @Override
    public int typedColumns() {
        return data().columns().size();
    }

    @Override
    public int rowCount() {
        return data().rows().size();
    }

    @Override
    public String entry(Position cell) {
        return DataCellText.of(data().cell(cell.row(), cell.column()));
    }

    @Override
    public Optional<Rational> number(Position cell) {
        return data().cell(cell.row(), cell.column()) instanceof Value.Amount amount
                ? Optional.of(amount.number())
                : Optional.empty();
    }

    @Override
    public Optional<Address> setting(Position cell) {
        return cell.column() < typedColumns() && cell.row() < rowCount()
                ? Optional.of(Address.DataCell.of(field, document.values(), cell.row(), cell.column()))
                : Optional.empty();
    }

    @Override
    public void setCells(String edit, Map<Position, String> typed) {
        typed.forEach((cell, text) -> {
            boolean inside =
                    cell.row() < rowCount() && cell.column() < data().columns().size();
            if (text.startsWith("=") && inside && number(cell).isPresent()) {
                throw new BadInputException(
                        "a data table's formula is for a whole column; press Edit, and choose Replace this column with a formula");
            }
        });
        edit(edit, DataTableEdits.withCells(data(), typed));
    }

    @Override
    public void addRow(int after) {
        edit("add a row", DataTableEdits.withRow(data(), after));
        document.viewModel()
                .select(new CellReference(
                        view,
                        data().rows().get(after + 1).name(),
                        data().columns().get(0)));
    }

    @Override
    public void duplicateRows(Set<Integer> rows) {
        Value.DataTable changed = data();
        for (int row : new TreeSet<>(rows).descendingSet()) {
            Map<Position, String> copies = new HashMap<>();
            IntStream.range(0, typedColumns())
                    .forEach(column -> copies.put(new Position(row + 1, column), entry(new Position(row, column))));
            changed = DataTableEdits.withCells(DataTableEdits.withRow(changed, row), copies);
        }
        edit("duplicate rows", changed);
    }

    @Override
    public void removeRows(Set<Integer> rows) {
        edit("remove rows", DataTableEdits.withoutRows(data(), rows));
    }

    @Override
    public void fill(String text) {
        DataTableImport.Result pasted =
                DataTableImport.guess(DelimitedText.read(text)).read();
        edit("paste", pasted.dataTable());
        pasted.notes().forEach(note -> dialogs.warn(note.text()));
    }

    @Override
    public List<MenuItem> items(Optional<Position> focus) {
        List<MenuItem> items = new ArrayList<>();
        focus.ifPresent(cell -> items.add(Controls.item("Rename this row…", () -> renameRow(cell.row()))));
        Optional<Position> typed = focus.filter(cell -> cell.column() < typedColumns());
        items.add(new SeparatorMenuItem());
        int after = typed.map(Position::column).orElse(typedColumns() - 1);
        items.add(Controls.item("Add a column of values…", () -> addColumn(after)));
        typed.ifPresent(cell -> {
            items.add(Controls.item("Rename this column…", () -> renameColumn(cell.column())));
            items.add(attempt(
                    "Remove this column",
                    () -> edit("remove a column", DataTableEdits.withoutColumn(data(), cell.column()))));
            items.add(new SeparatorMenuItem());
            items.add(attempt(
                    "Replace this column with a formula", () -> addFormula("add a formula", tables::withFormulaFor)));
            number(cell)
                    .ifPresent(number -> items.add(Controls.item("Make this number a slider", () -> makeSlider(cell))));
        });
        return items;
    }

    /** For the menu over the scatter. */
    List<MenuItem> trendItems() {
        DocumentViewModel viewModel = document.viewModel();
        Optional<Column> against =
                viewModel.selectedCell().flatMap(cell -> tables.against(viewModel.evaluator(), cell));
        MenuItem formula = attempt(
                "Turn the trend into a formula with sliders",
                () -> addFormula("turn the trend into a formula", tables::withTrendFormula));
        formula.setDisable(against.isEmpty());
        List<MenuItem> items = new ArrayList<>(List.of(formula, new SeparatorMenuItem()));
        for (Column column :
                viewModel.result().map(result -> result.table().columns()).orElse(List.of())) {
            if (column.format() != Format.TEXT) {
                String tick = against.equals(Optional.of(column)) ? "  ✓" : "";
                items.add(Controls.item("Plot against " + column.label() + tick, () -> plotAgainst(column)));
            }
        }
        return items;
    }

    private void plotAgainst(Column column) {
        Values changed = tables.plottedAgainst(document.values(), view, column.id());
        document.edit("plot against " + column.label(), changed);
    }

    public void renameRow(int row) {
        askName(
                "Rename the row",
                data().rowNames().get(row),
                name -> rename(DataTableEdits.withRowName(data(), row, name)));
    }

    private void renameColumn(int column) {
        String present = data().columns().get(column);
        askName("Rename the column", present, name -> rename(DataTableEdits.withColumnName(data(), column, name)));
    }

    private void addColumn(int after) {
        askName("Name the new column", "", name -> {
            if (!Names.isWord(name)) {
                throw Names.notAWord(name);
            }
            edit("add a column", DataTableEdits.withColumn(data(), after, name));
        });
    }

    /** The new formula's column is selected, and its new sliders are starred so that they are in sight. */
    private void addFormula(String edit, BiFunction<Evaluator, CellReference, Values> change) {
        CellReference cell = document.viewModel().selectedCell().orElseThrow();
        Values after = change.apply(document.viewModel().evaluator(), cell);
        document.edit(edit, StarredSettings.withNewSliders(document.preset(), after));
        List<Values> formulas = document.formulas().formulas();
        document.viewModel()
                .select(new CellReference(view, cell.row(), ListParameter.nameOf(formulas.get(formulas.size() - 1))));
    }

    /** It is starred, which gives it a slider on top of the panel, and unlocked for the solver. */
    private void makeSlider(Position cell) {
        Address address = Address.DataCell.of(field, document.values(), cell.row(), cell.column());
        document.edit(
                "make a slider", StarredSettings.with(document.locks().with(List.of(address), false), address, true));
        dialogs.showStatus("The slider is on top of the panel, and the solver may move it");
    }

    private void askName(String title, String present, Consumer<String> use) {
        TextField name = new LineField(present);
        name.setId("new-name");
        name.setPrefColumnCount(24);
        while (dialogs.form(title, name, "OK", name.textProperty().isNotEmpty())
                && !dialogs.attempt(
                        "That name cannot be used",
                        () -> use.accept(name.getText().strip()))) {
            name.selectAll();
        }
    }

    /** Formulas, checks and stars follow the new name. */
    private void rename(Value.DataTable renamed) {
        document.rename("rename", field.list(), document.settings(), Map.of(field, renamed));
    }

    private MenuItem attempt(String text, Runnable action) {
        return Controls.item(text, () -> dialogs.attempt("Nothing was changed", action));
    }

    private void edit(String name, Value.DataTable changed) {
        document.edit(name, document.settings().with(field, changed));
    }
}
