package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.layout.StackPane;
import levelwright.chart.render.Palette;
import levelwright.parameter.Address;
import levelwright.ruleset.View;
import levelwright.table.CellRange;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.grid.CellSelection;
import levelwright.ui.tuning.TuningActions;

/** One view's table, charts and explanation together. */
final class ViewPane extends ResultsLayout {
    private final DocumentViewModel viewModel;
    private final CaptionBar caption;
    private final ExplanationPanel explanation;

    private final NoEffectBar noEffect;
    private String lastGood = "";

    ViewPane(Document document, TuningActions tuning, Consumer<Address> showSetting) {
        this(document, tuning, showSetting, new StackPane(), new ExplanationPanel());
    }

    private ViewPane(
            Document document,
            TuningActions tuning,
            Consumer<Address> showSetting,
            StackPane top,
            ExplanationPanel explanation) {
        super(top, explanation, document.viewModel()::select, tuning.dragSolver());
        viewModel = document.viewModel();
        caption = new CaptionBar(document, tuning);
        noEffect = new NoEffectBar(document, grid(), showSetting);
        top.getChildren().addAll(caption, noEffect);

        grid().setContextMenuItems(() -> selectedCells()
                .map(cells ->
                        tuning.menu(cells.toString(), viewModel.selectedCell().orElseThrow()))
                .orElse(List.of()));
        grid().setEditHandler(() -> viewModel
                .selectedCell()
                .filter(cell -> viewModel.changeMode().isEmpty())
                .map(tuning::editHandler));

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
        noEffect.refresh();
    }

    void dispose() {
        noEffect.cancel();
    }

    /** A table of changes may have cells that the view has not, so there only the focused one counts. */
    Optional<CellRange> selectedCells() {
        Table table = viewModel.evaluator().table(viewModel.view());
        return grid().selection()
                .filter(block -> grid().table().equals(table))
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
