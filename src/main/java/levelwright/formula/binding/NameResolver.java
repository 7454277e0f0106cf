package levelwright.formula.binding;

import static levelwright.core.Names.fold;
import static levelwright.core.Names.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import levelwright.core.Names;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.syntax.NameSuggestions;
import levelwright.formula.syntax.Scope;
import levelwright.formula.syntax.SyntaxException;
import levelwright.workbook.Reference;
import org.jspecify.annotations.Nullable;

/** Finds what each name in a text stands for, as far as that is the same in every table. */
final class NameResolver implements Scope {
    /** Past this many, each text reports only its first mistake, so that the list cannot fill the memory. */
    private static final int MANY_PROBLEMS = 1_000;

    private static final String ADD_IT = "add it, or check the spelling";

    private final ProgramSource source;
    private final Declarations declarations;
    private final Map<String, List<BoundAxis>> axes;
    private final List<String> plainNames = new ArrayList<>();
    private final List<String> lookupNames;
    private final List<String> dataNames = new ArrayList<>();
    private final NameSuggestions suggestions = new NameSuggestions();
    private final Map<String, Symbol> settings = new HashMap<>();
    /** The built-in views that some table runs over. */
    private final Set<Integer> viewsAsAxes = new LinkedHashSet<>();

    /** The data tables to which formulas add columns. Their own columns can be read by a bare name. */
    private final List<Integer> dataWithFormulas = new ArrayList<>();

    /** The names to which a simulation gives a meaning. */
    private final Set<String> carried = new HashSet<>();

    private int reported;

    NameResolver(ProgramSource source, Declarations declarations, List<BoundAxis> allAxes) {
        this.source = source;
        this.declarations = declarations;
        axes = allAxes.stream().collect(Collectors.groupingBy(BoundAxis::key));
        lookupNames = source.lookups().stream().map(ProgramSource.Lookup::name).toList();
        source.inputs().forEach(input -> plainNames.add(input.name()));
        source.formulas().forEach(formula -> plainNames.add(formula.name()));
        source.data().forEach(data -> dataNames.add(data.name()));
        allAxes.forEach(axis -> (axis.form() instanceof BoundAxis.OverData ? dataNames : plainNames).add(axis.name()));
        for (BoundAxis axis : allAxes) {
            if (axis.form() instanceof BoundAxis.OverView over && viewsAsAxes.add(over.view())) {
                source.views().get(over.view()).columns().forEach(column -> plainNames.add(Names.asWord(column)));
            }
        }
        for (int i = 0; i < source.data().size(); i++) {
            if (!declarations.tables().addedTo(new Symbol.Data(i).table()).isEmpty()) {
                dataWithFormulas.add(i);
                plainNames.addAll(source.data().get(i).columns());
            }
        }
        for (int i = 0; i < source.settings().size(); i++) {
            settings.put(fold(source.settings().get(i).name()), new Symbol.Setting(i));
            plainNames.add(source.settings().get(i).name());
        }
        for (ProgramSource.Simulation simulation : source.simulations()) {
            carried.add(BoundSimulation.TURN);
            simulation.values().forEach(value -> carried.add(fold(value.name())));
            dataNames.add(simulation.name());
        }
        plainNames.addAll(new TreeSet<>(carried));
        plainNames.addAll(source.namedCells().keySet());
        plainNames.removeIf(String::isBlank);
    }

    @Override
    public boolean declares(String name) {
        return declarations.find(name) != null || axes.containsKey(fold(name));
    }

    @Override
    public boolean hasName(String name) {
        return name.contains(".")
                ? hasName(name.substring(0, name.indexOf('.')))
                : declarations.find(name) != null || !candidates(name).isEmpty();
    }

    @Override
    public boolean hasAxis(String name) {
        Symbol.Table table = declarations.tables().findShown(name);
        return axes.containsKey(fold(name))
                || (table != null && table.kind() == Symbol.Table.Kind.VIEW && viewsAsAxes.contains(table.index()));
    }

