package levelwright.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.preset.io.SourcePresets;
import levelwright.reports.PatchNotes;
import levelwright.ruleset.Evaluator;
import levelwright.table.Table;
import levelwright.workbook.TestWorkbook;
import org.junit.jupiter.api.Test;

class WorkbookVersionsTest {
    private static final Preset PINNED = new TestWorkbook()
            .rows("A1", "Base XP|50", "Bonus|75", "", "Level|XP", "1|=B1*A5+B2 → 125", "2|=B1*A6+B2 → 175")
            .preset();

    /** Base XP is 61, and a row has been inserted above it. */
    private static final Preset LATER = new TestWorkbook()
            .rows("A1", "Rest|9", "Base XP|61", "Bonus|75", "", "Level|XP", "1|=B2*A6+B3 → 136", "2|=B2*A7+B3 → 197")
            .preset();

    @Test
    void patchNotesFollowACellPastAnInsertedRow() {
        assertThat(PatchNotes.of(compared(PINNED), compared(LATER)))
                .contains("is now 61, was 50.", "New: Rest")
                .doesNotContain("was 75", "Bonus", "checksum", "=B");
    }

    @Test
    void aHeadlineIsSetBesideTheSameCellWhereverItLay() {
        ListParameter figures = Names.find("kept-figures", LATER.ruleset().lists(), ListParameter::id)
                .orElseThrow();
        Values figure = Values.defaults(figures.fields())
                .with(ListParameter.NAME, "Top XP")
                .with(figures.fields().get(1), new Value.Text("Sheet1!B7"));
        Preset later =
                LATER.with(LATER.settings().with(LATER.settings().values().appended(figures, figure)));
        assertThat(PatchNotes.of(compared(PINNED), compared(later))).contains("Top XP is now 197, was 175.");
    }

    @Test
    void aChangeThatWasCarriedThroughAReloadIsToldAgainstItsOwnCell() {
        Preset changed = PINNED.with(PINNED.settings().assign(List.of("Sheet1!B1=61")));
        byte[] inserted = new TestWorkbook()
                .rows("A1", "Notes", "Base XP|50", "Bonus|75", "", "Level|XP", "1|=B2*A6+B3 → 125", "2|=B2*A7+B3 → 175")
                .bytes();
        Preset reloaded = SourcePresets.reload(
                        changed, Path.of("book.xlsx"), inserted, Merge.MINE, ProgressMonitor.NONE)
                .preset();
        assertThat(PatchNotes.of(compared(PINNED), compared(reloaded)))
                .containsOnlyOnce("is now 61, was 50.")
                .doesNotContain("was 75", "New", "Removed");
    }

    @Test
    void theDifferenceSetsEachCellAgainstItsOwnEarlierSelf() {
        Table inserted = difference(PINNED, LATER);
        assertThat(Stream.of(0, 1, 2, 5, 6).map(row -> inserted.show(row, 1)))
                .containsExactly("new", "+11", "0", "+11", "+22");
        Table removed = difference(LATER, PINNED);
        assertThat(Stream.of(0, 1, 4, 5, 6).map(row -> removed.show(row, 1)))
                .containsExactly("−11", "0", "−11", "−22", "gone");
        assertThat(removed.rows().get(6).label()).isEqualTo("was 1");
    }

    @Test
    void aKeptViewFindsItsCellsInTheEarlierWorkbook() {
        Values view = Values.defaults(keptViews().fields());
        for (Scalar field : keptViews().fields()) {
            view = view.with(
                    field,
                    new Value.Text(Map.of("name", "Curve", "cells", "Sheet1!B6:B7", "keys", "Sheet1!A6:A7")
                            .get(field.id())));
        }
        Evaluator later =
                new Evaluator(LATER.settings().with(LATER.settings().values().appended(keptViews(), view)));
        Table changes = ChangeMode.DIFFERENCE.between(new Evaluator(PINNED.settings()), later, later.view("curve"));
        assertThat(List.of(changes.show(0, 0), changes.show(1, 0))).containsExactly("+11", "+22");
    }

    @Test
    void aTunedCopyDiffersInItsCellsWhichHaveLabels() {
        Preset tuned = new TestWorkbook()
                .rows("A1", "Base XP|61", "Bonus|75", "", "Level|XP", "1|=B1*A5+B2 → 136", "2|=B1*A6 → 122")
                .preset();
        Comparison both = new Comparison(List.of(compared(PINNED), compared(tuned)));
        Table table = both.settings();
        assertThat(table.rows()).extracting(Table.Row::key).containsExactly("Sheet1!B1", "Sheet1!B6");
        assertThat(Stream.of(0, 1, 2).map(column -> table.show(0, column))).containsExactly("50", "61", "Base XP");
        assertThat(DifferenceMerger.merge(PINNED.settings(), both.differences().get(0), tuned.settings(), 1))
                .isEqualTo(PINNED.settings().assign(List.of("Sheet1!B1=61")));
        assertThatThrownBy(() -> DifferenceMerger.merge(
                        PINNED.settings(), both.differences().get(1), tuned.settings(), 1))
                .hasMessageContaining("another version of the workbook");
    }

    private static ListParameter keptViews() {
        return Names.find("kept-views", LATER.ruleset().lists(), ListParameter::id)
                .orElseThrow();
    }

    private static Table difference(Preset before, Preset after) {
        Evaluator now = new Evaluator(after.settings());
        return ChangeMode.DIFFERENCE.between(new Evaluator(before.settings()), now, now.view("Sheet1"));
    }

    private static ComparedPreset compared(Preset preset) {
        return ComparedPreset.of(preset, ProgressMonitor.NONE);
    }
}
