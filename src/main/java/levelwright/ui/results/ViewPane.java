package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import levelwright.chart.render.Palette;
import levelwright.parameter.Address;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.SimulationEdits;
import levelwright.ui.document.ViewResult;
import levelwright.ui.editing.BlockScale;
import levelwright.ui.editing.DataTableButtons;
import levelwright.ui.editing.EditableData;
import levelwright.ui.editing.EditableSheet;
import levelwright.ui.editing.EditableTable;
import levelwright.ui.editing.FormulaBar;
import levelwright.ui.editing.GridEdits;
import levelwright.ui.editing.NumberGrip;
import levelwright.ui.editing.SheetMargin;
import levelwright.ui.grid.CellEditHandler;
import levelwright.ui.tuning.TuningActions;

/** One view's table, charts and explanation together. */
final class ViewPane extends ResultsLayout {
    private final Dialogs dialogs;
    private final Document document;
    private final TuningActions tuning;
    private final DocumentViewModel viewModel;
    private final CaptionBar caption;
    private final ExplanationPanel explanation = new ExplanationPanel();

    private final NoEffectBar noEffect;
    private final Optional<FormulaBar> formulaBar;
    private final SheetMargin margin;
    private final Node editButton;
    private final Node dataButtons;
    private final Node simulationButton;
    private final BlockScale blockScale;
    private String lastGood = "";

    ViewPane(Dialogs dialogs, Document document, TuningActions tuning, Consumer<Address> showSetting) {
        super(document.viewModel(), tuning.dragSolver());
        this.dialogs = dialogs;
        this.document = document;
        this.tuning = tuning;

        viewModel = document.viewModel();
        tuning.followSelection(this::selectedCells);
        margin = new SheetMargin(document.preset().ruleset().capability(SheetEditing.class));
        editButton = GridEdits.button(() -> edits().map(GridEdits::items).orElse(List.of()));
        dataButtons = new DataTableButtons(this::data);
        SimulationEdits simulations = SimulationEdits.of(document);
        simulationButton =
                Controls.button("Edit the simulation", () -> simulations.open(simulations.inSight()), Styles.SMALL);
        simulationButton.setId("edit-simulation");
        caption = new CaptionBar(document, tuning, simulationButton, editButton, dataButtons);
        noEffect = new NoEffectBar(document, grid(), showSetting);
        VBox top = new VBox(new StackPane(caption, noEffect));
        setParts(explanation, top);
        formulaBar = document.preset()
                .ruleset()
                .capability(SheetEditing.class)
                .map(editing -> new FormulaBar(grid()::requestFocus));
        formulaBar.ifPresent(bar -> {
            top.getChildren().add(bar);
            bar.listenTo(grid());
        });
        GridEdits.listenTo(dialogs, grid(), this::edits);
        NumberGrip.attach(dialogs, document, grid(), this::edits);
        blockScale = new BlockScale(dialogs, document, this::edits);
        arrangedGrid().addTool(blockScale);
        grid().setOnRowNameDoubleClick(row -> data().ifPresent(table -> table.renameRow(row)));
        grid().setContextMenuItems(this::menu);
        grid().setEditHandler(this::editHandler);
    }

    private Optional<EditableData> data() {
        return EditableData.inSight(dialogs, document);
    }

    private Optional<EditableSheet> sheet() {
        return EditableSheet.inSight(dialogs, document, margin);
    }

    /** Empty while the grid shows computed values, or changes from a baseline. */
    private Optional<GridEdits> edits() {
        if (viewModel.changeMode().isPresent() || viewModel.result().isEmpty()) {
            return Optional.empty();
        }
        return data().<EditableTable>map(table -> table)
                .or(this::sheet)
                .map(table -> new GridEdits(dialogs, grid(), table));
    }