    @Override
    public boolean isSimulation(String name) {
        return declarations.find(name) instanceof Symbol.Simulation;
    }

    @Override
    public boolean hasColumn(String table, String column) {
        if (isSimulation(table)) {
            return declarations.tables().hasColumn(table, column);
        }
        Symbol.Table found = findTable(table, column);
        return found != null && declarations.tables().hasColumn(found, column);
    }

    @Override
    public Optional<String> cellsNamed(String name) {
        return Optional.ofNullable(source.namedCells().get(fold(name))).filter(cells -> !hasName(name));
    }

    /** The symbols, in the order of the references. Mistakes are added to the problems. */
    List<Symbol> resolve(SourceLocation location, List<NameReference> references, List<FormulaProblem> problems) {
        List<Symbol> symbols = new ArrayList<>();
        int before = problems.size();
        for (NameReference reference : references) {
            try {
                symbols.add(symbol(reference));
            } catch (SyntaxException e) {
                symbols.add(new Symbol.Unknown());
                if (reported++ < MANY_PROBLEMS || problems.size() == before) {
                    problems.add(
                            couldBeInput(reference) ? e.at(location).aboutUnknown(reference.name()) : e.at(location));
                }
            }
        }
        return symbols;
    }

    private boolean couldBeInput(NameReference reference) {
        return reference.use() != NameReference.Use.LOOKUP
                && reference.use() != NameReference.Use.TABLE
                && !axes.containsKey(reference.key())
                && declarations.find(reference.name()) == null
                && Names.isWord(reference.name());
    }

    private Symbol symbol(NameReference reference) throws SyntaxException {
        if (reference.use() == NameReference.Use.SHEET_CELLS) {
            return sheet(reference);
        }
        String name = reference.name();
        String[] parts = name.split("\\.", 4);
        if (Arrays.stream(parts).anyMatch(part -> part.length() > Declarations.LONGEST_NAME)) {
            throw new SyntaxException(reference.from(), reference.to(), Declarations.TOO_LONG);
        }
        if (reference.use() == NameReference.Use.TABLE) {
            return table(reference);
        }
        if (reference.use() == NameReference.Use.LOOKUP) {
            Symbol declared = declarations.find(name);
            if (declared instanceof Symbol.Lookup) {
                return declared;
            }
            throw declared == null
                    ? suggestions.unknown("lookup", name, reference.from(), lookupNames, "add a lookup of that name")
                    : refuse(reference, "is " + Declarations.describe(declared) + "; put the name of a lookup here");
        }
        return switch (parts.length) {
            case 1 -> plain(reference);
            case 2 -> field(reference, parts[0], parts[1]);
            case 3 -> datum(reference, parts[0], parts[1], parts[2]);
            default -> throw refuse(reference, "has too many parts; write `table.column` or `table.row.column`");
        };
    }

    private Symbol sheet(NameReference reference) throws SyntaxException {
        List<String> sheets = source.sheets();
        if (sheets.isEmpty()) {
            throw refuse(
                    reference,
                    "is a cell of a workbook, and this preset has none; open your workbook, and write the formula there");
        }
        String cells = cellsNamed(reference.name()).orElse(reference.name());
        String name = Reference.parse(cells).orElseThrow().sheetName();
        for (int index = 0; index < sheets.size(); index++) {
            if (sheets.get(index).equalsIgnoreCase(name)) {
                return new Symbol.Sheet(index);
            }
        }
        int from = reference.from() + (cells.startsWith("'") ? 1 : 0);
        throw suggestions.unknown("sheet", name, from, sheets, "check the spelling, or click the cell on its sheet");
    }

