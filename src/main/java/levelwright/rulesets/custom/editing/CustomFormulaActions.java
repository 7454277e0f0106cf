package levelwright.rulesets.custom.editing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;
import levelwright.formula.binding.TableDirectory;
import levelwright.formula.editing.NameRewriter;
import levelwright.formula.syntax.Token;
import levelwright.parameter.Address;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.FormulaActions;
import levelwright.ruleset.source.LinkedSource;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.rulesets.custom.views.CustomTableView;
import levelwright.rulesets.custom.views.ProgramCache;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.workbook.CellArea;
import levelwright.workbook.Reference;

/** Adds, shows and removes named formulas, and writes references for them. */
public record CustomFormulaActions(ProgramCache programs, ListParameter list) implements FormulaActions {
    @Override
    public FormulaParameter text() {
        return CustomParameters.FORMULA;
    }

    @Override
    public Values afterReload(Values before, LinkedSource.Reloaded later, List<String> notes) {
        // A data table's view has a suffix while a sheet has its name.
        Values values = new Renaming(programs, later.values()).dataViews(before).values();
        for (ListParameter owner : List.of(list, CustomParameters.TABLES, SimulationParameters.LIST)) {
            values = values.changed(
                    owner,
                    entry -> CustomParameters.withTexts(
                            entry,
                            owner,
                            text -> NameRewriter.sheetCells(text, reference -> {
                                LinkedSource.Moved moved = later.reference().apply(reference);
                                if (!moved.warning().isEmpty()) {
                                    notes.add("Your " + owner.noun() + " " + Names.quote(ListParameter.nameOf(entry))
                                            + " " + moved.warning());
                                }
                                return moved.text();
                            })));
        }
        // The rows of the view of many runs are named by their cells.
        return values.changed(CustomParameters.HEADLINES, headline -> {
            String row = headline.text(CustomParameters.IN_ROW);
            return row.contains("!")
                    ? headline.with(CustomParameters.IN_ROW, later.setting().apply(row))
                    : headline;
        });
    }

    @Override
    public OptionalInt formulaOf(Values values, CellReference cell) {
        OptionalInt added = CustomParameters.addedFormula(cell.view(), cell.column(), values);
        Values table = CustomParameters.table(cell.view(), values).orElse(null);
        if (added.isPresent() || table == null) {
            return added;
        }
        String name = CustomTableView.isHeatMap(table) ? table.text(CustomParameters.CELL) : cell.column();
        return CustomParameters.indexOf(name, list, values);
    }

    @Override
    public Values withNew(Values values) {
        Values blank = list.blank(values.entries(list).size() + 1);
        return values.appended(list, list.distinctFrom(CustomParameters.declared(values), blank));
    }

    @Override
    public boolean canShow(Values values, int formula, String view) {
        Values entry = values.entries(list).get(formula);
        List<String> shown = CustomParameters.table(view, values)
                .map(table -> Lists.concat(
                        columnsOf(table),
                        List.of(table.text(CustomParameters.CELL).strip())))
                .orElse(List.of());
        if (!entry.text(CustomParameters.VIEW).isBlank()
                || shown.stream().anyMatch(ListParameter.nameOf(entry)::equalsIgnoreCase)) {
            return false;
        }
        Set<FormulaProblem> before = new HashSet<>(programs.of(values).program().problems());
        return programs.of(shownIn(values, formula, view)).program().problems().stream()
                .allMatch(problem -> before.contains(problem)
                        && !(problem.location().kind() == SourceLocation.Kind.FORMULA
                                && problem.location().index() == formula));
    }

    /** One of the designer's tables of columns lists it. Any other view is named by the formula. */
    @Override
    public Values shownIn(Values values, int formula, String view) {
        Values entry = values.entries(list).get(formula);
        Optional<Values> table = tableOfColumns(view, values);
        if (table.isEmpty()) {
            return new Address.Field(list, formula, CustomParameters.VIEW).write(values, new Value.Text(view));
        }
        String columns = String.join(", ", Lists.concat(columnsOf(table.get()), List.of(ListParameter.nameOf(entry))));
        Values extended = table.get().with(CustomParameters.COLUMNS, columns);
        return values.changed(CustomParameters.TABLES, each -> each.equals(table.get()) ? extended : each);
    }

    @Override
    public Values without(Values values, int formula) {
        List<Values> rest = new ArrayList<>(values.entries(list));
        String name = ListParameter.nameOf(rest.remove(formula));
        return values.with(list, rest).changed(CustomParameters.TABLES, table -> {
            List<String> kept = columnsOf(table).stream()
                    .filter(column -> !column.equalsIgnoreCase(name))
                    .toList();
            return kept.equals(columnsOf(table))
                    ? table
                    : table.with(CustomParameters.COLUMNS, String.join(", ", kept));
        });
    }

    @Override
    public Optional<Preview> preview(Evaluator evaluator, int formula, CellReference selected) {
        return new FormulaPreview(programs, evaluator, selected).of(formula);
    }

    @Override
    public String reference(Values values, int formula, CellReference selected, CellRange cells) {
        Table table = cells.table();
        Position first = cells.first();
        Position last = cells.last();
        if (table.sheet().isPresent()) {
            CellArea area = new CellArea(0, first.row(), first.column(), last.row(), last.column());
            return Reference.quoted(cells.view()) + "!" + area.a1();
        }
        CellReference from = table.reference(cells.view(), first);
        CellReference to = table.reference(cells.view(), last);
        String rows = run(Token.rowKey(from.row()), Token.rowKey(to.row()));
        if (!cells.isOneRow()) {
            rows = cells.isEveryRow() ? "*" : rows;
        } else if (cells.view().equals(selected.view())
                && from.row().equals(selected.row())
                && hasRowsOf(cells.view(), formula, values)) {
            if (first.equals(last) && isReadByName(from.column(), cells.view(), values)) {
                return from.column();
            }
            rows = Names.asWord(table.key().id());
        }
        return TableDirectory.key(cells.view()) + "[" + rows + ","
                + run(Token.columnId(from.column()), Token.columnId(to.column())) + "]";
    }

    private static String run(String first, String last) {
        return first.equals(last) ? first : first + ".." + last;
    }

    /** Whether the formula is, or could be, computed for each row of this view. */
    private boolean hasRowsOf(String view, int formula, Values values) {
        String addedTo = values.entries(list).get(formula).text(CustomParameters.VIEW);
        return addedTo.isBlank()
                ? CustomParameters.table(view, values).isPresent()
                : TableDirectory.key(addedTo).equals(TableDirectory.key(view));
    }

    /** A name of the designer's own hides a built-in column's. */
    private boolean isReadByName(String column, String view, Values values) {
        return tableOfColumns(view, values).isPresent()
                || CustomParameters.addedFormula(view, column, values).isPresent()
                || (Names.isWord(column) && !CustomParameters.isDeclared(column, values));
    }

    private static Optional<Values> tableOfColumns(String view, Values values) {
        return CustomParameters.table(view, values).filter(table -> !CustomTableView.isHeatMap(table));
    }

    private static List<String> columnsOf(Values table) {
        return Stream.of(table.text(CustomParameters.COLUMNS).split("[,;]", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
