package levelwright.rulesets.custom.views;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Outcome;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.custom.parameters.ColumnDefaults;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Position;
import levelwright.table.Step;
import levelwright.table.Table;

/** What a reader must be told about a preset's formulas: mistakes, cells that cannot be computed, and totals that skip rows. */
public record FormulaNotices(Evaluator evaluator, PresetFormulas formulas) {
    private static final int MAX_MISTAKES_TOLD = 3;
    private static final int MAX_MARGINS_TOLD = 6;

    public List<Diagnostic> of(List<View> views) {
        List<View> own = views.stream()
                .filter(view ->
                        tableIndex(view).isPresent() || simulationIndex(view).isPresent() || added(view).length > 0)
                .toList();
        List<Diagnostic> notices = new ArrayList<>();
        IntStream headlines = IntStream.range(
                0, formulas.values().entries(CustomParameters.HEADLINES).size());
        problems(own.stream().flatMapToInt(view -> tableIndex(view).stream()), headlines)
                .limit(MAX_MISTAKES_TOLD)
                .forEach(problem -> notices.add(mistake(problem, own)));
        own.stream().flatMap(view -> faults(view).stream()).limit(1).forEach(notices::add);
        own.stream().flatMap(view -> absentFields(view).stream()).limit(1).forEach(notices::add);
        own.stream().flatMap(this::warnings).limit(2).forEach(notices::add);
        own.stream().flatMap(view -> margins(view).stream()).forEach(notices::add);
        return notices;
    }

    /** The program's mistakes, and those of the headlines and of the charts of the chosen tables. */
    public Stream<FormulaProblem> problems(IntStream tables, IntStream headlines) {
        List<Values> entries = formulas.values().entries(CustomParameters.HEADLINES);
        List<FormulaProblem> problems = new ArrayList<>(formulas.program().problems());
        tables.forEach(index -> ChartColumns.of(index, evaluator).problem().ifPresent(problems::add));
        headlines.forEach(index -> {
            SourceLocation place =
                    new SourceLocation(SourceLocation.Kind.HEADLINE, index, CustomParameters.IN_TABLE.id());
            CustomHeadlines.problem(entries.get(index), evaluator)
                    .ifPresent(text -> problems.add(place.problem("", text)));
        });
        return problems.stream();
    }

    private Diagnostic mistake(FormulaProblem problem, List<View> views) {
        View shown = views.stream()
                .filter(view -> !evaluator.table(view).error().isEmpty())
                .findFirst()
                .orElse(evaluator.views().get(0));
        ListParameter list = declared(CustomParameters.list(problem.location().kind()));
        Address entry = new Address.Field(list, problem.location().index(), ListParameter.NAME);
        return Diagnostic.notice(formulas.describe(problem), firstCell(shown)).inField(entry);
    }

    private CellReference firstCell(View view) {
        Table table = evaluator.table(view);
        return new CellReference(
                view.id(),
                table.rows().isEmpty() ? "" : table.rows().get(0).key(),
                table.columns().get(0).id());
    }

    /** Columns that a mistake blocks are left out, since the mistake is told. */
    private Optional<Diagnostic> faults(View view) {
        Table table = evaluator.table(view);
        if (!table.error().isEmpty()) {
            // A simulation may fail as it is played, with no mistake to tell.
            boolean failed = simulationIndex(view).stream()
                    .anyMatch(index ->
                            formulas.computation().stagesOf(index).blockers().isEmpty());
            return failed ? Optional.of(Diagnostic.notice(table.error(), firstCell(view))) : Optional.empty();
        }
        int[] columns = IntStream.range(0, table.columns().size())
                .filter(column -> isComputed(view, table.columns().get(column).id()))
                .toArray();
        List<Position> faults = new ArrayList<>();
        for (int row = 0; row < table.rows().size(); row++) {
            for (int column : columns) {
                if (table.cell(row, column).marks().contains(FormulaExplainer.ERROR)) {
                    faults.add(new Position(row, column));
                }
            }
        }
        if (faults.isEmpty()
                || (formulas.outcomeAt(view.id(), table, faults.get(0)) instanceof Outcome.Fault fault
                        && fault.kind() == ErrorCause.MISTAKE)) {
            return Optional.empty();
        }
        List<Step> steps = table.cell(faults.get(0)).explanation().steps();
        String text = Numbers.count(faults.size(), "cell", "cells") + " of " + Names.quote(view.id())
                + " cannot be computed: " + steps.get(steps.size() - 1).working();
        return Optional.of(Diagnostic.notice(text, table.reference(view.id(), faults.get(0))));
    }

    /** Whether a formula fills the column, and no mistake blocks it. */
    private boolean isComputed(View view, String column) {
        return formulas.filling(view.id(), column)
                .filter(computed -> computed.blockers().isEmpty())
                .isPresent();
    }