    private Symbol plain(NameReference reference) throws SyntaxException {
        String name = reference.name();
        Symbol declared = declarations.find(name);
        if (declared instanceof Symbol.Lookup) {
            throw refuse(
                    reference, "is a lookup; read it with " + quote("LOOKUP(" + name + ", x)") + " or `INTERPOLATE`");
        }
        if (declared instanceof Symbol.Simulation simulation) {
            String result =
                    source.simulations().get(simulation.index()).results().get(0);
            throw refuse(
                    reference,
                    "is a simulation; name one of its values, as in " + quote("MEAN(" + name + "." + result + ")"));
        }
        if (declared instanceof Symbol.Data && !axes.containsKey(reference.key())) {
            throw refuse(
                    reference,
                    "is a data table, not a number; add a dot and the name of a column, or make it the rows of a table");
        }
        if (declared != null && !(declared instanceof Symbol.Data)) {
            return declared;
        }
        List<Symbol> candidates = candidates(name);
        if (!candidates.isEmpty()) {
            return candidates.size() == 1 ? candidates.get(0) : new Symbol.FirstOf(candidates);
        }
        Builtin function = Builtin.named(name);
        throw function != null
                ? refuse(reference, "is a function; write " + quote(function.signature()))
                : suggestions.unknown("slider or formula called", name, reference.from(), plainNames, ADD_IT);
    }

    /** What an undeclared name can be, in the order in which a table tries them. */
    private List<Symbol> candidates(String name) {
        List<Symbol> found = new ArrayList<>();
        if (axes.containsKey(fold(name))) {
            found.add(new Symbol.AxisValue(fold(name)));
        }
        for (int view : viewsAsAxes) {
            int column = declarations.tables().viewColumns(view).find(name);
            if (column >= 0) {
                found.add(new Symbol.ViewColumn(view, column));
            }
        }
        for (int data : dataWithFormulas) {
            if (declarations.data(data).hasField(name)) {
                found.add(new Symbol.Field(fold(source.data().get(data).name()), fold(name)));
            }
        }
        Optional.ofNullable(settings.get(fold(name))).ifPresent(found::add);
        return found.isEmpty() && carried.contains(fold(name)) ? List.of(new Symbol.Carried()) : found;
    }

    /** An axis such as {@code c = class} stands for its data table, if it always runs over the same one. */
    private Symbol.@Nullable Table findTable(String name, String column) {
        Symbol.Table table = declarations.tables().find(name, column);
        if (table != null) {
            return table;
        }
        List<BoundAxis.Form> forms = axes.getOrDefault(fold(name), List.of()).stream()
                .map(BoundAxis::form)
                .distinct()
                .toList();
        return forms.size() == 1 && forms.get(0) instanceof BoundAxis.OverData over
                ? new Symbol.Table(Symbol.Table.Kind.DATA, over.data())
                : null;
    }

    private Symbol table(NameReference reference) throws SyntaxException {
        TableDirectory tables = declarations.tables();
        if (declarations.find(reference.name()) instanceof Symbol.Simulation simulation) {
            if (!reference.column().isEmpty() && !hasColumn(reference.name(), reference.column())) {
                throw suggestions.unknown(
                        "value",
                        reference.column(),
                        reference.columnFrom(),
                        tables.columnNames(reference.name()),
                        "add it to " + quote(reference.name()) + ", or check the spelling");
            }
            return new Symbol.Formula(source.formulas().size() + simulation.index());
        }
        Symbol.Table table = findTable(reference.name(), reference.column());
        if (table == null) {
            throw suggestions.unknown(
                    "table, view or data table", reference.name(), reference.from(), tables.names(), ADD_IT);
        }
        if (table.kind() == Symbol.Table.Kind.VIEW
                && !tables.view(table.index()).error().isEmpty()) {
            throw new SyntaxException(
                    reference.from(), reference.to(), tables.view(table.index()).error());
        }
        if (!reference.column().isEmpty() && !tables.hasColumn(table, reference.column())) {
            String advice = "name one that " + quote(reference.name()) + " shows, or check the spelling";
            throw suggestions.unknown(
                    "column", reference.column(), reference.columnFrom(), tables.columnNames(table), advice);
        }
        return table;
    }

