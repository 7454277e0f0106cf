package levelwright.ui.settings;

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
import levelwright.charts.Palette;
import levelwright.files.TableCsv;
import levelwright.files.sheets.BlockImport;
import levelwright.files.sheets.DelimitedText;
import levelwright.model.Address;
import levelwright.model.BadInputException;
import levelwright.model.Cell;
import levelwright.model.Column;
import levelwright.model.Format;
import levelwright.model.GridParameter;
import levelwright.model.Group;
import levelwright.model.NumberReader;
import levelwright.model.Position;
import levelwright.model.Scalar;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.TextParameter;
import levelwright.model.Value;
import levelwright.ui.grid.Grid;
import levelwright.ui.grid.Typing;
import levelwright.ui.look.Clips;
import levelwright.ui.look.Parts;
import levelwright.ui.state.BlockEdits;
import levelwright.ui.state.Document;

/** A data table: its numbers, a slider for the selected one, the names of its row and column, and pasting. */
final class DataEditor extends VBox implements Item {
    private static final Group NAMES = new Group("", "");

    private final DocumentSlot slot;
    private final GridParameter parameter;

    private final Grid grid = new Grid(block -> select(block.focus()));
    private final VBox fields = new VBox();
    private final Label message = Parts.paragraph("", "faint");
    private List<SettingRow> rows = List.of();
    private Value.Block shown = Value.Block.EMPTY;
    private Position selected = new Position(0, 0);

    DataEditor(DocumentSlot slot, GridParameter parameter) {
        this.slot = slot;
        this.parameter = parameter;
        grid.setId("data");
        grid.typeInto(() -> Optional.of(new Typing(
                "",
                text -> edit(
                        block -> block.with(selected.row(), selected.column(), NumberReader.readStorable(text))))));
        MenuButton shape = Parts.menu(() -> List.of(
                Parts.item("Add a row", () -> edit(BlockEdits::withRow)),
                Parts.item("Add a column", () -> edit(BlockEdits::withColumn)),
                new SeparatorMenuItem(),
                Parts.item(
                        "Remove the selected row", () -> edit(block -> BlockEdits.withoutRow(block, selected.row()))),
                Parts.item(
                        "Remove the selected column",
                        () -> edit(block -> BlockEdits.withoutColumn(block, selected.column()))),
                new SeparatorMenuItem(),
                Parts.item(
                        "Copy the whole table",
                        () -> Clips.copy(
                                TableCsv.clipboard(Grid.usesDecimalComma()).text(grid.table())))));
        shape.setText("Rows, columns");
        Button paste = Parts.button("Paste a table", this::paste, Styles.SMALL);
        paste.setId("paste-data");
        getChildren().addAll(Parts.column("list-head", Parts.row("list-buttons", paste, shape), message, grid), fields);

        retarget();
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        Value.Block now = (Value.Block) slot.value();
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
        shown = (Value.Block) slot.value();
        Parts.show(grid, !shown.rows().isEmpty());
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
    public void filter(Search search) {}

    private void select(Position cell) {
        selected = cell;
        Document document = slot.document();
        rows = List.of();
        if (!shown.rows().isEmpty()) {
            Address number =
                    Address.InGrid.of(slot.address().get(), document.settings().values(), cell.row(), cell.column());
            rows = Stream.<Slot>of(
                            new DocumentSlot(document, number.parameter(), () -> number),
                            new NameSlot(
                                    "row",
                                    "Its row's name",
                                    shown.rowNames().get(cell.row()),
                                    name -> BlockEdits.withRowName(shown, cell.row(), name)),
                            new NameSlot(
                                    "column",
                                    "Its column's name",
                                    shown.columns().get(cell.column()),
                                    name -> BlockEdits.withColumnName(shown, cell.column(), name)))
                    .map(each -> new SettingRow(each, false, List.of()))
                    .toList();
        }
        fields.getChildren().setAll(rows);
    }

    private void paste() {
        edit(old -> {
            BlockImport pasted = BlockImport.of(DelimitedText.read(Clips.text()), parameter);
            say(pasted.notes().stream().map(Parts::sentence).collect(joining(" ")), false);
            return pasted.block();
        });
    }

    private void edit(UnaryOperator<Value.Block> change) {
        try {
            say("", false);
            slot.set(change.apply(shown));
        } catch (BadInputException e) {
            say(Parts.sentence(e.reason()), true);
        }
    }

    private void say(String text, boolean complaint) {
        Parts.say(message, text);
        Parts.tone(message, complaint);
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

    private final class NameSlot implements Slot {
        private final TextParameter name;
        private final Function<String, Value.Block> renamed;
        private Value value;

        NameSlot(String id, String label, String present, Function<String, Value.Block> renamed) {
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
            slot.set(renamed.apply(name.text(wanted)));
            value = wanted;
        }
    }
}
