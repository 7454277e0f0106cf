package levelwright.ui.settings.list;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.VBox;
import levelwright.chart.render.Palette;
import levelwright.core.BadInputException;
import levelwright.core.NumberReader;
import levelwright.files.TableCsv;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.DelimitedText;
import levelwright.parameter.Address;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.Group;
import levelwright.parameter.Scalar;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Value;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.DataTableEdits;
import levelwright.ui.document.Document;
import levelwright.ui.grid.CellEditHandler;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.SettingRow;
import levelwright.ui.settings.field.SettingsItem;
import levelwright.ui.settings.field.ValueBinding;

/** A data table: its numbers, a slider for the selected one, the names of its row and column, and pasting. */
final class DataTableEditor extends VBox implements SettingsItem {
    private static final Group NAMES = new Group("", "");

    private final DocumentBinding binding;
    private final DataTableParameter parameter;

    private final TableGrid grid = new TableGrid(block -> select(block.focus()));
    private final VBox fields = new VBox();
    private final Label message = Controls.paragraph("", "faint");
    private List<SettingRow> rows = List.of();
    private Value.DataTable shown = Value.DataTable.EMPTY;
    private Position selected = new Position(0, 0);

    DataTableEditor(DocumentBinding binding, DataTableParameter parameter) {
        this.binding = binding;
        this.parameter = parameter;
        grid.setId("data");
        grid.setEditHandler(() -> Optional.of(new CellEditHandler(
                "",
                text -> edit(dataTable ->
                        dataTable.with(selected.row(), selected.column(), NumberReader.readStorable(text))))));
        MenuButton shape = Controls.menu(() -> List.of(
                Controls.item("Add a row", () -> edit(DataTableEdits::withRow)),
                Controls.item("Add a column", () -> edit(DataTableEdits::withColumn)),
                new SeparatorMenuItem(),
                Controls.item(
                        "Remove the selected row",
                        () -> edit(dataTable -> DataTableEdits.withoutRow(dataTable, selected.row()))),
                Controls.item(
                        "Remove the selected column",
                        () -> edit(dataTable -> DataTableEdits.withoutColumn(dataTable, selected.column()))),
                new SeparatorMenuItem(),
                Controls.item(
                        "Copy the whole table",
                        () -> Clipboards.copy(
                                TableCsv.clipboard(TableGrid.usesDecimalComma()).text(grid.table())))));
        shape.setText("Rows, columns");
        Button paste = Controls.button("Paste a table", this::paste, Styles.SMALL);
        paste.setId("paste-data");
        getChildren()
                .addAll(
                        Controls.column("list-head", Controls.row("list-buttons", paste, shape), message, grid),
                        fields);

        retarget();
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        Value.DataTable now = (Value.DataTable) binding.value();
        if (!now.hasShapeOf(shown)) {
            retarget();
        } else if (!now.equals(shown)) {
            shown = now;
            grid.show(table(), Optional.of(selected), grid.palette(), true);
        }
        rows.forEach(SettingRow::refresh);
    }

    @Override
    public void paint(Palette palette) {
        if (palette != grid.palette()) {
            grid.show(table(), Optional.of(selected).filter(at -> !shown.rows().isEmpty()), palette, false);
        }
    }

    @Override
    public void retarget() {
        shown = (Value.DataTable) binding.value();
        Controls.setShown(grid, !shown.rows().isEmpty());
        grid.setPrefHeight(Math.min(190, 44 + 21 * shown.rows().size()));
        if (shown.rows().isEmpty()) {
            say("Copy a header row and named rows in your spreadsheet, and paste them here.", false);
        }
        select(new Position(
                Math.max(0, Math.min(selected.row(), shown.rows().size() - 1)),
                Math.max(0, Math.min(selected.column(), shown.columns().size() - 1))));
        grid.show(table(), Optional.of(selected).filter(at -> !shown.rows().isEmpty()), grid.palette(), false);
    }

    @Override
    public void filter(SettingFilter filter) {}

    private void select(Position cell) {
        selected = cell;
        Document document = binding.document();
        rows = List.of();
        if (!shown.rows().isEmpty()) {
            Address number = Address.DataCell.of(
                    binding.address().get(), document.settings().values(), cell.row(), cell.column());
            rows = Stream.<ValueBinding>of(
                            new DocumentBinding(document, number.parameter(), () -> number),
                            new NameBinding(
                                    "row",
                                    "Its row's name",
                                    shown.rowNames().get(cell.row()),
                                    name -> DataTableEdits.withRowName(shown, cell.row(), name)),
                            new NameBinding(
                                    "column",
                                    "Its column's name",
                                    shown.columns().get(cell.column()),
                                    name -> DataTableEdits.withColumnName(shown, cell.column(), name)))
                    .map(each -> new SettingRow(each, false, List.of()))
                    .toList();
        }
        fields.getChildren().setAll(rows);
    }

    private void paste() {
        edit(old -> {
            DataTableImport.Result pasted =
                    DataTableImport.guess(DelimitedText.read(Clipboards.text())).read(parameter);
            say(pasted.notes().stream().map(Controls::sentence).collect(joining(" ")), false);
            return pasted.dataTable();
        });
    }

    private void edit(UnaryOperator<Value.DataTable> change) {
        try {
            say("", false);
            binding.set(change.apply(shown));
        } catch (BadInputException e) {
            say(Controls.sentence(e.reason()), true);
        }
    }

    private void say(String text, boolean error) {
        Controls.setTextOrHide(message, text);
        Controls.setErrorStyle(message, error);
    }

    private Table table() {
        List<Column> columns = (shown.columns().isEmpty() ? List.of("") : shown.columns())
                .stream().map(name -> new Column(name, name, "", Format.EXACT)).toList();
        return new Table(
                new Column("name", "", "", Format.TEXT),
                columns,
                shown.rows().stream()
                        .map(row -> new Table.Row(
                                row.name(),
                                row.numbers().stream()
                                        .map(number -> Cell.of(number.toDouble(), List::of))
                                        .toList()))
                        .toList(),
                Shading.NONE);
    }

    private final class NameBinding implements ValueBinding {
        private final TextParameter name;
        private final Function<String, Value.DataTable> renamed;
        private Value value;

        NameBinding(String id, String label, String present, Function<String, Value.DataTable> renamed) {
            name = new TextParameter(
                    NAMES.display(id + "-name", label, "Formulas that use it follow a change."), present);
            value = name.defaultValue();
            this.renamed = renamed;
        }

        @Override
        public Scalar parameter() {
            return name;
        }

        @Override
        public Value value() {
            return value;
        }

        @Override
        public void set(Value wanted) {
            binding.set(renamed.apply(name.text(wanted)));
            value = wanted;
        }
    }
}
