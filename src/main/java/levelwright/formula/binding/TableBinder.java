package levelwright.formula.binding;

import static levelwright.core.Names.fold;
import static levelwright.core.Names.quote;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.Expression;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.syntax.Parser;
import levelwright.formula.syntax.Scope;
import levelwright.formula.syntax.SyntaxException;
import levelwright.formula.syntax.Token;

/** Reads the tables of one preset, in order. */
public final class TableBinder {
    private static final String COLUMN_FORM = "list formulas by name, as in `xp_next, total_xp`";

    private final Declarations declarations;
    private final NameResolver resolver;
    private final CostBudget budget;
    private final List<BoundFormula> definitions;

    /** A calculation typed straight into a table's {@code cell} is added to the definitions. */
    TableBinder(Declarations declarations, NameResolver resolver, CostBudget budget, List<BoundFormula> definitions) {
        this.declarations = declarations;
        this.resolver = resolver;
        this.budget = budget;
        this.definitions = definitions;
    }

    /** Axes are read before anything else, because formulas may use their names. */
    static List<BoundAxis> axes(
            int index, ProgramSource.TableDefinition definition, Declarations declarations, CostBudget budget) {
        BoundAxis rows = BoundAxis.bind(location(index, "rows"), definition.rows(), declarations, budget);
        return definition.across().isBlank()
                ? List.of(rows)
                : List.of(rows, BoundAxis.bind(location(index, "across"), definition.across(), declarations, budget));
    }

    public static SourceLocation location(int index, String field) {
        return new SourceLocation(SourceLocation.Kind.TABLE, index, field);
    }

    BoundTable bind(int index, ProgramSource.TableDefinition definition, List<BoundAxis> axes) {
        List<FormulaProblem> problems = new ArrayList<>();

        List<Optional<List<Symbol>>> axisSymbols = new ArrayList<>();
        for (BoundAxis axis : axes) {

            axisSymbols.add(axisSymbols(axis, problems));
        }
        boolean across = axes.size() > 1;
        if (across
                && !axes.get(0).name().isEmpty()
                && axes.get(0).key().equals(axes.get(1).key())) {
            String message = "both axes are called " + quote(axes.get(0).name())
                    + "; give this one another name, as in `other = …`";
            problems.add(location(index, "across").problem(definition.across(), message));
        }
        String unused = across ? definition.columns() : definition.cell();
        if (!unused.isBlank()) {
            String message = "a table has either `columns`, or both `across` and `cell`; "
                    + (across ? "clear `columns` or `across`" : "fill in `across`, or clear `cell`");
            problems.add(location(index, across ? "columns" : "cell").problem(unused, message));
        }
        SourceLocation location = location(index, across ? "cell" : "columns");
        List<BoundTable.Output> outputs =
                across ? cell(location, definition.cell()) : columns(location, definition.columns(), problems);
        return new BoundTable(definition.name(), axes, axisSymbols, location, outputs, problems);
    }

    /** The axis of the table or view to which a formula adds a column. */
    static BoundAxis axisOfAddedColumn(
            int formula, ProgramSource source, Declarations declarations, List<List<BoundAxis>> axes) {
        String view = source.formulas().get(formula).view();
        SourceLocation location = new SourceLocation(SourceLocation.Kind.FORMULA, formula, "view");
        Symbol.Table host = declarations.tables().findHost(view);
        if (host == null) {
            String message = "there is no view " + quote(view) + " to add this column to; name another, or none";
            return BoundAxis.unreadable(view, "", location.problem(view, message));
        }
        return switch (host.kind()) {
            case DATA ->
                new BoundAxis(location, view, declarations.tables().nameOf(host), new BoundAxis.OverData(host.index()));
            case OWN -> axes.get(host.index()).get(0);
            case VIEW -> BoundAxis.overView(location, view, host.index(), declarations);
        };
    }

    /** An added column is a table of its own, so that a mistake in it leaves the others working. */
    BoundTable bindAddedColumn(int formula, ProgramSource.Formula written, BoundAxis rows) {
        List<FormulaProblem> problems = new ArrayList<>();
        List<Optional<List<Symbol>>> symbols = List.of(axisSymbols(rows, problems));
        String name = written.name();
        Symbol.Table host = declarations.tables().findHost(written.view());
        List<String> columns = host == null ? List.of() : declarations.tables().columnNames(host);
        if (columns.stream().filter(name::equalsIgnoreCase).count() > 1) {
            String message = quote(written.view()) + " already has a column " + quote(name) + "; choose another name";
            problems.add(new SourceLocation(SourceLocation.Kind.FORMULA, formula, "name").problem(name, message));
        }
        SourceLocation location = new SourceLocation(SourceLocation.Kind.FORMULA, formula, "formula");
        List<BoundTable.Output> output = wholeText(fold(name), name, written.text(), formula);
        return new BoundTable(written.view(), List.of(rows), symbols, location, output, problems);
    }

