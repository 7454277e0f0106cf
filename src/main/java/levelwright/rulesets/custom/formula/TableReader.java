package levelwright.rulesets.custom.formula;

import static levelwright.model.Names.fold;
import static levelwright.model.Names.quote;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the tables of one workbook, in order. */
final class TableReader {
    private final Declarations declarations;
    private final Resolver resolver;
    private final Budget budget;
    private final List<Definition> definitions;
    private final Set<String> names = new HashSet<>();

    /** A calculation typed straight into a table's {@code cell} is added to the definitions. */
    TableReader(Declarations declarations, Resolver resolver, Budget budget, List<Definition> definitions) {
        this.declarations = declarations;
        this.resolver = resolver;
        this.budget = budget;
        this.definitions = definitions;
    }

    /** Axes are read before anything else, because formulas may use their names. */
    static List<AxisText> axes(int index, Workbook.Layout layout, Declarations declarations, Budget budget) {
        AxisText rows = AxisText.read(place(index, "rows"), layout.rows(), declarations, budget);
        return layout.across().isBlank()
                ? List.of(rows)
                : List.of(rows, AxisText.read(place(index, "across"), layout.across(), declarations, budget));
    }

    static Place place(int index, String field) {
        return new Place(Place.Kind.TABLE, index, field);
    }

    TableText read(int index, Workbook.Layout layout, List<AxisText> axes) {
        List<Mistake> mistakes = new ArrayList<>();
        if (layout.name().isBlank()) {
            mistakes.add(Mistake.throughout(place(index, "name"), layout.name(), "the table has no name; give it one"));
        } else if (!names.add(fold(layout.name()))) {
            mistakes.add(Mistake.throughout(
                    place(index, "name"),
                    layout.name(),
                    "two tables are called " + quote(layout.name()) + "; rename one of them"));
        }
        List<Optional<List<Symbol>>> bounds = new ArrayList<>();
        for (AxisText axis : axes) {
            mistakes.addAll(axis.mistakes());
            bounds.add(bounds(axis, mistakes));
        }
        boolean across = axes.size() > 1;
        if (across
                && !axes.get(0).name().isEmpty()
                && axes.get(0).key().equals(axes.get(1).key())) {
            mistakes.add(Mistake.throughout(
                    place(index, "across"),
                    layout.across(),
                    "both axes are called " + quote(axes.get(0).name())
                            + "; give this one another name, as in `other = …`"));
        }
        String unused = across ? layout.columns() : layout.cell();
        if (!unused.isBlank()) {
            mistakes.add(Mistake.throughout(
                    place(index, across ? "columns" : "cell"),
                    unused,
                    "a table has either `columns`, or both `across` and `cell`; "
                            + (across ? "clear `columns` or `across`" : "fill in `across`, or clear `cell`")));
        }
        Place place = place(index, across ? "cell" : "columns");
        List<TableText.Output> outputs =
                across ? cell(place, layout.cell()) : columns(place, layout.columns(), mistakes);
        return new TableText(layout.name(), axes, List.copyOf(bounds), place, outputs, List.copyOf(mistakes));
    }

    private Optional<List<Symbol>> bounds(AxisText axis, List<Mistake> mistakes) {
        Resolver.Resolved resolved = resolver.resolve(axis.place(), axis.references());
        if (!resolved.mistakes().isEmpty()) {
            mistakes.addAll(resolved.mistakes());
            return Optional.empty();
        }
        for (int i = 0; i < axis.references().size(); i++) {
            Reference reference = axis.references().get(i);
            Symbol symbol = resolved.symbols().get(i);
            Optional<Mistake> mistake =
                    symbol instanceof Symbol.Input || symbol instanceof Symbol.Datum || symbol instanceof Symbol.Lookup
                            ? declarations.blocker(reference.name())
                            : Optional.of(reference.mistake(
                                    axis.place(),
                                    quote(reference.name())
                                            + " is not an input; build an axis from numbers and inputs"));
            if (mistake.isPresent()) {
                mistakes.add(mistake.get());
                return Optional.empty();
            }
        }
        return Optional.of(resolved.symbols());
    }

    private List<TableText.Output> cell(Place place, String text) {
        Definition cell = Definition.read(text.strip(), place, text, resolver, budget);
        if (cell.expression() instanceof Expression.Name && cell.mistakes().isEmpty()) {
            Reference name = cell.references().get(0);
            return List.of(new TableText.Output(name.key(), name, cell.symbols().get(0)));
        }
        definitions.add(cell);
        return List.of(new TableText.Output(
                "#" + place.index(),
                new Reference(cell.name(), 0, text.length(), Reference.Use.THIS_ROW),
                new Symbol.Formula(definitions.size() - 1)));
    }

    private List<TableText.Output> columns(Place place, String text, List<Mistake> mistakes) {
        try {
            List<Reference> columns = columnNames(text);
            Resolver.Resolved resolved = resolver.resolve(place, columns);
            mistakes.addAll(resolved.mistakes());
            return IntStream.range(0, columns.size())
                    .mapToObj(i -> new TableText.Output(
                            columns.get(i).key(),
                            columns.get(i),
                            resolved.symbols().get(i)))
                    .toList();
        } catch (TextException e) {
            mistakes.add(e.at(place));
            return List.of();
        }
    }

    private List<Reference> columnNames(String text) throws TextException {
        if (!budget.spend(text.length())) {
            throw new TextException(0, text.length(), budget.refusal());
        }
        Parser parser = new Parser(text);
        List<Reference> columns = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        do {
            Token name = parser.take();
            if (name.type() != Token.Type.NAME) {
                throw new TextException(
                        name, "the name of a column is missing; list formulas by name, as in `xp_next, total_xp`");
            }
            if (!seen.add(fold(name.text()))) {
                throw new TextException(name, quote(name.text()) + " is listed twice; remove one");
            }
            columns.add(new Reference(name.text(), name.from(), name.to(), Reference.Use.THIS_ROW));
        } while ((parser.skip(",") || parser.skip(";")) && parser.peek().type() != Token.Type.END);
        if (parser.peek().type() != Token.Type.END) {
            throw new TextException(
                    parser.peek(),
                    "columns are names with commas between them; put a calculation in a formula, and list its name here");
        }
        return columns;
    }
}
