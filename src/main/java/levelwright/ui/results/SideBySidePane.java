package levelwright.ui.results;

import java.util.Optional;
import levelwright.analysis.compare.Comparison;
import levelwright.analysis.compare.DifferenceMerger;
import levelwright.analysis.compare.SettingDifference;
import levelwright.chart.render.Palette;
import levelwright.ruleset.Settings;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.SideBySideModel;
import levelwright.ui.document.ViewResult;
import levelwright.ui.plot.CurveDragHandler;

/** A document beside other presets: what differs, their figures, their curves, and where the numbers moved most. */
final class SideBySidePane extends ResultsLayout {
    private final DocumentViewModel viewModel;
    private final SideBySideModel state;
    private final SideBySideBar bar;
    private final ChangesPanel largest = new ChangesPanel();
    private final DifferencesTable differences;

    SideBySidePane(BaselineMenuItems baselines, Dialogs dialogs, Document document, CurveDragHandler dragHandler) {
        super(document.viewModel(), dragHandler);
        bar = new SideBySideBar(baselines, dialogs, document);
        setParts(largest, bar);
        viewModel = document.viewModel();
        state = viewModel.sideBySide();
        differences = new DifferencesTable(Optional.of((difference, side) ->
                dialogs.attempt("That value cannot be taken", () -> take(document, difference, side))));
    }

    private void take(Document document, SettingDifference difference, int side) {
        Settings other = state.others().get(side - 1).preset().settings();
        document.edit(
                "take " + difference.label(), DifferenceMerger.merge(document.settings(), difference, other, side));
    }

    @Override
    void refresh(ViewResult result, Palette palette, boolean holdScales) {
        Optional<Comparison> comparison = result.request().comparison();
        bar.refresh(comparison);
        Optional<CellReference> cell = Optional.empty();
        if (comparison.orElseThrow().isOfOneRuleset()) {
            showDifferences(result, comparison.get(), palette, holdScales);
            cell = result.shownCell();
        } else {
            showAlone(result.figures().orElseThrow(), palette, holdScales);
            largest.showMessage(
                    "Different rulesets",
                    "These presets share no settings, so they are compared on their pacing: the hours to each share of their levels.",
                    0);
        }
        showCharts(result.charts(), cell, palette, holdScales);
    }

    @Override
    void selected(Table table, Position cell) {
        if (table.shading().isChange()) {
            viewModel.select(table.reference(viewModel.view().id(), cell));
        }
    }

    private void showDifferences(ViewResult result, Comparison comparison, Palette palette, boolean holdScales) {
        Table changes = result.shown();
        switch (state.part()) {
            case SETTINGS -> {
                differences.show(comparison);
                showInstead(differences);
            }
            case HEADLINES -> showAlone(result.figures().orElseThrow(), palette, holdScales);
            case CHANGES ->
                showTable("changes " + viewModel.view().id(), changes, result.selection(), palette, holdScales);
        }
        largest.show(changes, comparison.presets().get(state.against() + 1).name(), at -> {
            state.show(SideBySideModel.Part.CHANGES, state.mode(), state.against());
            selected(changes, at);
        });
    }

    /** A table that is no view's keeps its own selection. */
    private void showAlone(Table table, Palette palette, boolean holdScales) {
        showTable(
                "compared " + table.key().id(),
                table,
                grid().selection()
                        .map(block -> grid().arranged().inSource(block.focus()))
                        .filter(cell -> grid().table().key().equals(table.key()))
                        .or(() -> Optional.of(new Position(0, 0))),
                palette,
                holdScales);
    }
}