    /** A cell that holds what was typed takes new text. For any other, a typed number is a target. */
    private Optional<CellEditHandler> editHandler() {
        Optional<CellReference> cell = viewModel.selectedCell();
        if (cell.isEmpty() || viewModel.changeMode().isPresent()) {
            return edits().flatMap(GridEdits::editHandler);
        }
        CellEditHandler target = tuning.editHandler(cell.get());
        Optional<EditableSheet> sheet = sheet();
        if (sheet.isPresent()) {
            Position place = sheet.get().table().locate(cell.get());
            if (sheet.get().isFormula(place)) {
                return Optional.of(sheet.get().formulaEditHandler(place, target.enter()));
            }
        }
        return Optional.of(edits().flatMap(GridEdits::editHandler).orElse(target));
    }

    @Override
    void refresh(ViewResult result, Palette palette, boolean holdScales) {
        View view = result.view();
        boolean broken = !result.table().error().isEmpty();
        caption.refresh(result.table());
        Controls.setShown(editButton, edits().isPresent());
        Controls.setShown(simulationButton, SimulationEdits.of(document).inSight() >= 0);
        Controls.setShown(dataButtons, data().isPresent());
        dim(broken);
        if (!view.id().equals(lastGood)) {
            // An open cell editor belongs to the previous view.
            grid().cancelEdit();
        }
        // While a formula is being typed, the last good table says more than a page of errors.
        if (broken && view.id().equals(lastGood)) {
            repaint(palette);
            return;
        }
        lastGood = broken ? "" : view.id();
        Table shown = result.shown().isSameAs(result.table()) ? margin.around(result) : result.shown();
        Optional<Position> selection = result.selectionIn(shown);
        showTable(view.id(), shown, selection, palette, holdScales);
        boolean noCurves = view.isSheet()
                && result.charts().stream().allMatch(chart -> chart.curves().isEmpty());
        showCharts(
                noCurves ? List.of() : result.charts(),
                selection.map(place -> shown.reference(view.id(), place)),
                palette,
                holdScales);
        setShare(noCurves ? Share.SHEET_ALONE : view.isSheet() ? Share.SHEET : Share.TABLE);
        blockScale.refresh();

        explanation.show(shown, selection);
        formulaBar.ifPresent(bar -> bar.show(sheet(), selectedCells(), result.selectionIn(margin.around(result))));
        noEffect.refresh();
    }

    private List<MenuItem> menu() {
        List<MenuItem> items = new ArrayList<>();
        edits().ifPresent(present ->
                items.add(new Menu("Edit", null, present.items().toArray(MenuItem[]::new))));
        selectedCells().ifPresent(cells -> {
            sheet().ifPresent(sheet -> items.addAll(sheet.menu(cells)));
            viewModel.selectedCell().ifPresent(cell -> items.addAll(tuning.menu(cells.toString(), cell)));
        });
        return items;
    }

    void dispose() {
        noEffect.cancel();
        // The actions outlast this pane, and would keep its table in memory.
        tuning.followSelection(Optional::empty);
    }

    /** A table of changes may have cells that the view has not, so there only the focused one counts. */
    Optional<CellRange> selectedCells() {
        Optional<Table> valid = viewModel
                .result()
                .map(ViewResult::table)
                .filter(table -> table.error().isEmpty());
        if (valid.isEmpty()) {
            return Optional.empty();
        }
        Table table = valid.get();
        String view = viewModel.view().id();
        if (grid().selection().isPresent()
                && grid().arranged()
                        .source()
                        .isSameAs(margin.around(viewModel.result().orElseThrow()))) {
            // What lies in a sheet's margin is left out.
            CellRange block = grid().range(view, grid().selection().orElseThrow());
            Position last = new Position(
                    Math.min(block.last().row(), table.rows().size() - 1),
                    Math.min(block.last().column(), table.columns().size() - 1));
            return block.first().row() > last.row() || block.first().column() > last.column()
                    ? Optional.empty()
                    : Optional.of(new CellRange(view, table, block.first(), last));
        }
        return viewModel.selectedCell().map(table::locate).map(cell -> new CellRange(view, table, cell, cell));
    }

    @Override
    void selected(Table table, Position cell) {
        explanation.leaveSteps();
        viewModel.select(table.reference(viewModel.view().id(), cell));
    }
}
