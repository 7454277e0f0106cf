package levelwright.formula.binding;

import static java.util.Objects.requireNonNull;
import static levelwright.core.Names.fold;
import static levelwright.core.Names.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.Lexer;
import levelwright.formula.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/** The inputs, lookups, data tables, formulas and simulations by name, with what is wrong in their names, points and data. */
public final class Declarations {
    private static final String NAME_FORM = "use letters, digits and `_`, starting with a letter, as in `xp_next`";

    public static final int LONGEST_NAME = 100;
    static final String TOO_LONG = "the name is longer than " + LONGEST_NAME + " characters; shorten it";

    private final Map<String, Symbol> symbols = new HashMap<>();
    private final Map<String, FormulaProblem> blockers = new HashMap<>();
    private final Map<Integer, LookupPoints> points = new HashMap<>();
    private final List<DataIndex> data = new ArrayList<>();
    private final List<FormulaProblem> problems = new ArrayList<>();
    private final TableDirectory tables;

    Declarations(ProgramSource source, CostBudget textBudget) {
        for (int i = 0; i < source.inputs().size(); i++) {
            declare(source.inputs().get(i).name(), new Symbol.Input(i), SourceLocation.Kind.INPUT, i);
        }
        for (int i = 0; i < source.lookups().size(); i++) {
            declare(source.lookups().get(i).name(), new Symbol.Lookup(i), SourceLocation.Kind.LOOKUP, i);
            readPoints(i, source.lookups().get(i), textBudget);
        }
        for (int i = 0; i < source.data().size(); i++) {
            declare(source.data().get(i).name(), new Symbol.Data(i), SourceLocation.Kind.DATA, i);
            readData(i, source.data().get(i));
        }
        for (int i = 0; i < source.formulas().size(); i++) {
            declare(source.formulas().get(i).name(), new Symbol.Formula(i), SourceLocation.Kind.FORMULA, i);
        }
        for (int i = 0; i < source.simulations().size(); i++) {
            declare(source.simulations().get(i).name(), new Symbol.Simulation(i), SourceLocation.Kind.SIMULATION, i);
        }
        tables = new TableDirectory(source, this);
    }

    private void declare(String name, Symbol symbol, SourceLocation.Kind kind, int index) {
        SourceLocation location = new SourceLocation(kind, index, "name");
        clash(name).ifPresent(message -> block(name, location.problem(name, message)));
        symbols.putIfAbsent(fold(name), symbol);
    }

    private void readData(int position, ProgramSource.Data table) {
        data.add(new DataIndex(table.key(), new KeyIndex(table.rowNames()), new KeyIndex(table.columns())));
        table.columns().stream()
                .filter(column -> !Lexer.isWord(column.strip()))
                .findFirst()
                .ifPresent(column -> {
                    String message = "no formula can read the column " + quote(column) + "; " + NAME_FORM;
                    problems.add(
                            new SourceLocation(SourceLocation.Kind.DATA, position, "columns").problem("", message));
                });
    }

    private void readPoints(int index, ProgramSource.Lookup lookup, CostBudget textBudget) {
        try {
            points.put(index, LookupPoints.read(lookup.points(), textBudget));
        } catch (SyntaxException e) {
            block(lookup.name(), e.at(new SourceLocation(SourceLocation.Kind.LOOKUP, index, "points")));
        }
    }

    private void block(String name, FormulaProblem problem) {
        problems.add(problem);
        blockers.putIfAbsent(fold(name), problem);
    }

    /** Why nothing new can have this name, if something has it already. */
    Optional<String> clash(String name) {
        return Optional.ofNullable(find(name))
                .map(taken -> quote(name) + " is already the name of " + describe(taken) + "; rename one of them");
    }

    static String describe(Symbol declared) {
        if (declared instanceof Symbol.Input) {
            return "an input";
        }
        if (declared instanceof Symbol.Lookup) {
            return "a lookup";
        }
        if (declared instanceof Symbol.Simulation) {
            return "a simulation";
        }
        return declared instanceof Symbol.Data ? "a data table" : "a formula";
    }

    @Nullable
    Symbol find(String name) {
        return symbols.get(fold(name));
    }

    /** The first mistake that makes a name unsafe to use. A dotted name goes by its first part. */
    public Optional<FormulaProblem> blocker(String name) {
        int dot = name.indexOf('.');
        return Optional.ofNullable(blockers.get(fold(dot < 0 ? name : name.substring(0, dot))));
    }

    public LookupPoints points(Symbol.Lookup lookup) {
        return requireNonNull(points.get(lookup.index()));
    }

    public TableDirectory tables() {
        return tables;
    }

    public DataIndex data(int index) {
        return data.get(index);
    }

    List<FormulaProblem> problems() {
        return problems;
    }
}
