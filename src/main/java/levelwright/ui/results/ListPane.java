package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.chart.render.Palette;
import levelwright.core.Numbers;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.ListEdits;
import levelwright.ui.document.ViewResult;
import levelwright.ui.editing.DataFileEvent;
import levelwright.ui.editing.EditableList;
import levelwright.ui.editing.GridEdits;
import levelwright.ui.plot.CurveDragHandler;
import levelwright.ui.settings.list.MatrixEditor;
import levelwright.ui.settings.list.MatrixSelection;

/** One list to edit, with the charts of the view that was in sight. It is a table, or a matrix if all its fields are sliders. */
final class ListPane extends ResultsLayout {
    private final Dialogs dialogs;
    private final Document document;
    private final EditableList list;
    private final ListEdits entries;
    private final GridEdits edits;
    private final Label summary = Controls.growing(Controls.label("", "faint"));
    private final VBox help = Controls.column("why-head");
    private final List<Runnable> enablers = new ArrayList<>();
    private final MatrixSelection cell;
    private final Node helpPanel = Controls.column("why", Controls.growing(Controls.scrolling(help)));
    private final HBox caption;
    private final List<Node> forTheTable = new ArrayList<>(List.of(summary));
    private Optional<MatrixEditor> matrix = Optional.empty();
    private Optional<Node> matrixScroller = Optional.empty();
    private int column;
    private Settings shown;
    private Table table;

    ListPane(Dialogs dialogs, Document document, ListParameter parameter, CurveDragHandler dragHandler) {
        super(document.viewModel(), dragHandler);
        this.dialogs = dialogs;
        this.document = document;
        list = new EditableList(document, parameter);
        entries = list.edits();
        shown = document.settings();
        table = list.table();
        edits = new GridEdits(dialogs, grid(), list);
        GridEdits.listenTo(dialogs, grid(), () -> Optional.of(edits));
        grid().setEditHandler(edits::editHandler);
        grid().setContextMenuItems(this::menu);
        summary.setMaxWidth(Double.MAX_VALUE);
        Button back = Controls.button(
                "Back to the results",
                () -> document.viewModel().editList(Optional.empty()),
                Styles.SMALL,
                Styles.ACCENT);
        back.setId("close-list");
        Label title = Controls.fullWidth(Controls.label(parameter.label(), "heading"));
        cell = new MatrixSelection(entries);
        HBox buttons = Controls.fullWidth(buttons());
        caption = Controls.row("caption-bar", title, summary, buttons, back);
        if (MatrixEditor.suits(parameter)) {
            CheckBox asTable = Controls.fullWidth(new CheckBox("As a table"));
            asTable.setId("as-table");
            asTable.setOnAction(event -> {
                showAsMatrix(!asTable.isSelected());
                document.viewModel().changed();
            });
            caption.getChildren().addAll(3, List.of(asTable, Controls.spacer()));
        }
        showAsMatrix(MatrixEditor.suits(parameter));
    }

    private void showAsMatrix(boolean wanted) {
        matrix = wanted ? Optional.of(MatrixEditor.ofAllFields(document, list())) : Optional.empty();
        matrixScroller = matrix.map(Controls::scrolling);
        forTheTable.forEach(node -> Controls.setShown(node, !wanted));
        putChartsBeside(wanted);
        setParts(wanted ? Controls.column("matrix-aside", cell) : helpPanel, caption);
    }

    /** The table, or the selected cell of the matrix. */
    @Override
    void focus() {
        matrix.ifPresentOrElse(MatrixEditor::focusSelected, super::focus);
    }

    ListParameter list() {
        return list.list();
    }

