package levelwright.workbook.versions;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.rows.RowShift;
import levelwright.workbook.structure.Direction;

/** The moves that some row edits make, which need no guessing. A range shrinks with its rows, as in Excel. */
public record KnownMoves(List<RowShift> shifts) implements Moves {
    @Override
    public OptionalInt sheet(int sheet) {
        return OptionalInt.of(sheet);
    }

    @Override
    public Optional<Lines> lines(int sheet, Direction direction, int first, int last) {
        if (direction == Direction.ACROSS || first < 0) {
            return Optional.of(new Lines(first, last));
        }
        return of(new CellArea(sheet, first, 0, last, CellArea.MAX_COLUMNS - 1))
                .map(area -> new Lines(area.firstRow(), area.lastRow()));
    }

    @Override
    public Optional<CellArea> of(CellArea area) {
        Optional<CellArea> later = Optional.of(area);
        for (RowShift shift : shifts) {
            later = later.flatMap(shift::range);
        }
        return later;
    }

    @Override
    public String formula(String formula, CellAddress own) {
        String later = formula;
        CellAddress place = own;
        for (RowShift shift : shifts) {
            later = shift.formula(later, place);
            place = shift.range(CellArea.of(place)).map(CellArea::first).orElse(place);
        }
        return later;
    }
}
