package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.value.Outcome;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.Presentation;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Table;

/** The columns that formulas fill, in the designer's own tables and beside a view's. */
public final class FormulaColumns {
    private static final String WRITTEN_TO = "will replace ";

    private FormulaColumns() {}

    /** A column's caption, unless that only says where its formula is written to. */
    static String unitOf(Column column) {
        return column.caption().startsWith(WRITTEN_TO) ? "" : column.caption();
    }

    /** Unless a format was chosen, it has two decimals if any cell needs them. */
    static Column column(String id, Presentation presentation, ComputedTable computed, int column) {
        Format format = presentation.format().orElseGet(() -> formatOf(computed, column));
        return new Column(id, presentation.label(), presentation.unit(), format);
    }

    private static Format formatOf(ComputedTable computed, int column) {
        boolean text = false;
        boolean numbers = false;
        for (int row = 0; row < computed.rowKeys().size(); row++) {
            Outcome outcome = computed.cell(row, column);
            if (outcome.asNumber().orElse(0) % 1 != 0) {
                return Format.HUNDREDTHS;
            }
            numbers |= outcome.asNumber().isPresent();
            text |= outcome instanceof Outcome.Text || outcome instanceof Outcome.Rolled;
        }
        return text && !numbers ? Format.TEXT : Format.AS_NEEDED;
    }

    /** The table, with the columns that formulas add to its view. A mistake in one of them marks only its cells. */
    public static Table addedTo(Table table, String view, Evaluator evaluator, ProgramCache programs) {
        int[] added = CustomParameters.addedTo(view, evaluator.values());
        if (added.length == 0 || table.sheet().isPresent() || !table.error().isEmpty()) {
            return table;
        }
        PresetFormulas formulas = evaluator.get(programs);
        FormulaExplainer explainer = new FormulaExplainer(formulas);
        List<Column> columns = new ArrayList<>(table.columns());
        List<IntFunction<Cell>> cells = new ArrayList<>();
        for (int formula : added) {
            Values entry = evaluator.values().entries(CustomParameters.FORMULAS).get(formula);
            String name = ListParameter.nameOf(entry);
            ComputedTable computed = formulas.computation().addedColumn(formula).orElse(null);
            // Either mistake is told in a notice.
            if (computed == null
                    || table.findColumn(name).isPresent()
                    || table.key().id().equalsIgnoreCase(name)) {
                continue;
            }
            String target = entry.text(CustomParameters.WRITES_TO).strip();
            Presentation written = new Presentation("", target.isEmpty() ? "" : WRITTEN_TO + target, Optional.empty());
            Presentation presentation =
                    Presentation.of(CustomParameters.FORMULAS, entry).orElse(written);
            columns.add(column(name, presentation, computed, 0).asAdded(target));
            Optional<Cell> blocked = formulas.mistakeIn(computed).map(FormulaExplainer::blocked);
            cells.add(row -> blocked.orElseGet(() -> explainer.cell(computed, row, 0)));
        }
        int own = table.columns().size();
        long size = (long) table.rows().size() * columns.size();
        List<Table.Row> rows = new ArrayList<>();
        for (Table.Row row : table.rows()) {
            int index = rows.size();
            IntFunction<Cell> cell = column -> column < own
                    ? row.cells().get(column)
                    : cells.get(column - own).apply(index);
            rows.add(new Table.Row(row.key(), row.label(), Cells.indexed(size, columns.size(), cell)));
        }
        return new Table(table.key(), columns, rows, table.shading(), table.subject(), "");
    }

    /** At most two charts: the distribution of the roll that a cell holds, if it holds one, and then the usual ones. */
    public static List<Chart> withRollChart(
            Stream<Chart> usual, View view, Position place, Evaluator evaluator, ProgramCache programs) {
        Table table = evaluator.table(view);
        List<Mark> marks =
                table.rows().isEmpty() ? List.of() : table.cell(place).marks();
        if ((marks.contains(FormulaExplainer.MEAN) || marks.contains(FormulaExplainer.LIKELIEST))
                && evaluator.get(programs).outcomeAt(view.id(), table, place) instanceof Outcome.Rolled rolled) {
            usual = Stream.concat(Stream.of(RollChart.of(table.title(place), rolled)), usual);
        }
        return usual.limit(2).toList();
    }
}
