package levelwright.rulesets.custom.formula;

import static levelwright.model.Names.fold;
import static levelwright.model.Names.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds what each name in a text stands for, as far as that is the same in every table. */
final class Resolver {
    /** Past this many, each text reports only its first mistake, so that the list cannot fill the memory. */
    private static final int MANY_MISTAKES = 1_000;

    private static final Symbol UNKNOWN = new Symbol.Unknown();

    private final Workbook workbook;
    private final Declarations declarations;
    private final Map<String, List<AxisText>> axes;
    private final List<String> plainNames = new ArrayList<>();
    private final List<String> lookupNames;
    private final List<String> dataNames = new ArrayList<>();
    private final Suggestions suggestions = new Suggestions();
    private int reported;

    /** The symbols are in the order of the references. */
    record Resolved(List<Symbol> symbols, List<Mistake> mistakes) {}

    Resolver(Workbook workbook, Declarations declarations, List<AxisText> allAxes) {
        this.workbook = workbook;
        this.declarations = declarations;
        axes = allAxes.stream().collect(Collectors.groupingBy(AxisText::key));
        lookupNames = workbook.lookups().stream().map(Workbook.Lookup::name).toList();
        workbook.inputs().forEach(input -> plainNames.add(input.name()));
        workbook.formulas().forEach(formula -> plainNames.add(formula.name()));
        workbook.data().forEach(data -> dataNames.add(data.name()));
        allAxes.forEach(axis -> (axis.form() instanceof AxisText.OverData ? dataNames : plainNames).add(axis.name()));
        plainNames.removeIf(String::isBlank);
    }

    Resolved resolve(Place place, List<Reference> references) {
        List<Symbol> symbols = new ArrayList<>();
        List<Mistake> mistakes = new ArrayList<>();
        for (Reference reference : references) {
            try {
                symbols.add(symbol(reference));
            } catch (TextException e) {
                symbols.add(UNKNOWN);
                if (reported++ < MANY_MISTAKES || mistakes.isEmpty()) {
                    mistakes.add(withOffer(e.at(place), reference));
                }
            }
        }
        return new Resolved(List.copyOf(symbols), List.copyOf(mistakes));
    }

    private Mistake withOffer(Mistake mistake, Reference reference) {
        boolean free = reference.use() != Reference.Use.LOOKUP
                && !axes.containsKey(reference.key())
                && declarations.objection(reference.name()).isEmpty();
        return free
                ? new Mistake(
                        mistake.place(), mistake.from(), mistake.to(), mistake.message(), Optional.of(reference.name()))
                : mistake;
    }

    private Symbol symbol(Reference reference) throws TextException {
        String name = reference.name();
        String[] parts = name.split("\\.", 4);
        if (Arrays.stream(parts).anyMatch(part -> part.length() > Declarations.LONGEST_NAME)) {
            throw refuse(reference, Declarations.TOO_LONG);
        }
        if (reference.use() == Reference.Use.LOOKUP) {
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

    private Symbol plain(Reference reference) throws TextException {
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

    private Symbol field(Reference reference, String owner, String column) throws TextException {
        List<Integer> candidates = new ArrayList<>();
        if (declarations.find(owner) instanceof Symbol.Data data) {
            candidates.add(data.index());
        }
        Symbol field = new Symbol.Field(fold(owner), fold(column));
        for (AxisText axis : axes.getOrDefault(fold(owner), List.of())) {
            if (axis.form() instanceof AxisText.OverData over) {
                candidates.add(over.data());
            } else if (axis.form() instanceof AxisText.Unreadable) {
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

    private Symbol datum(Reference reference, String owner, String row, String column) throws TextException {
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
            throw new TextException(
                    from,
                    from + row.length(),
                    suggestions.unknown(
                            "row",
                            row,
                            workbook.data().get(data.index()).rowNames(),
                            "add it to " + quote(owner) + ", or check the spelling"));
        }
        if (index.column(column) < 0) {
            throw noColumn(reference, data.index(), column);
        }
        return new Symbol.Datum(data.index(), index.row(row), index.column(column));
    }

    private TextException noData(Reference reference, String owner) {
        return new TextException(
                reference.from(),
                reference.from() + owner.length(),
                suggestions.unknown(
                        "data table",
                        owner,
                        dataNames,
                        "only a data table, or an axis over one, can stand before a dot"));
    }

    private TextException noColumn(Reference reference, int data, String column) {
        Workbook.Data table = workbook.data().get(data);
        return new TextException(
                reference.to() - column.length(),
                reference.to(),
                suggestions.unknown(
                        "column",
                        column,
                        table.columns(),
                        "add it to " + quote(table.name()) + ", or check the spelling"));
    }

    private static TextException refuse(Reference reference, String message) {
        return new TextException(reference.from(), reference.to(), message);
    }
}