    /** The table of a simulation's own, whose one output stands for the simulation. */
    BoundTable bindStages(
            String name,
            BoundAxis stages,
            Symbol.Formula simulation,
            SourceLocation location,
            List<FormulaProblem> problems) {
        List<Optional<List<Symbol>>> symbols = List.of(axisSymbols(stages, problems));
        return new BoundTable(
                name,
                List.of(stages),
                symbols,
                location,
                wholeText(fold(name), name, name, simulation.index()),
                problems);
    }

    /** The one output of a table that shows a single formula. */
    private static List<BoundTable.Output> wholeText(String key, String name, String text, int formula) {
        NameReference whole = new NameReference(name, 0, text.length(), NameReference.Use.THIS_ROW);
        return List.of(new BoundTable.Output(key, whole, new Symbol.Formula(formula)));
    }

    /** Adds the axis's mistakes to the problems. */
    private Optional<List<Symbol>> axisSymbols(BoundAxis axis, List<FormulaProblem> problems) {
        problems.addAll(axis.problems());
        int before = problems.size();
        // No axis is at a value yet, so a name that is also a setting's is the setting.
        List<Symbol> symbols = resolver.resolve(axis.location(), axis.references(), problems).stream()
                .map(symbol -> symbol instanceof Symbol.FirstOf first
                        ? first.candidates().get(first.candidates().size() - 1)
                        : symbol)
                .toList();
        for (int i = 0; i < symbols.size() && problems.size() == before; i++) {
            problemInAxis(axis.location(), axis.references().get(i), symbols.get(i))
                    .ifPresent(problems::add);
        }
        return problems.size() == before ? Optional.of(symbols) : Optional.empty();
    }

    private Optional<FormulaProblem> problemInAxis(SourceLocation location, NameReference name, Symbol symbol) {
        boolean replaced = symbol instanceof Symbol.Datum datum
                && declarations.tables().replacements().containsKey(new DataColumn(datum.data(), datum.column()));
        if (symbol instanceof Symbol.Fixed && !replaced) {
            return declarations.blocker(name.name());
        }
        String cause = quote(name.name()) + (replaced ? " is replaced by a formula" : " is not an input");
        return Optional.of(name.problem(location, cause + "; build an axis from numbers and inputs"));
    }

    private List<BoundTable.Output> cell(SourceLocation location, String text) {
        BoundFormula cell = BoundFormula.bind(text.strip(), location, text, resolver, budget);
        if (cell.expression() instanceof Expression.Name && cell.problems().isEmpty()) {
            NameReference name = cell.references().get(0);
            return List.of(
                    new BoundTable.Output(name.key(), name, cell.symbols().get(0)));
        }
        definitions.add(cell);
        return wholeText("#" + location.index(), cell.name(), text, definitions.size() - 1);
    }

    private List<BoundTable.Output> columns(SourceLocation location, String text, List<FormulaProblem> problems) {
        try {
            return columnNames(text).stream()
                    .map(column -> output(location, column, problems))
                    .toList();
        } catch (SyntaxException e) {
            problems.add(e.at(location));
            return List.of();
        }
    }

    private BoundTable.Output output(SourceLocation location, NameReference column, List<FormulaProblem> problems) {
        if (!resolver.isSimulation(column.name().split("\\.", 2)[0])) {
            return new BoundTable.Output(
                    column.key(),
                    column,
                    resolver.resolve(location, List.of(column), problems).get(0));
        }
        // A simulation's result is read by a formula of its own. The spaces keep its mistakes at their places in the
        // list.
        definitions.add(BoundFormula.bind(
                column.name(), location, " ".repeat(column.from()) + column.name(), resolver, budget));
        return new BoundTable.Output(column.key(), column, new Symbol.Formula(definitions.size() - 1));
    }

    private List<NameReference> columnNames(String text) throws SyntaxException {
        Parser parser = Parser.charging(budget, text, Scope.ANY_NAME);
        if (text.isBlank()) {
            throw new SyntaxException(0, text.length(), "the table has no columns yet; add one, or " + COLUMN_FORM);
        }
        List<NameReference> columns = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        do {
            Token name = parser.take();
            if (name.type() != Token.Type.NAME) {
                throw new SyntaxException(name, "the name of a column is missing; " + COLUMN_FORM);
            }
            if (!seen.add(fold(name.text()))) {
                throw new SyntaxException(name, quote(name.text()) + " is listed twice; remove one");
            }
            columns.add(new NameReference(name.text(), name.from(), name.to(), NameReference.Use.THIS_ROW));
        } while ((parser.skip(",") || parser.skip(";")) && parser.peek().type() != Token.Type.END);
        if (parser.peek().type() != Token.Type.END) {
            throw new SyntaxException(
                    parser.peek(),
                    "columns are names with commas between them; put a calculation in a formula, and list its name here");
        }
        return columns;
    }
}
