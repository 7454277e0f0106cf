package levelwright.formula.binding;

import static levelwright.core.Names.fold;
import static levelwright.core.Names.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.syntax.NameSuggestions;
import levelwright.formula.syntax.SyntaxException;

/** Finds what each name in a text stands for, as far as that is the same in every table. */
final class NameResolver {
    /** Past this many, each text reports only its first mistake, so that the list cannot fill the memory. */
    private static final int MANY_PROBLEMS = 1_000;

    private static final Symbol UNKNOWN = new Symbol.Unknown();

    private final ProgramSource source;
    private final Declarations declarations;
    private final Map<String, List<BoundAxis>> axes;
    private final List<String> plainNames = new ArrayList<>();
    private final List<String> lookupNames;
    private final List<String> dataNames = new ArrayList<>();
    private final NameSuggestions suggestions = new NameSuggestions();
    private int reported;

    /** The symbols are in the order of the references. */
    record Resolved(List<Symbol> symbols, List<FormulaProblem> problems) {}

    NameResolver(ProgramSource source, Declarations declarations, List<BoundAxis> allAxes) {
        this.source = source;
        this.declarations = declarations;
        axes = allAxes.stream().collect(Collectors.groupingBy(BoundAxis::key));
        lookupNames = source.lookups().stream().map(ProgramSource.Lookup::name).toList();
        source.inputs().forEach(input -> plainNames.add(input.name()));
        source.formulas().forEach(formula -> plainNames.add(formula.name()));
        source.data().forEach(data -> dataNames.add(data.name()));
        allAxes.forEach(axis -> (axis.form() instanceof BoundAxis.OverData ? dataNames : plainNames).add(axis.name()));
        plainNames.removeIf(String::isBlank);
    }

    Resolved resolve(SourceLocation location, List<NameReference> references) {
        List<Symbol> symbols = new ArrayList<>();
        List<FormulaProblem> problems = new ArrayList<>();
        for (NameReference reference : references) {
            try {
                symbols.add(symbol(reference));
            } catch (SyntaxException e) {
                symbols.add(UNKNOWN);
                if (reported++ < MANY_PROBLEMS || problems.isEmpty()) {
                    problems.add(withUnknownName(e.at(location), reference));
                }
            }
        }
        return new Resolved(List.copyOf(symbols), List.copyOf(problems));
    }

    private FormulaProblem withUnknownName(FormulaProblem problem, NameReference reference) {
        boolean free = reference.use() != NameReference.Use.LOOKUP
                && !axes.containsKey(reference.key())
                && declarations.nameProblem(reference.name()).isEmpty();
        return free
                ? new FormulaProblem(
                        problem.location(),
                        problem.from(),
                        problem.to(),
                        problem.message(),
                        Optional.of(reference.name()))
                : problem;
    }

    private Symbol symbol(NameReference reference) throws SyntaxException {
        String name = reference.name();
        String[] parts = name.split("\\.", 4);
        if (Arrays.stream(parts).anyMatch(part -> part.length() > Declarations.LONGEST_NAME)) {
            throw refuse(reference, Declarations.TOO_LONG);
        }
        if (reference.use() == NameReference.Use.LOOKUP) {
            Symbol declared = declarations.find(name);
            if (declared instanceof Symbol.Lookup) {
                return declared;
            }
            throw refuse(
                    reference,
                    declared == null
                            ? suggestions.unknown("lookup", name, lookupNames, "add a lookup of that name")
                            : quote(name) + " is " + Declarations.describe(declared)
                                    + "; put the name of a lookup here");
        }
        return switch (parts.length) {
            case 1 -> plain(reference);
            case 2 -> field(reference, parts[0], parts[1]);
            case 3 -> datum(reference, parts[0], parts[1], parts[2]);
            default ->
                throw refuse(
                        reference, quote(name) + " has too many parts; write `table.column` or `table.row.column`");
        };
    }

    private Symbol plain(NameReference reference) throws SyntaxException {
        String name = reference.name();
        Symbol declared = declarations.find(name);
        if (declared instanceof Symbol.Lookup) {
            throw refuse(
                    reference,
                    quote(name) + " is a lookup; read it with " + quote("LOOKUP(" + name + ", x)")
                            + " or `INTERPOLATE`");
        }
        if (declared instanceof Symbol.Data) {
            throw refuse(reference, needsColumn(name));
        }
        if (declared != null) {
            return declared;
        }
        if (axes.containsKey(reference.key())) {
            return new Symbol.AxisValue(reference.key());
        }
        Builtin function = Builtin.named(name);
        throw refuse(
                reference,
                function != null
                        ? quote(name) + " is a function; write " + quote(function.signature())
                        : suggestions.unknown(
                                "input, formula or axis", name, plainNames, "add it, or check the spelling"));
    }

    static String needsColumn(String name) {
        return quote(name) + " is a row of data, not a number; add a dot and the name of a column";
    }

    private Symbol field(NameReference reference, String owner, String column) throws SyntaxException {
        List<Integer> candidates = new ArrayList<>();
        if (declarations.find(owner) instanceof Symbol.Data data) {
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
        if (candidates.stream().allMatch(data -> declarations.data(data).column(column) < 0)) {
            throw noColumn(reference, candidates.get(0), column);
        }
        return field;
    }

    private Symbol datum(NameReference reference, String owner, String row, String column) throws SyntaxException {
        if (!(declarations.find(owner) instanceof Symbol.Data data)) {
            throw axes.containsKey(fold(owner))
                    ? refuse(
                            reference,
                            quote(owner) + " is an axis; to read one fixed row, start with the data table's own name")
                    : noData(reference, owner);
        }
        DataIndex index = declarations.data(data.index());
        if (index.row(row) < 0) {
            int from = reference.from() + owner.length() + 1;
            throw new SyntaxException(
                    from,
                    from + row.length(),
                    suggestions.unknown(
                            "row",
                            row,
                            source.data().get(data.index()).rowNames(),
                            "add it to " + quote(owner) + ", or check the spelling"));
        }
        if (index.column(column) < 0) {
            throw noColumn(reference, data.index(), column);
        }
        return new Symbol.Datum(data.index(), index.row(row), index.column(column));
    }

    private SyntaxException noData(NameReference reference, String owner) {
        return new SyntaxException(
                reference.from(),
                reference.from() + owner.length(),
                suggestions.unknown(
                        "data table",
                        owner,
                        dataNames,
                        "only a data table, or an axis over one, can stand before a dot"));
    }

    private SyntaxException noColumn(NameReference reference, int data, String column) {
        ProgramSource.Data table = source.data().get(data);
        return new SyntaxException(
                reference.to() - column.length(),
                reference.to(),
                suggestions.unknown(
                        "column",
                        column,
                        table.columns(),
                        "add it to " + quote(table.name()) + ", or check the spelling"));
    }

    private static SyntaxException refuse(NameReference reference, String message) {
        return new SyntaxException(reference.from(), reference.to(), message);
    }
}
