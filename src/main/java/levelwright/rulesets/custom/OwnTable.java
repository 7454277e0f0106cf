package levelwright.rulesets.custom;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Content;
import levelwright.model.Curve;
import levelwright.model.Format;
import levelwright.model.Group;
import levelwright.model.ListParameter;
import levelwright.model.Mark;
import levelwright.model.Names;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.custom.formula.Sheet;

/** One of the designer's tables. */
record OwnTable(String name, Programs programs) implements View {
    static final Mark BY_HAND = new Mark("set by hand", Mark.Shape.CORNER);
    static final Mark FAULT = new Mark("cannot be computed", Mark.Shape.DOT);
    private static final int MOST_LINES = 8;
    private static final Column NOTHING = new Column("value", "", "", Format.AS_NEEDED);

    @Override
    public Heading heading() {
        return new Heading(name, name, "Select a cell to see its formula with the numbers filled in.");
    }

    @Override
    public Table table(Values values) {
        return programs.sheet(values, name)
                .map(sheet -> table(sheet, values))
                .orElse(new Table(new Column("row", "", "", Format.TEXT), List.of(NOTHING), List.of(), Shading.NONE));
    }

    private static Table table(Sheet sheet, Values values) {
        String fault = sheet.blockers().stream()
                .findFirst()
                .map(mistake -> Programs.words(mistake, values))
                .orElse("");
        Cell blocked =
                Cell.unreached(Content.Empty.ERROR.word(), List::of, fault).marked(FAULT);
        if (!sheet.hasShape()) {
            return new Table(
                    new Column("row", "", "", Format.TEXT),
                    List.of(NOTHING),
                    List.of(new Table.Row("1", "", List.of(blocked))),
                    Shading.NONE,
                    "",
                    fault);
        }
        List<String> keys = sheet.rowKeys();
        List<String> ids = sheet.columnIds();
        List<Table.Row> rows = IntStream.range(0, keys.size())
                .mapToObj(row -> new Table.Row(
                        keys.get(row),
                        IntStream.range(0, ids.size())
                                .mapToObj(column -> fault.isEmpty() ? FormulaStory.cell(sheet, row, column) : blocked)
                                .toList()))
                .toList();
        boolean named = sheet.acrossAxis().isPresent() && sheet.columnValue(0).isEmpty();
        List<Column> columns = IntStream.range(0, ids.size())
                .mapToObj(column -> new Column(
                        ids.get(column),
                        named ? ids.get(column).split(" ", 2)[1] : ids.get(column),
                        "",
                        sheet.acrossAxis().isPresent()
                                        || rows.stream()
                                                .allMatch(row -> row.cells()
                                                                        .get(column)
                                                                        .number()
                                                                        .orElse(0)
                                                                % 1
                                                        == 0)
                                ? Format.AS_NEEDED
                                : Format.HUNDREDTHS))
                .toList();
        return new Table(
                new Column(sheet.rowAxis(), sheet.rowAxis(), "", sheet.hasNumericRows() ? Format.EXACT : Format.TEXT),
                columns,
                rows,
                sheet.acrossAxis().isPresent() ? Shading.AMOUNT : Shading.NONE,
                "",
                fault);
    }

    /** A table of columns shows them all, beside the selected one alone. A heat map shows the selected row and column. */
    @Override
    public List<Chart> charts(Results results, Position selected) {
        Table table = results.table(this);
        Chart one = columns(table, List.of(selected.column()));
        if (table.rows().isEmpty() || table.columns().size() == 1) {
            return List.of(one);
        }
        if (table.shading() == Shading.NONE || table.columns().size() <= MOST_LINES) {
            int first = Math.max(
                    0,
                    Math.min(selected.column() - MOST_LINES / 2, table.columns().size() - MOST_LINES));
            return List.of(
                    one,
                    columns(
                            table,
                            IntStream.range(first, Math.min(table.columns().size(), first + MOST_LINES))
                                    .boxed()
                                    .toList()));
        }
        String axis = table.columns().get(0).id().split(" ", 2)[0];
        boolean numbered =
                table.columns().get(0).id().equals(table.columns().get(0).label());
        String row = (table.key().format() == Format.TEXT ? "" : table.key().label() + " ")
                + table.rows().get(selected.row()).label();
        return List.of(
                one,
                new Chart(
                        row,
                        Chart.Axis.linear(numbered ? axis : axis + ", by its column"),
                        Chart.Axis.linear("Value"),
                        List.of(Curve.ofRow(
                                row,
                                0,
                                results,
                                name,
                                selected.row(),
                                column -> numbered
                                        ? Double.parseDouble(
                                                table.columns().get(column).id().substring(axis.length() + 1))
                                        : column + 1))));
    }

    @Override
    public Position start(Table table) {
        return new Position(
                Math.min(4, table.rows().size() - 1),
                table.shading() == Shading.NONE
                        ? table.columns().size() - 1
                        : Math.min(4, table.columns().size() - 1));
    }

    @Override
    public Optional<Group> entries() {
        return Optional.of(CustomParameters.FORMULAS.about().group());
    }

    @Override
    public OptionalInt entryAt(Position cell, Results results) {
        Table table = results.table(this);
        String shown = table.shading() == Shading.NONE
                ? table.columns().get(cell.column()).id()
                : Names.find(name, results.values().entries(CustomParameters.TABLES), ListParameter::nameOf)
                        .orElseThrow()
                        .text(CustomParameters.CELL)
                        .strip();
        List<Values> formulas = results.values().entries(CustomParameters.FORMULAS);
        return IntStream.range(0, formulas.size())
                .filter(index -> ListParameter.nameOf(formulas.get(index)).equalsIgnoreCase(shown))
                .findFirst();
    }

    private Chart columns(Table table, List<Integer> shown) {
        boolean named = table.key().format() == Format.TEXT;
        List<Curve> curves = shown.stream()
                .map(column -> Curve.of(
                        table.columns().get(column).label(),
                        table.shading() != Shading.NONE && table.columns().size() > MOST_LINES ? 0 : column,
                        IntStream.range(0, table.rows().size())
                                .mapToObj(row -> new Curve.Point(
                                        named
                                                ? row + 1
                                                : Double.parseDouble(
                                                        table.rows().get(row).key()),
                                        table.cell(row, column).number(),
                                        Optional.of(table.reference(name, new Position(row, column)))))
                                .toList()))
                .toList();
        boolean whole = curves.get(0).points().stream().allMatch(point -> point.x() == Math.rint(point.x()));
        Chart.Axis x = new Chart.Axis(
                table.key().label() + (named ? ", by its row" : ""), whole ? Chart.Scale.WHOLE : Chart.Scale.LINEAR);
        if (curves.size() == 1) {
            return new Chart(
                    curves.get(0).name(),
                    x,
                    Chart.Axis.linear(
                            table.shading() == Shading.NONE ? curves.get(0).name() : name),
                    curves);
        }
        // Columns of different units would lie flat under the largest.
        boolean positive = curves.stream()
                .flatMap(curve -> curve.points().stream())
                .allMatch(point -> point.y().orElse(0) >= 0);
        return new Chart(
                "Every column",
                x,
                table.shading() == Shading.NONE && positive ? Chart.Axis.logarithmic("Value") : Chart.Axis.linear(name),
                curves);
    }
}
