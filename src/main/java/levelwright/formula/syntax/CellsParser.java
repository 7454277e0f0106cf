package levelwright.formula.syntax;

import java.util.Optional;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.workbook.CellArea;
import levelwright.workbook.Reference;
import org.jspecify.annotations.Nullable;

/** Reads references to cells: {@code curve[1..level,xp_next]}, {@code loot.weight} for a whole column, and a workbook's {@code Levelling!B19}. */
final class CellsParser {
    private static final String FORM = "write `table[row,column]`, as in `curve[level,xp_next]`";

    private final Parser parser;
    private final Scope scope;
    private @Nullable Token firstColumn;

    CellsParser(Parser parser, Scope scope) {
        this.parser = parser;
        this.scope = scope;
    }

    /** The parser stands on the bracket after the table's name. */
    Expression.Cells inBrackets(Token table) throws SyntaxException {
        int reference = parser.addReference(table, NameReference.Use.TABLE);
        Token opening = parser.open();
        Expression.Selector rows = selector(table, false);
        if (!parser.peek().isSeparator()) {
            throw new SyntaxException(table.from(), parser.peek().to(), "a cell needs a row and a column; " + FORM);
        }
        parser.take();
        Expression.Selector columns = selector(table, true);
        parser.close(opening, "]");
        if (firstColumn != null) {
            parser.addColumn(reference, firstColumn.text(), firstColumn.from());
        }
        return new Expression.Cells(reference, rows, columns, table.from(), parser.endOfLast());
    }

    Expression.Cells wholeColumn(Token dotted) {
        return dotted(dotted, new Expression.All());
    }

    /** A simulation's value at its end, which is the stage with no name. */
    Expression.Cells result(Token dotted) {
        return dotted(dotted, new Expression.One(new Expression.Text("")));
    }

    private Expression.Cells dotted(Token dotted, Expression.Selector rows) {
        int dot = dotted.text().indexOf('.');
        String column = dotted.text().substring(dot + 1);
        Token table = new Token(dotted.type(), dotted.text().substring(0, dot), dotted.from(), dotted.from() + dot);
        int reference = parser.addReference(table, NameReference.Use.TABLE);
        parser.addColumn(reference, column, table.to() + 1);
        Expression.Selector columns = new Expression.One(new Expression.Text(column));
        return new Expression.Cells(reference, rows, columns, dotted.from(), dotted.to());
    }

    /** Rows and columns are numbered from 1, so {@code B19} is row 19 and column 2. */
    Expression.Cells onSheet(Token written) throws SyntaxException {
        if (written.text().endsWith(Reference.GONE)) {
            throw new SyntaxException(
                    written, "the cells that this read are no longer in your workbook; name others in their place");
        }
        Optional<Reference> cells =
                Reference.parse(scope.cellsNamed(written.text()).orElse(written.text()));
        if (cells.isEmpty()) {
            throw new SyntaxException(
                    written,
                    Names.quote(written.text())
                            + " names no cells; write a sheet and its cells, as in `Levelling!B19` or `'Base stats'!B2:B9`");
        }
        CellArea area = cells.get().on(0);
        boolean everyRow = area.height() == CellArea.MAX_ROWS;
        boolean everyColumn = area.width() == CellArea.MAX_COLUMNS;
        if ((long) (everyRow ? 1 : area.height()) * (everyColumn ? 1 : area.width()) > 2L * Limits.TABLE_CELLS) {
            throw new SyntaxException(
                    written,
                    "this range has more than two million cells; shorten it, or name whole columns, as in `B:D`");
        }
        int reference = parser.addReference(written, NameReference.Use.SHEET_CELLS);
        return new Expression.Cells(
                reference,
                everyRow ? new Expression.All() : lines(area.firstRow(), area.lastRow()),
                everyColumn ? new Expression.All() : lines(area.firstColumn(), area.lastColumn()),
                written.from(),
                written.to());
    }

    private static Expression.Selector lines(int first, int last) {
        Expression start = new Expression.Constant(first + 1);
        return first == last
                ? new Expression.One(start)
                : new Expression.Span(start, new Expression.Constant(last + 1));
    }

    private Expression.Selector selector(Token table, boolean ofColumns) throws SyntaxException {
        if (parser.skip("*")) {
            return new Expression.All();
        }
        Expression first = key(table, ofColumns);
        return parser.skipDots() ? new Expression.Span(first, key(table, ofColumns)) : new Expression.One(first);
    }

    private Expression key(Token table, boolean ofColumns) throws SyntaxException {
        Token name = parser.peek();
        Token after = parser.peekFurther();
        boolean alone =
                name.type() == Token.Type.NAME && (after.is("]") || after.is("..") || after.type() == Token.Type.END);
        if (ofColumns && alone && (scope.hasColumn(table.text(), name.text()) || !scope.hasName(name.text()))) {
            // The name that is reported is one that the table lacks, if there is one.
            firstColumn = firstColumn == null || !scope.hasColumn(table.text(), name.text()) ? name : firstColumn;
            return new Expression.Text(parser.take().text());
        }
        return parser.expression();
    }
}
