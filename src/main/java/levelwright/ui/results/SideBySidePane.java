package levelwright.ui.results;

import java.util.Optional;
import javafx.scene.control.Label;
import levelwright.analysis.Comparison;
import levelwright.analysis.Pace;
import levelwright.analysis.Taking;
import levelwright.charts.Palette;
import levelwright.model.CellReference;
import levelwright.model.Position;
import levelwright.model.Table;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.grid.Block;
import levelwright.ui.look.Parts;
import levelwright.ui.plot.Puller;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;
import levelwright.ui.state.SideBySide;
import levelwright.ui.state.Viewing;

/** A document beside other presets: what differs, their figures, their curves, and where the numbers moved most. */
final class SideBySidePane extends Stack {
    private final Viewing viewing;
    private final SideBySide state;
    private final SideBySideBar bar;
    private final ChangesPanel largest;
    private final DifferencesTable differences;
    private final Label invitation =
            Parts.label("Add up to five presets, to see how they differ from this one.", "faint");

    SideBySidePane(Desk desk, Dialogs dialogs, Document document, Puller puller) {
        this(desk, document, puller, new SideBySideBar(desk, dialogs, document), new ChangesPanel());
    }

    private SideBySidePane(Desk desk, Document document, Puller puller, SideBySideBar bar, ChangesPanel largest) {
        super(
                bar,
                largest,
                cell -> {
                    if (cell.view().equals(document.viewing().view().id())) {
                        document.viewing().select(cell);
                    }
                },
                puller);
        this.bar = bar;
        this.largest = largest;
        viewing = document.viewing();
        state = viewing.sideBySide();
        differences = new DifferencesTable(Optional.of((difference, side) -> desk.prompts()
                .attempt(
                        "That value cannot be taken",
                        () -> document.edit(
                                "take " + difference.label(),
                                Taking.take(
                                        document.settings(),
                                        difference,
                                        state.others().get(side - 1).preset().settings(),
                                        side)))));
    }

    @Override
    void refresh(Palette palette, boolean holding) {
        Optional<Comparison> comparison = state.comparison();
        bar.refresh(comparison);
        Optional<CellReference> cell = Optional.empty();
        if (comparison.isEmpty()) {
            showInstead(invitation);
            largest.tell("Largest changes", "They are listed here once there is a preset to compare with.", 0);
        } else if (comparison.get().isOfOneRuleset()) {
            cell = showDifferences(comparison.get(), palette, holding);
        } else {
            showAlone(new Pace(comparison.get().sides()).table(), palette, holding);
            largest.tell(
                    "Different rulesets",
                    "These presets share no settings, so they are compared on their pacing: the hours to each share of their levels.",
                    0);
        }
        showCharts(viewing.charts(), cell, palette, holding);
    }

    @Override
    void selected(Table table, Position cell) {
        if (table.shading().isChange()) {
            viewing.select(table.reference(viewing.view().id(), cell));
        }
    }

    private Optional<CellReference> showDifferences(Comparison comparison, Palette palette, boolean holding) {
        Table changes = state.changes();
        Optional<Position> selected = viewing.selection(changes);
        switch (state.part()) {
            case SETTINGS -> {
                differences.show(comparison);
                showInstead(differences);
            }
            case HEADLINES -> showAlone(comparison.headlines(), palette, holding);
            case CHANGES -> showTable(changes, selected, palette, holding);
        }
        largest.show(changes, comparison.sides().get(state.against() + 1).name(), at -> {
            state.show(SideBySide.Part.CHANGES, state.way(), state.against());
            selected(changes, at);
        });
        return selected.map(at -> changes.reference(viewing.view().id(), at));
    }

    /** A table that is no view's keeps its own selection. */
    private void showAlone(Table table, Palette palette, boolean holding) {
        showTable(
                table,
                grid().selection()
                        .map(Block::focus)
                        .filter(cell -> grid().table().key().equals(table.key()))
                        .or(() -> Optional.of(new Position(0, 0))),
                palette,
                holding);
    }
}
