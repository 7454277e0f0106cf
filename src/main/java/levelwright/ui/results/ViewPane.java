package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import levelwright.chart.render.Palette;
import levelwright.parameter.Address;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.table.CellRange;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.grid.CellSelection;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.sheet.FormulaBar;
import levelwright.ui.sheet.SheetEdits;
import levelwright.ui.tuning.TuningActions;

/** One view's table, charts and explanation together. */
final class ViewPane extends ResultsLayout {
    private final DocumentViewModel viewModel;
    private final CaptionBar caption;
    private final ExplanationPanel explanation;

    private final NoEffectBar noEffect;
    private final Supplier<Optional<SheetEdits>> sheetEdits;
    private final Optional<FormulaBar> formulaBar;
    private String lastGood = "";

    ViewPane(Prompts prompts, Document document, TuningActions tuning, Consumer<Address> showSetting) {
        this(prompts, document, tuning, showSetting, new VBox(), new ExplanationPanel());
    }

    private ViewPane(
            Prompts prompts,
            Document document,
            TuningActions tuning,
            Consumer<Address> showSetting,
            VBox top,
            ExplanationPanel explanation) {
        super(top, explanation, document.viewModel()::select, tuning.dragSolver());
        viewModel = document.viewModel();
        caption = new CaptionBar(document, tuning);
        noEffect = new NoEffectBar(document, grid(), showSetting);
        top.getChildren().add(new StackPane(caption, noEffect));
        sheetEdits = () -> SheetEdits.of(prompts, document);
        formulaBar = document.preset()
                .ruleset()
                .capability(SheetEditing.class)
                .map(editing -> new FormulaBar(grid()::requestFocus));
        formulaBar.ifPresent(bar -> {
            top.getChildren().add(bar);
            bar.listenTo(grid());
        });

        grid().setContextMenuItems(() -> selectedCells()
                .map(cells -> Stream.concat(
                                sheetEdits.get().stream().flatMap(sheet -> sheet.menu(cells).stream()),
                                tuning
                                        .menu(
                                                cells.toString(),
                                                viewModel.selectedCell().orElseThrow())
                                        .stream())
                        .toList())
                .orElse(List.of()));
        grid().setEditHandler(() -> viewModel
                .selectedCell()
                .filter(cell -> viewModel.changeMode().isEmpty())
                .map(cell -> sheetEdits
                        .get()
                        .map(sheet ->
                                sheet.editHandler(cell, tuning.editHandler(cell).enter()))
                        .orElseGet(() -> tuning.editHandler(cell))));

        this.explanation = explanation;
    }

    @Override
    void refresh(Palette palette, boolean holdScales) {
        View view = viewModel.view();
        Table table = viewModel.table(view);
        boolean broken = !viewModel.evaluator().table(view).error().isEmpty();
        caption.refresh();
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
        Optional<Position> selected = viewModel.selection(table);
        showTable(table, selected, palette, holdScales);
        showCharts(viewModel.charts(), selected.map(at -> table.reference(view.id(), at)), palette, holdScales);
        explanation.show(table, selected);
        formulaBar.ifPresent(bar -> bar.show(sheetEdits.get(), selectedCells(), viewModel.selectedCell()));
        noEffect.refresh();
    }

    void dispose() {
        noEffect.cancel();
    }

    /** A table of changes may have cells that the view has not, so there only the focused one counts. */
    Optional<CellRange> selectedCells() {
        Table table = viewModel.evaluator().table(viewModel.view());
        return grid().selection()
                .filter(block -> grid().table().isSameAs(table))
                .or(() -> viewModel.selection(table).map(CellSelection::of))
                .filter(block -> !table.rows().isEmpty() && table.error().isEmpty())
                .map(block -> new CellRange(viewModel.view().id(), table, block.first(), block.last()));
    }

    @Override
    void selected(Table table, Position cell) {
        explanation.leaveSteps();
        viewModel.select(table.reference(viewModel.view().id(), cell));
    }
}