    private HBox buttons() {
        BooleanSupplier any = () -> grid().selection().isPresent();
        if (!list.canResize()) {
            return Controls.row("list-buttons", button("Put back", any, edits::removeRows));
        }
        Button add = button("Add", () -> true, this::add);
        add.setText("Add " + list().noun());
        List<Node> more = List.of(
                button(
                        "Up",
                        () -> any.getAsBoolean() && entries.selected() > 0,
                        () -> entries.move(entries.selected(), -1)),
                button(
                        "Down",
                        () -> any.getAsBoolean() && entries.selected() < list.rowCount() - 1,
                        () -> entries.move(entries.selected(), 1)),
                GridEdits.button(this::menu));
        forTheTable.addAll(more);
        HBox row = Controls.row(
                "list-buttons", add, button("Copy", any, this::copy), button("Remove", any, edits::removeRows));
        row.getChildren().addAll(more);
        return row;
    }

    private Button button(String text, BooleanSupplier enabled, Runnable edit) {
        Button button = editButton(dialogs, text, edit);
        enablers.add(() -> button.setDisable(!enabled.getAsBoolean()));
        return button;
    }

    /** The new entry's name is selected, as the first thing to type. If the entry is a table, that is the view to go back to. */
    private void add() {
        List<View> before = document.settings().views();
        list.addRow(list() instanceof SequenceList ? entries.selected() : list.rowCount() - 1);
        column = 0;
        if (!entries.isOfFormulas()) {
            document.viewModel().showAddedView(before);
            entries.open();
        }
        focusName();
    }

    private void copy() {
        entries.copy(entries.selected());
        focusName();
    }

    private void focusName() {
        matrix.ifPresent(open -> {
            cell.show(open.selectedField());
            cell.focusName();
        });
    }

    private List<MenuItem> menu() {
        List<MenuItem> items = new ArrayList<>(edits.items());
        if (list.canImport()) {
            items.add(new SeparatorMenuItem());
            items.add(DataFileEvent.Action.PASTE_ROWS.item(this));
            items.add(DataFileEvent.Action.IMPORT_ROWS.item(this));
        }
        return items;
    }

    @Override
    void refresh(ViewResult result, Palette palette, boolean holdScales) {
        if (!document.settings().equals(shown)) {
            shown = document.settings();
            table = list.table();
        }
        summary.setText(Numbers.count(list.rowCount(), "row", "rows")
                + (list.canResize() ? ". Type over a cell, or paste a block." : "."));
        column = Math.min(column, table.columns().size() - 1);
        Optional<Position> focus =
                Optional.of(new Position(entries.selected(), column)).filter(cell -> cell.row() >= 0);
        showTable("list " + list().id(), table, focus, palette, holdScales);
        matrixScroller.ifPresent(this::showInstead);
        matrix.ifPresent(open -> {
            open.refresh();
            cell.show(open.selectedField());
        });
        // Beside a matrix there is room for one chart.
        showCharts(
                result.charts().stream().limit(matrix.isPresent() ? 1 : 2).toList(),
                Optional.empty(),
                palette,
                holdScales);
        enablers.forEach(Runnable::run);
        showHelp();
    }

    @Override
    void selected(Table shownTable, Position cell) {
        Position focus = grid().arranged().inSource(cell);
        column = focus.column();
        entries.select(focus.row());
        enablers.forEach(Runnable::run);
        showHelp();
    }

    private void showHelp() {
        if (!list.canResize()) {
            help.getChildren()
                    .setAll(Controls.paragraph(
                            "Select some rows and press Put back, to give those cells your file's values again."));
            return;
        }
        Scalar field = list.fields().get(Math.min(column, list.typedColumns() - 1));
        help.getChildren()
                .setAll(
                        Controls.paragraph(field.label(), "heading", "why-question"),
                        Controls.paragraph(field.info().help()),
                        Controls.paragraph(Controls.sentence("You can type " + field.legalValues()), "faint"));
        if (entries.selected() < 0) {
            return;
        }
        if (field instanceof ChoiceParameter choice) {
            help.getChildren()
                    .add(Controls.menu(
                            "Choose",
                            choice.options(),
                            ChoiceParameter.Option::label,
                            option -> edits.editHandler()
                                    .ifPresent(cell -> cell.enter().accept(option.id()))));
        }
        String mistake = list.mistakeOf(entries.selected());
        if (!mistake.isEmpty()) {
            help.getChildren().add(Controls.paragraph(mistake, "error-text"));
        }
    }
}
