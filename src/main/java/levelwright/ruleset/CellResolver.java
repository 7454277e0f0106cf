package levelwright.ruleset;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;

/** Finds the cells that a text such as {@code pacing[20,total_hours]} or {@code pacing[*,kills]} names. */
public final class CellResolver {
    private record Run(int first, int last) {}

    private CellResolver() {}

    /** Reads {@code VIEW[ROW,COLUMN]}. Names may hold commas, so the view's table decides which comma divides. */
    public static CellReference cell(String text, Evaluator evaluator) {
        String cell = text.strip();
        int open = cell.indexOf('[');
        if (open < 1 || !cell.endsWith("]") || cell.indexOf(',', open) < 0) {
            throw new BadInputException(
                    Names.quote(text) + " is not a cell; write VIEW[ROW,COLUMN], as in `pacing[20,total_hours]`");
        }
        View view = evaluator.view(cell.substring(0, open));
        Table table = evaluator.table(view).requireValid();
        String inside = cell.substring(open + 1, cell.length() - 1);
        int comma = inside.indexOf(',');
        for (int at = comma; at >= 0; at = inside.indexOf(',', at + 1)) {
            if (table.findRow(inside.substring(0, at)).isPresent()
                    && table.findColumn(inside.substring(at + 1)).isPresent()) {
                comma = at;
                break;
            }
        }
        try {
            return table.reference(
                    view.id(),
                    table.locate(
                            new CellReference(view.id(), inside.substring(0, comma), inside.substring(comma + 1))));
        } catch (BadInputException e) {
            throw e.at(Names.quote(cell));
        }
    }

    /** The view that a range names, without computing it. */
    public static View viewOf(String text, Evaluator evaluator) {
        String range = text.strip();
        int open = range.indexOf('[');
        if (open < 1 || !range.endsWith("]") || range.indexOf(',', open) < 0) {
            throw new BadInputException(Names.quote(text)
                    + " names no cells; write VIEW[ROW,COLUMN], as in `pacing[20,total_hours]` or `pacing[*,kills]`");
        }
        return evaluator.view(range.substring(0, open));
    }

    /** Names may hold commas, so each comma is tried as the one that divides. */
    public static CellRange range(String text, Evaluator evaluator) {
        View view = viewOf(text, evaluator);
        Table table = evaluator.table(view).requireValid();
        String range = text.strip();
        String inside = range.substring(range.indexOf('[') + 1, range.length() - 1);
        List<BadInputException> failures = new ArrayList<>();
        for (int comma = inside.indexOf(','); comma >= 0; comma = inside.indexOf(',', comma + 1)) {
            try {
                Run rows = run(inside.substring(0, comma), table.rows().size(), table::findRow, table::row);
                Run columns = run(inside.substring(comma + 1), table.ownColumns(), table::findColumn, table::column);
                return new CellRange(
                        view.id(),
                        table,
                        new Position(rows.first(), columns.first()),
                        new Position(rows.last(), columns.last()));
            } catch (BadInputException e) {
                failures.add(e);
            }
        }
        throw failures.get(0).at(Names.quote(range));
    }

    private static Run run(
            String written, int size, Function<String, OptionalInt> find, ToIntFunction<String> require) {
        String part = written.strip();
        if (part.equals(CellRange.ALL)) {
            return new Run(0, size - 1);
        }
        int dots = part.indexOf(CellRange.TO);
        if (dots < 0 || find.apply(part).isPresent()) {
            int only = require.applyAsInt(part);
            return new Run(only, only);
        }
        int from = require.applyAsInt(part.substring(0, dots).strip());
        int to = require.applyAsInt(part.substring(dots + CellRange.TO.length()).strip());
        return new Run(Math.min(from, to), Math.max(from, to));
    }
}