    /** Names the first result that is empty for want of a column's default. */
    private Optional<Diagnostic> absentFields(View view) {
        Table table = evaluator.table(view);
        int first = tableIndex(view).isPresent() ? 0 : table.ownColumns();
        for (int row = 0; row < table.rows().size(); row++) {
            for (int column = first; column < table.columns().size(); column++) {
                if (table.cell(row, column).content() instanceof Content.Empty empty
                        && empty.word().startsWith(Outcome.Empty.ABSENT)) {
                    String field = empty.word().substring(Outcome.Empty.ABSENT.length());
                    return needsDefault(field, table, view, new Position(row, column));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Diagnostic> needsDefault(String field, Table table, View view, Position place) {
        List<Values> all = formulas.values().entries(CustomParameters.DATA);
        return all.stream().filter(data -> lacks(data, field)).findFirst().map(data -> {
            String text = "Your file lacks " + Names.quote(field) + " in some rows, so results such as that for "
                    + table.rows().get(place.row()).label()
                    + " are empty. Put your game's default into the `defaults` of "
                    + Names.quote(ListParameter.nameOf(data)) + ", as in " + Names.quote(field + ": 1");
            Address defaults =
                    new Address.Field(declared(CustomParameters.DATA), all.indexOf(data), CustomParameters.DEFAULTS);
            return Diagnostic.notice(text, table.reference(view.id(), place)).inField(defaults);
        });
    }

    private static boolean lacks(Values data, String field) {
        Value.DataTable table = data.dataTable(CustomParameters.NUMBERS);
        ColumnDefaults defaults = ColumnDefaults.of(data);
        int column = table.column(field);
        return column >= 0
                && IntStream.range(0, table.rows().size())
                        .anyMatch(row -> defaults.cell(table, row, column).equals(Value.DataTable.ABSENT));
    }

    /** Gives each sampled cell's margin, or the first few of many. */
    public Optional<Diagnostic> margins(View view) {
        Table table = evaluator.table(view);
        List<Position> sampled = IntStream.range(
                        0, table.rows().size() * table.columns().size())
                .mapToObj(cell -> new Position(
                        cell / table.columns().size(), cell % table.columns().size()))
                .filter(at -> table.cell(at).marks().contains(FormulaExplainer.SAMPLED))
                .toList();
        if (sampled.isEmpty()) {
            return Optional.empty();
        }
        ToDoubleFunction<Position> margin = at -> table.cell(at).content() instanceof Content.Quantity number
                ? number.margin()
                : Double.POSITIVE_INFINITY;
        Stream<Position> told = sampled.size() <= MAX_MARGINS_TOLD
                ? sampled.stream()
                : sampled.stream()
                        // Text has no margin to tell.
                        .sorted(Comparator.comparing(
                                        (Position at) -> table.cell(at).number().isPresent())
                                .thenComparingDouble(margin)
                                .reversed())
                        .limit(1);
        String text = Numbers.count(sampled.size(), "cell", "cells") + " of " + Names.quote(view.id())
                + (sampled.size() == 1 ? " is" : " are") + " sampled. "
                + (sampled.size() <= MAX_MARGINS_TOLD
                        ? "With the margin of error (95%): "
                        : "The widest margin of error (95%): ")
                + told.map(at -> table.title(at) + " is " + table.show(at.row(), at.column()) + " "
                                + table.columnAt(at).format().showMargin(margin.applyAsDouble(at)))
                        .collect(joining("; "));
        return Optional.of(new Diagnostic(
                Diagnostic.Severity.DETAILS, "", text, table.reference(view.id(), sampled.get(0)), Optional.empty()));
    }

    private OptionalInt simulationIndex(View view) {
        return CustomParameters.indexOf(view.id(), SimulationParameters.LIST, formulas.values());
    }

    private ListParameter declared(ListParameter list) {
        return Names.require("list", list.id(), evaluator.settings().ruleset().lists(), ListParameter::id);
    }

    private Stream<Diagnostic> warnings(View view) {
        Stream<ComputedTable> added = IntStream.of(added(view))
                .mapToObj(formulas.computation()::addedColumn)
                .flatMap(Optional::stream);
        Stream<ComputedTable> simulated = simulationIndex(view).stream().mapToObj(formulas.computation()::stagesOf);
        return Stream.of(formulas.table(view.id()).stream(), added, simulated)
                .flatMap(tables -> tables)
                .flatMap(table -> table.warnings().stream())
                .map(text -> Diagnostic.notice(text, firstCell(view)));
    }

    private OptionalInt tableIndex(View view) {
        return CustomParameters.indexOf(view.id(), CustomParameters.TABLES, formulas.values());
    }

    private int[] added(View view) {
        return CustomParameters.addedTo(view.id(), formulas.values());
    }
}
