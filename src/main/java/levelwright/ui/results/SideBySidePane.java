package levelwright.ui.results;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.analysis.compare.Comparison;
import levelwright.analysis.compare.DifferenceMerger;
import levelwright.analysis.compare.SettingDifference;
import levelwright.chart.render.Palette;
import levelwright.core.Names;
import levelwright.ruleset.Settings;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.SideBySideModel;
import levelwright.ui.document.ViewResult;
import levelwright.ui.grid.CellSelection;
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
            showFinding(
                    "Different rulesets",
                    "These presets share no settings, so they are compared on their own checks, and on the hours to each share of their levels.");
        }
        showCharts(result.charts(), cell, palette, holdScales);
    }

    @Override
    void selected(Table table, Position cell) {
        if (table.shading().isChange()) {
            viewModel.select(table.reference(viewModel.view().id(), cell));
        } else {
            state.selectSummaryRow(table.rows().get(cell.row()).key());
        }
    }

    private void showDifferences(ViewResult result, Comparison comparison, Palette palette, boolean holdScales) {
        Table changes = result.shown();
        switch (state.part()) {
            case SETTINGS -> {
                differences.show(comparison);
                showInstead(differences);
            }
            case SUMMARY -> {
                showAlone(result.figures().orElseThrow(), palette, holdScales);
                showFinding(
                        "Checks",
                        "Every preset is tested with the checks of all of them. Click a result to see its reason.");
                return;
            }
            case CHANGES ->
                showTable("changes " + viewModel.view().id(), changes, result.selection(), palette, holdScales);
        }
        largest.show(changes, comparison.presets().get(state.against() + 1).name(), at -> {
            state.show(SideBySideModel.Part.CHANGES, state.mode(), state.against());
            selected(changes, at);
        });
    }

    /** Why the selected check passes or fails; or else why the first failing one does; or else this note. */
    private void showFinding(String title, String note) {
        Table summary = grid().table();
        Stream<Position> failing = IntStream.range(0, summary.rows().size())
                .boxed()
                .flatMap(row ->
                        IntStream.range(0, summary.columns().size()).mapToObj(column -> new Position(row, column)))
                .filter(at -> !summary.cell(at).marks().isEmpty());
        Stream.concat(grid().selection().map(CellSelection::focus).stream(), failing)
                .filter(at -> summary.cell(at).content() instanceof Content.Text
                        && !summary.cell(at).explanation().steps().isEmpty())
                .findFirst()
                .ifPresentOrElse(
                        at -> largest.showMessage(
                                summary.columnAt(at).label() + ": " + Names.fold(summary.show(at.row(), at.column())),
                                summary.rows().get(at.row()).label() + ".\n\n"
                                        + Controls.sentence(summary.cell(at)
                                                .explanation()
                                                .steps()
                                                .get(0)
                                                .working()),
                                0),
                        () -> largest.showMessage(title, note, 0));
    }

    /** A table that is no view's keeps its own selection. */
    private void showAlone(Table table, Palette palette, boolean holdScales) {
        showTable(
                "compared " + table.key().id(),
                table,
                grid().selection()
                        .map(block -> grid().arranged().inSource(block.focus()))
                        .filter(cell -> grid().table().key().equals(table.key()))
                        .or(() -> Optional.of(new Position(0, 0)))
                        .filter(cell -> !table.rows().isEmpty()),
                palette,
                holdScales);
    }
}
