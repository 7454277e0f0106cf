package levelwright.model;

/** A cell as users write it: {@code pacing[20,total_hours]}. */
public record CellReference(String view, String row, String column) {
    public CellReference(String view, int row, String column) {
        this(view, Integer.toString(row), column);
    }

    /** Reads {@code VIEW[ROW,COLUMN]}. Names may hold commas, so the view's table decides which comma divides. */
    public static CellReference parse(String text, Results results) {
        String cell = text.strip();
        int open = cell.indexOf('[');
        if (open < 1 || !cell.endsWith("]") || cell.indexOf(',', open) < 0) {
            throw new BadInputException(
                    Names.quote(text) + " is not a cell; write VIEW[ROW,COLUMN], as in `pacing[20,total_hours]`");
        }
        View view = results.view(cell.substring(0, open));
        Table table = results.table(view).sound();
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

    @Override
    public String toString() {
        return view + "[" + row + "," + column + "]";
    }
}
