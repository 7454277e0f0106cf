package levelwright.ui.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.event.Event;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import levelwright.chart.render.Palette;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.ruleset.capability.SimulationEditing;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.SimulationEdits;
import levelwright.ui.document.ViewResult;
import levelwright.ui.editing.EditableSublist;
import levelwright.ui.editing.GridEdits;
import levelwright.ui.formula.SimulationBar;
import levelwright.ui.plot.CurveDragHandler;

/** One simulation to edit, as a small grid of its values. Its results follow beside them, and in the chart, as the designer types. */
final class SimulationPane extends ResultsLayout {
    private static final Mark MISTAKE = new Mark("has a mistake", Mark.Shape.OUTLINE);
    private static final Column MEAN = new Column("mean", "Ends at", "on average", Format.AS_NEEDED);

    private final Dialogs dialogs;
    private final Document document;
    private final SimulationEdits simulations;
    private final SimulationBar bar;
    private final ExplanationPanel explanation = new ExplanationPanel();
    private final Label elsewhere = Controls.paragraph(
            "This simulation reads an axis of a table, or the values of another simulation. So its results are in the tables that read it, with a formula such as MEAN(name.turns). The chart is of the tab that was in sight.",
            "faint");
    private final Button up;
    private final Button down;
    private Position focus;
    private int shown = -1;

    SimulationPane(Dialogs dialogs, Document document, CurveDragHandler dragHandler) {
        super(document.viewModel(), dragHandler);
        this.dialogs = dialogs;
        this.document = document;
        simulations = SimulationEdits.of(document);
        focus = new Position(values().rowCount() - 1, values().typedColumns() - 1);
        up = editButton(dialogs, "Up", () -> move(-1));
        down = editButton(dialogs, "Down", () -> move(1));
        bar = new SimulationBar(
                simulations,
                grid()::requestFocus,
                editButton(dialogs, "Add a value", this::add),
                editButton(dialogs, "Remove", () -> edits().removeRows()),
                up,
                down,
                GridEdits.button(() -> edits().items()));
        GridEdits.listenTo(dialogs, grid(), () -> Optional.of(edits()));
        grid().setEditHandler(() -> edits().editHandler());
        grid().setContextMenuItems(() -> edits().items());
        // A formula needs more room and more help than a cell has.
        grid().addEventFilter(
                        KeyEvent.KEY_TYPED,
                        event -> sendToBar(
                                event,
                                Controls.startsText(event) || Controls.startsNumber(event),
                                event.getCharacter()));
        grid().addEventFilter(KeyEvent.KEY_PRESSED, event -> sendToBar(event, event.getCode() == KeyCode.F2, ""));
        grid().addEventFilter(MouseEvent.MOUSE_CLICKED, event -> sendToBar(event, event.getClickCount() == 2, ""));
        putChartsBeside(true);
        setDividerPositions(0.64);
        explanation.prefHeightProperty().bind(heightProperty().multiply(0.45));
        setParts(Controls.column("simulation-aside", explanation, elsewhere), bar);
    }

    /** The grid and the bar can be used meanwhile. */
    @Override
    void setLoading(boolean loading) {
        fade(getItems().get(1), loading);
        if (loading && simulations.entries().selected() >= 0) {
            showValues(Optional.empty(), grid().palette(), true);
        }
    }

    boolean shows(Address.Field cause) {
        return cause.list().equals(simulations.editing().list())
                && cause.index() == simulations.entries().selected();
    }

    private void sendToBar(Event event, boolean startsEdit, String typed) {
        if (startsEdit && grid().isFocused() && focus.column() < values().typedColumns() && bar.begin(typed)) {
            event.consume();
        }
    }

    private EditableSublist values() {
        SimulationEditing editing = simulations.editing();
        return new EditableSublist(
                document,
                new Address.Field(editing.list(), simulations.entries().selected(), editing.values()),
                editing.values());
    }

    private GridEdits edits() {
        return new GridEdits(dialogs, grid(), values());
    }

