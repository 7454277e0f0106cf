package levelwright.formula.binding;

import static levelwright.core.Names.fold;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.ProgramSource;
import levelwright.formula.syntax.Lexer;
import levelwright.formula.syntax.Token;
import org.jspecify.annotations.Nullable;

/** Every table whose cells a formula can read: data tables, the designer's tables and built-in views. */
public final class TableDirectory {
    /** The name of the column that holds a data table's row names. */
    public static final String ROW_NAMES = "name";

    private final ProgramSource source;
    private final Declarations declarations;
    private final Map<String, Symbol.Table> shown = new HashMap<>();
    private final List<KeyIndex> viewColumns;
    private final Map<Symbol.Table, List<Integer>> added = new HashMap<>();
    private final Map<Symbol.Table, Set<String>> namedColumns = new HashMap<>();
    private final Map<DataColumn, Integer> replacements = new HashMap<>();

    TableDirectory(ProgramSource source, Declarations declarations) {
        this.source = source;
        this.declarations = declarations;
        viewColumns = source.views().stream()
                .map(view -> KeyIndex.ofColumns(view.columns()))
                .toList();
        for (int i = 0; i < source.views().size(); i++) {
            shown.put(key(source.views().get(i).name()), new Symbol.Table(Symbol.Table.Kind.VIEW, i));
        }
        for (int i = 0; i < source.tables().size(); i++) {
            shown.putIfAbsent(key(source.tables().get(i).name()), new Symbol.Table(Symbol.Table.Kind.OWN, i));
        }
        for (int i = 0; i < source.formulas().size(); i++) {
            Symbol.Table host = findHost(source.formulas().get(i).view());
            if (host != null) {
                added.computeIfAbsent(host, table -> new ArrayList<>()).add(i);
            }
            if (host != null && host.kind() == Symbol.Table.Kind.DATA) {
                int column = declarations
                        .data(host.index())
                        .columns()
                        .find(source.formulas().get(i).replaces());
                if (column >= 0) {
                    replacements.putIfAbsent(new DataColumn(host.index(), column), i);
                }
            }
        }
        for (Symbol.Table table : shown.values()) {
            namedColumns.put(table, columnNames(table).stream().map(Names::fold).collect(Collectors.toSet()));
        }
    }

    /** The form in which tables' names are compared. A view's {@code -} is written {@code _}. */
    public static String key(String name) {
        return fold(name).replace('-', '_');
    }

    /** One of the designer's tables, or a built-in view. */
    public Symbol.@Nullable Table findShown(String name) {
        return shown.get(key(name));
    }

    /** The table, view or data table to which a formula with this {@code view} adds its column. */
    Symbol.@Nullable Table findHost(String view) {
        Symbol.Table other = findShown(view);
        if (other != null) {
            return other;
        }
        for (String name : List.of(view, key(view).replaceFirst(ProgramSource.Data.VIEW_SUFFIX + "$", ""))) {
            if (declarations.find(name) instanceof Symbol.Data data) {
                return data.table();
            }
        }
        return null;
    }

    /** The formula of this name that adds a column to a table. */
    Optional<Integer> addedColumn(Symbol.Table table, String column) {
        return addedTo(table).stream()
                .filter(formula -> source.formulas().get(formula).name().equalsIgnoreCase(column))
                .findFirst();
    }

    /** Where a data table and a table share a name, the data table is meant unless only the other has the column. */
    Symbol.@Nullable Table find(String name, String column) {
        Symbol.Table other = findShown(name);
        if (declarations.find(name) instanceof Symbol.Data data) {
            Symbol.Table table = data.table();
            return other != null && !hasColumn(table, column) && hasColumn(other, column) ? other : table;
        }
        return other;
    }

    /** Whether the name in {@code table[row,name]} is a column. */
    public boolean hasColumn(String table, String column) {
        if (declarations.find(table) instanceof Symbol.Simulation) {
            return columnNames(table).stream().anyMatch(column::equalsIgnoreCase);
        }
        Symbol.Table found = find(table, column);
        return found != null && hasColumn(found, column);
    }

    boolean hasColumn(Symbol.Table table, String column) {
        return table.kind() == Symbol.Table.Kind.DATA
                ? declarations.data(table.index()).hasField(column)
                        || addedColumn(table, column).isPresent()
                : namedColumns.getOrDefault(table, Set.of()).contains(fold(column));
    }

    /**
     * The columns that a formula can name without quotation marks. The row keys are among them, unless a value could
     * choose the column, as the second {@code level} does in {@code awards[level,level]}.
     */
    public List<String> columnNames(Symbol.Table table) {
        List<String> names = new ArrayList<>();
        if (table.kind() == Symbol.Table.Kind.DATA) {
            names.addAll(source.data().get(table.index()).columns());
        } else if (table.kind() == Symbol.Table.Kind.VIEW) {
            view(table.index()).columns().forEach(column -> names.add(Names.asWord(column)));
            if (!viewColumns(table.index()).hasNumbers()) {
                names.add(Names.asWord(view(table.index()).key()));
            }
        } else if (source.tables().get(table.index()).across().isBlank()) {
            names(source.tables().get(table.index()).columns()).forEach(names::add);
            names(source.tables().get(table.index()).rows()).limit(1).forEach(names::add);
        }
        addedTo(table)
                .forEach(formula -> names.add(source.formulas().get(formula).name()));
        return names;
    }

    /** Those of the simulation, or else of the data table and of the table or view, that have this name. */
    public List<String> columnNames(String table) {
        if (declarations.find(table) instanceof Symbol.Simulation simulation) {
            return source.simulations().get(simulation.index()).results();
        }
        return Stream.of(find(table, ""), findShown(table))
                .filter(Objects::nonNull)
                .flatMap(found -> columnNames(found).stream())
                .distinct()
                .toList();
    }

    private static Stream<String> names(String text) {
        return Lexer.tokens(text).stream()
                .filter(token -> token.type() == Token.Type.NAME)
                .map(Token::text);
    }

    /** The formulas that add a column to a table or a view. */
    public List<Integer> addedTo(Symbol.Table table) {
        return added.getOrDefault(table, List.of());
    }

    /** The formula that replaces each of these columns. */
    public Map<DataColumn, Integer> replacements() {
        return replacements;
    }

    public KeyIndex viewColumns(int view) {
        return viewColumns.get(view);
    }

    public String nameOf(Symbol.Table table) {
        return switch (table.kind()) {
            case DATA -> source.data().get(table.index()).name();
            case OWN -> source.tables().get(table.index()).name();
            case VIEW -> key(source.views().get(table.index()).name());
        };
    }

    List<String> names() {
        return Lists.concat(
                source.data().stream().map(ProgramSource.Data::name).toList(), new TreeSet<>(shown.keySet()));
    }

    ProgramSource.ViewShape view(int index) {
        return source.views().get(index);
    }
}
