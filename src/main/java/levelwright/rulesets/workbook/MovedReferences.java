package levelwright.rulesets.workbook;

import java.util.Optional;
import levelwright.ruleset.capability.SourceFile;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.Reference;
import levelwright.workbook.Workbook;
import levelwright.workbook.structure.CellMoves;
import levelwright.workbook.structure.Labels;

/** Finds the cells that the designer's formulas read, in a later version of the workbook. */
record MovedReferences(LoadedWorkbook before, LoadedWorkbook after, CellMoves moves) {

    /** With its dollar signs, and with the sheet's new name if it has one. */
    static String written(Reference reference, CellArea area, Workbook later) {
        boolean sameName = reference.prefix().isEmpty() || later.sheetIndex(reference.sheetName()) >= 0;
        String prefix = later.sheet(area.sheet()).prefix();
        return reference.movedTo(sameName ? reference.prefix() : prefix, area);
    }

    SourceFile.Moved follow(String text) {
        Optional<Reference> parsed = Reference.parse(text);
        CellArea area =
                parsed.flatMap(cells -> before.workbook().findArea(cells, -1)).orElse(null);
        if (area == null) {
            return new SourceFile.Moved(text, "");
        }
        Reference reference = parsed.orElseThrow();
        String was = area.size() == 1 ? before.describe(area.first()) : text;
        Optional<CellArea> moved = follow(area);
        if (moved.isEmpty()) {
            return new SourceFile.Moved(
                    reference.prefix() + Reference.GONE,
                    "read " + was + ", which cannot be found any more, and has no result until you name other cells");
        }
        CellAddress now = moved.get().first();
        boolean relabelled = area.size() == 1 && isRelabelled(area.first(), now);
        String warning = relabelled ? "read " + was + ", and now reads " + after.describe(now) : "";
        return new SourceFile.Moved(written(reference, moved.get(), after.workbook()), warning);
    }

    /** Whole columns outlast the loss of their first row, and whole rows that of their first column. */
    private Optional<CellArea> follow(CellArea area) {
        int top = area.height() == CellArea.MAX_ROWS ? area.lastRow() : area.firstRow();
        int left = area.width() == CellArea.MAX_COLUMNS ? area.lastColumn() : area.firstColumn();
        return moves.of(new CellArea(area.sheet(), top, left, area.lastRow(), area.lastColumn()));
    }

    /** A header or a row's name that the cell has only gained does not count. */
    private boolean isRelabelled(CellAddress earlier, CellAddress later) {
        Labels.Label was = before.labels().of(earlier);
        Labels.Label now = after.labels().of(later);
        return (!was.row().isEmpty() && !was.row().equals(now.row()))
                || (!was.column().isEmpty() && !was.column().equals(now.column()));
    }
}
