package levelwright.formula.editing;

import static levelwright.core.Names.fold;
import static levelwright.core.Names.quote;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import levelwright.formula.ProgramSource;
import levelwright.formula.binding.BoundAxis;
import levelwright.formula.binding.BoundTable;
import levelwright.formula.binding.Declarations;
import levelwright.formula.syntax.Lexer;

/** Lists the names that completion can offer. */
public final class NameCompletions {
    /** Rows times columns, or axes times columns, may run to millions; the rest can still be typed. */
    private static final int MAX_DOTTED = 10_000;

    private final Map<String, String> descriptions = new LinkedHashMap<>();
    private final Set<String> folded = new HashSet<>();
    private int dottedLeft = MAX_DOTTED;

    private NameCompletions() {}

    /** Each name, with a few words on what it is. */
    public static Map<String, String> of(ProgramSource source, List<BoundTable> tables) {
        NameCompletions names = new NameCompletions();
        List<BoundAxis> axes =
                tables.stream().flatMap(table -> table.axes().stream()).toList();
        source.inputs().forEach(input -> names.add("", input.name(), "input"));
        source.formulas().forEach(formula -> names.add("", formula.name(), "formula " + quote(formula.text())));
        source.lookups().forEach(lookup -> names.add("", lookup.name(), "lookup " + quote(lookup.points())));
        source.data().forEach(data -> names.add("", data.name(), "data table"));
        for (ProgramSource.Simulation simulation : source.simulations()) {
            String of = " of " + quote(simulation.name());
            names.add("", "turn", "a simulation's turn, from 1 in each stage");
            simulation.values().forEach(value -> names.add("", value.name(), "value" + of));
            simulation
                    .results()
                    .forEach(result -> names.add(simulation.name() + ".", result, "a roll: at the end" + of));
        }
        axes.forEach(axis -> names.add("", axis.name(), "axis " + quote(axis.text())));
        source.namedCells().forEach((name, cells) -> names.descriptions.putIfAbsent(name, cells + " in your workbook"));
        for (BoundAxis axis : axes) {
            if (axis.form() instanceof BoundAxis.OverData over) {
                names.addColumns(axis.name(), source.data().get(over.data()), "column of ");
            }
        }
        source.data().forEach(data -> names.addColumns(data.name(), data, "column of "));
        for (ProgramSource.Data data : source.data()) {
            data.rowNames().stream()
                    .filter(NameCompletions::isOffered)
                    .forEach(row -> names.addColumns(data.name() + "." + row, data, "one cell of "));
        }
        return names.descriptions;
    }

    private void addColumns(String owner, ProgramSource.Data data, String what) {
        for (int i = 0; i < data.columns().size() && isOffered(data.name()) && dottedLeft-- > 0; i++) {
            add(owner + ".", data.columns().get(i), what + quote(data.name()));
        }
    }

    private void add(String prefix, String name, String description) {
        if (isOffered(name) && folded.add(fold(prefix + name))) {
            descriptions.put(prefix + name, description);
        }
    }

    private static boolean isOffered(String name) {
        return name.length() <= Declarations.LONGEST_NAME && Lexer.isWord(name);
    }
}
