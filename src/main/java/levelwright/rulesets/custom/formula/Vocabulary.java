package levelwright.rulesets.custom.formula;

import static levelwright.model.Names.fold;
import static levelwright.model.Names.quote;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Lists the names that completion can offer. */
final class Vocabulary {
    /** Rows times columns, or axes times columns, may run to millions; the rest can still be typed. */
    private static final int MOST_DOTTED = 10_000;

    private Vocabulary() {}

    static List<KnownName> of(Workbook workbook, List<TableText> tables) {
        List<AxisText> axes =
                tables.stream().flatMap(table -> table.axes().stream()).toList();
        Map<String, KnownName> names = new LinkedHashMap<>();
        Consumer<KnownName> add = known -> names.putIfAbsent(fold(known.name()), known);
        List<KnownName> plain = new ArrayList<>();
        workbook.inputs().forEach(input -> plain.add(new KnownName(input.name(), "input")));
        workbook.formulas()
                .forEach(formula -> plain.add(new KnownName(formula.name(), "formula " + quote(formula.text()))));
        workbook.lookups()
                .forEach(lookup -> plain.add(new KnownName(lookup.name(), "lookup " + quote(lookup.points()))));
        workbook.data().forEach(data -> plain.add(new KnownName(data.name(), "data table")));
        axes.forEach(axis -> plain.add(new KnownName(axis.name(), "axis " + quote(axis.text()))));
        plain.stream().filter(known -> isOffered(known.name())).forEach(add);
        int most = names.size() + MOST_DOTTED;
        for (AxisText axis : axes) {
            if (axis.form() instanceof AxisText.OverData over) {
                columns(axis.name(), workbook.data().get(over.data()), "column of ", most - names.size())
                        .forEach(add);
            }
        }
        workbook.data()
                .forEach(data -> columns(data.name(), data, "column of ", most - names.size())
                        .forEach(add));
        for (Workbook.Data data : workbook.data()) {
            for (String row : data.rowNames()) {
                if (isOffered(data.name()) && isOffered(row)) {
                    columns(data.name() + "." + row, data, "one cell of ", most - names.size())
                            .forEach(add);
                }
            }
        }
        return List.copyOf(names.values());
    }

    private static List<KnownName> columns(String owner, Workbook.Data data, String what, int most) {
        return data.columns().stream()
                .limit(isOffered(data.name()) ? most : 0)
                .filter(Vocabulary::isOffered)
                .map(column -> new KnownName(owner + "." + column, what + quote(data.name())))
                .toList();
    }

    private static boolean isOffered(String name) {
        return name.length() <= Declarations.LONGEST_NAME && Lexer.isWord(name);
    }
}
