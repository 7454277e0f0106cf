package levelwright.rulesets.custom.editing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.ProgramSource;
import levelwright.formula.binding.TableDirectory;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Trace;
import levelwright.formula.value.Outcome;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.FormulaArguments;
import levelwright.ruleset.capability.FormulaActions;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.Presentation;
import levelwright.rulesets.custom.parameters.ProgramSources;
import levelwright.rulesets.custom.views.FormulaExplainer;
import levelwright.rulesets.custom.views.PresetFormulas;
import levelwright.rulesets.custom.views.ProgramCache;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Format;

/** Computes one formula whether or not a table shows it, on the axes of the first table that can give it what it reads. */
record FormulaPreview(ProgramCache programs, Evaluator evaluator, CellReference selected) {
    private static final int MAX_TABLES_TRIED = 8;
    /** No table of the designer's can have this name. */
    private static final String NAME = "(preview)";

    Optional<FormulaActions.Preview> of(int formula) {
        Values entry = evaluator.values().entries(CustomParameters.FORMULAS).get(formula);
        String name = ListParameter.nameOf(entry);
        Stream<ProgramSource.TableDefinition> likely = tablesFor(name, entry.text(CustomParameters.VIEW)).stream()
                .distinct()
                .limit(MAX_TABLES_TRIED);
        for (ProgramSource.TableDefinition table : Lists.concat(likely.toList(), List.of(showing(name, "_ = 1", "")))) {
            PresetFormulas formulas = programs.withFirstTable(evaluator, table);
            ComputedTable computed = formulas.computation().unfilled(0);
            if (computed.blockers().isEmpty() && !computed.rowKeys().isEmpty()) {
                Presentation presentation = Presentation.of(CustomParameters.FORMULAS, entry);
                return Optional.of(describe(computed, sharesRowsWithSelection(table.rows()), formulas, presentation));
            }
        }
        return Optional.empty();
    }

    /** The likeliest first: the view that it is added to, the ruleset's own axes for it, and the designer's tables. */
    private List<ProgramSource.TableDefinition> tablesFor(String name, String addedTo) {
        Values values = evaluator.values();
        List<ProgramSource.TableDefinition> found = new ArrayList<>();
        if (!addedTo.isBlank()) {
            Optional<String> rows = CustomParameters.table(addedTo, values).map(own -> own.text(CustomParameters.ROWS));
            found.add(showing(name, rows.orElse(TableDirectory.key(addedTo)), ""));
        }
        if (CustomParameters.table(selected.view(), values).isEmpty()) {
            FormulaArguments.of(programs.base(), values)
                    .ifPresent(given -> found.add(showing(name, axis(given.down()), axis(given.across()))));
        }
        ProgramSources.tables(values).stream()
                .sorted(Comparator.comparing(table -> !table.name().equalsIgnoreCase(selected.view())))
                .forEach(table -> found.add(showing(name, table.rows(), table.across())));
        return found;
    }

    private static String axis(FormulaArguments.Varied varied) {
        return varied.name() + " = " + varied.range();
    }

    private static ProgramSource.TableDefinition showing(String formula, String rows, String across) {
        return across.isBlank()
                ? new ProgramSource.TableDefinition(NAME, rows, formula, "", "")
                : new ProgramSource.TableDefinition(NAME, rows, "", across, formula);
    }

    /** A row such as "4 players" must not be taken for level 4. */
    private boolean sharesRowsWithSelection(String rows) {
        String axis = rows.split("=", 2)[0].strip();
        return !rows.contains("=")
                || (evaluator.has(selected.view())
                        && evaluator.table(selected.view()).key().id().equalsIgnoreCase(axis));
    }

    private FormulaActions.Preview describe(
            ComputedTable computed, boolean sharesRows, PresetFormulas formulas, Presentation presentation) {
        int row = Math.max(0, sharesRows ? computed.rowKeys().indexOf(selected.row()) : 0);
        List<String> columns = computed.columnIds().stream().map(Names::fold).toList();
        int column = columns.indexOf(Names.fold(selected.column()));
        if (column < 0) {
            // On a heat map, the diagonal is the typical case, such as an even fight.
            column = Math.max(
                    0,
                    computed.across()
                            .map(axis -> axis.indexOf(computed.rowKeys().get(row)))
                            .orElse(0));
        }
        Trace trace = computed.trace(row, column);
        if (trace.outcome() instanceof Outcome.Fault fault) {
            return new FormulaActions.Preview("it runs into " + fault.message(), true);
        }
        Cell cell = new FormulaExplainer(formulas).cell(computed, row, column);
        String shown = cell.content().show(presentation.format().orElse(Format.AS_NEEDED));
        String unit = presentation.unit().isEmpty() ? "" : " " + presentation.unit();
        String mean = trace.outcome() instanceof Outcome.Rolled && cell.number().isPresent() ? " on average" : "";
        String where = trace.where().isEmpty() || trace.where().startsWith("_ ") ? "" : " at " + trace.where();
        return new FormulaActions.Preview((shown.isEmpty() ? "empty" : shown) + unit + mean + where, false);
    }
}