    /** Its name is selected, as the first thing to type. */
    private void add() {
        int after = Math.min(focus.row(), values().rowCount() - 1);
        focus = new Position(after + 1, 0);
        values().addRow(after);
    }

    private void move(int step) {
        focus = new Position(focus.row() + step, focus.column());
        values().move(focus.row() - step, step);
    }

    @Override
    void refresh(ViewResult result, Palette palette, boolean holdScales) {
        boolean ownView = simulations.inSight() == simulations.entries().selected();
        showValues(
                Optional.of(result.table())
                        .filter(table -> ownView && table.error().isEmpty()),
                palette,
                holdScales);
        // While a formula is half typed, the last good chart says more than none.
        if (result.table().error().isEmpty() || shown != simulations.entries().selected()) {
            showCharts(result.charts().stream().limit(1).toList(), Optional.empty(), palette, holdScales);
            explanation.show(result.shown(), result.selection());
        }
        shown = simulations.entries().selected();
        dimCharts(!result.table().error().isEmpty());
        Controls.setShown(explanation, ownView);
        Controls.setShown(elsewhere, !ownView);
    }

    private void showValues(Optional<Table> results, Palette palette, boolean holdScales) {
        EditableSublist values = values();
        Table table = table(values, results);
        focus = new Position(
                Math.max(0, Math.min(focus.row(), values.rowCount() - 1)),
                Math.min(focus.column(), table.columns().size() - 1));
        showTable("simulation", table, Optional.of(focus).filter(cell -> values.rowCount() > 0), palette, holdScales);
        showFocus();
    }

    private Table table(EditableSublist values, Optional<Table> results) {
        List<Column> columns = new ArrayList<>();
        values.fields().forEach(field -> columns.add(new Column(field.id(), field.label(), "", Format.TEXT)));
        boolean hasResults = simulations.inSight() == simulations.entries().selected();
        columns.addAll(hasResults ? List.of(MEAN) : List.of());
        Set<String> mistaken =
                simulations.entries().problems(simulations.entries().selected()).keySet();
        return Table.numbered(
                new Column("position", "#", "", Format.WHOLE),
                1,
                values.rowCount(),
                columns,
                Shading.NONE,
                position -> {
                    List<Cell> cells = new ArrayList<>();
                    for (int column = 0; column < values.typedColumns(); column++) {
                        Position at = new Position(position - 1, column);
                        String text = values.entry(at).replaceAll("\\s+", " ");
                        cells.add(Cell.of(text, List::of)
                                .markedIf(mistaken.contains(values.address(at).field(document.values())), MISTAKE));
                    }
                    if (hasResults) {
                        cells.add(results.flatMap(
                                        table -> meanOf(table, position - 1).map(table::cell))
                                .orElse(Cell.of("", List::of)));
                    }
                    return cells;
                });
    }

    private Optional<Position> meanOf(Table results, int row) {
        return simulations
                .editing()
                .meanOf(results, ListParameter.nameOf(values().entries().get(row)));
    }

    private void showFocus() {
        EditableSublist values = values();
        Position typed = new Position(focus.row(), Math.min(focus.column(), values.typedColumns() - 1));
        bar.refresh(values.rowCount() == 0 ? Optional.empty() : Optional.of(values.address(typed)));
        up.setDisable(focus.row() == 0);
        down.setDisable(focus.row() >= values.rowCount() - 1);
    }

    /** The chart and the explanation follow the selected value. */
    @Override
    void selected(Table table, Position cell) {
        focus = grid().arranged().inSource(cell);
        showFocus();
        document.viewModel()
                .result()
                .filter(result -> simulations.inSight() == simulations.entries().selected())
                .ifPresent(result -> meanOf(result.table(), focus.row()).ifPresent(mean -> {
                    explanation.leaveSteps();
                    document.viewModel()
                            .selectBehindList(
                                    result.table().reference(result.view().id(), mean));
                }));
    }
}
