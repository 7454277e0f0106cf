package levelwright.rulesets.rpgmaker.views;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rpgmaker.formula.DamageFormula;
import levelwright.rulesets.rpgmaker.parameters.ProjectTable;
import levelwright.rulesets.rpgmaker.parameters.ProjectTables;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Table;

/** One of the project's data tables as the designer sees it: in the project's words, with a further column for each that a slider changes. */
public record PresentedTable(ProjectTable shape, Table plain, Values values) {
    private static final String HOW_TO_STAND_IN =
            "If we cannot follow the formula, type a plain one of about the same strength here, such as a.atk * 4 - b.def * 2.";
    private static final Mark CHANGED = new Mark("differs from your project", Mark.Shape.DOT);
    private static final Mark UNKNOWN = new Mark("a formula that we cannot follow", Mark.Shape.CORNER);

    public Table table() {
        Map<String, ProjectTable.Field> fields = new HashMap<>();
        shape.fields().forEach(field -> fields.put(field.id(), field));
        List<Column> columns = new ArrayList<>();
        List<IntFunction<Cell>> cells = new ArrayList<>();
        for (Column column : plain.columns()) {
            int index = columns.size();
            ProjectTable.Field field = column.added() ? null : fields.get(column.id());
            columns.add(
                    field == null ? column : new Column(column.id(), field.label(), field.caption(), column.format()));
            cells.add(row -> field == null ? plain.cell(row, index) : explained(plain.cell(row, index), row, field));
        }
        for (ProjectTable.Field field : shape.fields()) {
            if (!field.factor(values).equals(Rational.ONE)) {
                String caption = field.scale().orElseThrow().caption(values);
                int source = sourceOf(field);
                columns.add(new Column(
                                field.id() + "_scaled",
                                field.label(),
                                (field.caption() + " " + caption).strip(),
                                Format.WHOLE)
                        .asAdded(field.id()));
                IntFunction<Cell> unscaled = cells.get(source);
                cells.add(row -> scaled(field, unscaled.apply(row), caption));
            }
        }
        List<Table.Row> rows = new ArrayList<>();
        for (Table.Row row : plain.rows()) {
            int index = rows.size();
            rows.add(new Table.Row(
                    row.key(),
                    row.label(),
                    Cells.onDemand(columns.size(), column -> cells.get(column).apply(index))));
        }
        Column key = new Column(
                plain.key().id(),
                plain.key().id().equals("id") ? "Name (id)" : "Level",
                "",
                plain.key().format());
        return new Table(key, columns, rows, plain.shading(), plain.subject(), plain.error());
    }

    /** The column of a formula that replaces the field, or else its own. */
    private int sourceOf(ProjectTable.Field field) {
        return IntStream.range(0, plain.columns().size())
                .filter(column -> plain.columns().get(column).replaces().equalsIgnoreCase(field.id()))
                .findFirst()
                .orElseGet(() -> plain.column(field.id()));
    }

    private Cell scaled(ProjectTable.Field field, Cell cell, String caption) {
        if (cell.number().isEmpty()) {
            return cell;
        }
        double number = cell.number().orElseThrow();
        long scaled = field.scaled(Rational.of(BigDecimal.valueOf(number)), field.factor(values));
        String slider = field.scale().orElseThrow().slider().label(values);
        return cell.then((double) scaled, "As it will be written", () -> slider + " " + caption + ", rounded");
    }

    /** It says whether the value is the project's or the designer's. */
    private Cell explained(Cell cell, int row, ProjectTable.Field field) {
        if (cell.content() instanceof Content.Empty) {
            return field.id().equals(ProjectTables.STAND_IN) ? emptyStandIn(row) : cell;
        }
        Value original = shape.rows().get(row).cells().get(shape.fields().indexOf(field));
        String own = original instanceof Value.Amount amount
                ? Numbers.plain(amount.number().toDouble())
                : ((Value.Text) original).text();
        boolean isChanged = !own.equals(cell.content().plain());
        String working = !isChanged
                ? "as your project has it"
                : own.isEmpty() ? "as you set it" : "as you set it; your project has " + own;
        Cell told = cell.number().isPresent()
                ? Cell.worked(cell.number().orElseThrow(), field.title(), () -> working)
                : Cell.stated(cell.content().plain(), field.title(), working);
        return (field.kind() == ProjectTable.Kind.FORMULA ? formula(told) : told).markedIf(isChanged, CHANGED);
    }

    /** A long formula is out of sight while its stand-in is typed, so the explanation quotes it. */
    private Cell emptyStandIn(int row) {
        String formula =
                plain.cell(row, plain.column(ProjectTables.FORMULA)).content().plain();
        return Cell.empty("", HOW_TO_STAND_IN).after(Explanation.of("Your formula", formula, ""));
    }

    private static Cell formula(Cell cell) {
        DamageFormula formula = new DamageFormula(cell.content().plain(), variable -> 0);
        return formula.isKnown()
                ? cell
                : cell.marked(UNKNOWN)
                        .after(Explanation.of(
                                "Not followed",
                                Names.withQuotationMarks("We cannot follow this formula, since " + formula.problem()
                                        + ". Its fights need a stand-in."),
                                "unknown"));
    }
}