    private Symbol field(NameReference reference, String owner, String column) throws SyntaxException {
        Symbol.Table shown = declarations.tables().findShown(owner);
        if (shown != null && !(declarations.find(owner) instanceof Symbol.Data) && !axes.containsKey(fold(owner))) {
            int index = shown.kind() == Symbol.Table.Kind.VIEW
                    ? declarations.tables().viewColumns(shown.index()).find(column)
                    : -1;
            if (index >= 0 && viewsAsAxes.contains(shown.index())) {
                return new Symbol.ViewColumn(shown.index(), index);
            }
            throw refuse(
                    reference,
                    "is a whole column; put it inside a function such as `SUM`, or read one cell as "
                            + quote(owner + "[row," + column + "]"));
        }
        List<Integer> candidates = new ArrayList<>();
        if (declarations.find(owner) instanceof Symbol.Data data) {
            Optional<Integer> formula = declarations.tables().addedColumn(data.table(), column);
            if (formula.isPresent() && declarations.data(data.index()).columns().find(column) < 0) {
                return new Symbol.Formula(formula.get());
            }
            candidates.add(data.index());
        }
        Symbol field = new Symbol.Field(fold(owner), fold(column));
        for (BoundAxis axis : axes.getOrDefault(fold(owner), List.of())) {
            if (axis.form() instanceof BoundAxis.OverData over) {
                candidates.add(over.data());
            } else if (axis.form() instanceof BoundAxis.Unreadable) {
                // The axis has a mistake of its own, and the formula may well be right.
                return field;
            }
        }
        if (candidates.isEmpty()) {
            throw noData(reference, owner);
        }
        if (candidates.stream().noneMatch(data -> declarations.data(data).hasField(column))) {
            throw noColumn(reference, candidates.get(0), column);
        }
        return field;
    }

    private Symbol datum(NameReference reference, String owner, String row, String column) throws SyntaxException {
        if (!(declarations.find(owner) instanceof Symbol.Data data)) {
            String message = quote(owner) + " is an axis; to read one fixed row, start with the data table's own name";
            throw axes.containsKey(fold(owner))
                    ? new SyntaxException(reference.from(), reference.to(), message)
                    : noData(reference, owner);
        }
        DataIndex index = declarations.data(data.index());
        if (index.rows().find(row) < 0) {
            throw missing("row", row, reference.from() + owner.length() + 1, index.rows(), owner);
        }
        if (index.columns().find(column) < 0) {
            throw noColumn(reference, data.index(), column);
        }
        return new Symbol.Datum(
                data.index(), index.rows().find(row), index.columns().find(column));
    }

    private SyntaxException noData(NameReference reference, String owner) {
        String advice = "only a data table, or an axis over one, can stand before a dot";
        return suggestions.unknown(
                source.simulations().isEmpty() ? "data table" : "data table or simulation",
                owner,
                reference.from(),
                dataNames,
                advice);
    }

    private SyntaxException noColumn(NameReference reference, int data, String column) {
        String table = source.data().get(data).name();
        if (declarations
                .tables()
                .addedColumn(new Symbol.Data(data).table(), column)
                .isPresent()) {
            String message =
                    quote(column) + " is a formula's column; read it as " + quote(table + "[row," + column + "]");
            return new SyntaxException(reference.from(), reference.to(), message);
        }
        return missing(
                "column",
                column,
                reference.to() - column.length(),
                declarations.data(data).columns(),
                table);
    }

    private SyntaxException missing(String kind, String name, int from, KeyIndex known, String table) {
        return suggestions.unknown(
                kind, name, from, known.keys(), "add it to " + quote(table) + ", or check the spelling");
    }

    /** The message follows the name. */
    private static SyntaxException refuse(NameReference reference, String message) {
        return new SyntaxException(reference.from(), reference.to(), quote(reference.name()) + " " + message);
    }
}
