package levelwright.analysis.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.SharedResult;
import levelwright.ruleset.View;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** A way to show a table against a baseline's. Rows are matched by key, and columns by id. */
public enum ChangeMode {
    DIFFERENCE,
    PERCENTAGE;

    static final Mark ONE_SIDED = new Mark("a number on one side only", Mark.Shape.DOT);

    public String label() {
        return this == DIFFERENCE ? "Difference" : "Percent";
    }

    /** The shape of {@code now}, followed by any rows and columns that only the baseline has. */
    private Table between(Table baseline, Table now) {
        // Rows that count different things have nothing in common, whatever their keys.
        Map<String, Integer> baseRows = baseline.key().id().equals(now.key().id())
                        && Names.fold(baseline.subject()).equals(Names.fold(now.subject()))
                ? index(baseline.rows(), Table.Row::key)
                : Map.of();
        Map<String, Integer> nowRows = index(now.rows(), Table.Row::key);
        Map<String, Integer> baseColumns = index(baseline.columns(), Column::id);
        Map<String, Integer> nowColumns = index(now.columns(), Column::id);
        List<Column> columns = union(now.columns(), baseline.columns(), nowColumns, Column::id);
        int[] inBase = columns.stream()
                .mapToInt(column -> find(baseColumns, column.id()))
                .toArray();
        int[] inNow = columns.stream()
                .mapToInt(column -> find(nowColumns, column.id()))
                .toArray();
        List<Table.Row> rows = new ArrayList<>();
        List<Table.Row> all = union(now.rows(), baseline.rows(), nowRows, Table.Row::key);
        for (Table.Row row : all) {
            int baseRow = find(baseRows, row.key());
            int nowRow = find(nowRows, row.key());
            rows.add(new Table.Row(
                    row.key(),
                    row.label(),
                    Cells.indexed((long) all.size() * columns.size(), columns.size(), column -> {
                        boolean inThis = nowRow >= 0 && inNow[column] >= 0;
                        if (baseRow < 0 || inBase[column] < 0) {
                            return Cell.empty(
                                    inThis ? oneSided("new", now, nowRow, inNow[column]) : "",
                                    "The baseline has no such cell.");
                        }
                        return inThis
                                ? cell(
                                        baseline.cell(baseRow, inBase[column]),
                                        now.cell(nowRow, inNow[column]),
                                        columns.get(column).format())
                                : Cell.empty(
                                        oneSided("gone", baseline, baseRow, inBase[column]),
                                        "Only the baseline has this cell.");
                    })));
        }
        boolean oneScale = this == PERCENTAGE || now.shading() != Shading.NONE;
        return new Table(
                now.key(),
                columns.stream().map(this::column).toList(),
                rows,
                oneScale ? Shading.CHANGE : Shading.CHANGE_BY_COLUMN,
                now.subject(),
                "",
                now.sheet());
    }

    /** A sheet's row has only a number for a key, so its texts must say which row it is. Its empty cells stay empty. */
    private static String oneSided(String word, Table table, int row, int column) {
        if (table.sheet().isEmpty() || table.cell(row, column).number().isPresent()) {
            return word;
        }
        String text = table.cell(row, column).content().show(Format.TEXT);
        return text.isEmpty() ? "" : word + ": " + text;
    }

    /** One view of two presets, the baseline looking at the same class, level and so on. */
    public Table between(Evaluator baseline, Evaluator now, View view) {
        Evaluator other = baseline.withDisplaySettingsOf(now);
        return now.get(new LastChange.Key())
                .between(
                        this,
                        other.table(view),
                        now.table(view),
                        () -> between(view.counterpart(other, now), now.table(view)));
    }

    /** An evaluator's latest table of changes, so that selecting another cell does not compute it again. Older ones would hold on to the tables of baselines that are no longer in use. */
    private static final class LastChange {
        private record Key() implements SharedResult<LastChange> {
            @Override
            public Class<LastChange> type() {
                return LastChange.class;
            }

            @Override
            public LastChange compute(Evaluator evaluator) {
                return new LastChange();
            }
        }

        private record Known(ChangeMode mode, Table baseline, Table now, Table changes) {}

        private volatile Optional<Known> last = Optional.empty();

        Table between(ChangeMode mode, Table baseline, Table now, Supplier<Table> changes) {
            Known known = last.filter(it -> it.mode() == mode
                            && it.baseline().isSameAs(baseline)
                            && it.now().isSameAs(now))
                    .orElseGet(() -> new Known(mode, baseline, now, changes.get()));
            last = Optional.of(known);
            return known.changes();
        }
    }

    /** Exact in the digits that files get, so that 0.8 − 0.7 is 0.1 and equal hours differ by 0. */
    public static double minus(double now, double was) {
        if (now == Math.rint(now) && was == Math.rint(was)) {
            return now - was;
        }
        double scale = Math.pow(10, 13 - Math.ceil(Math.log10(Math.max(Math.abs(now), Math.abs(was)))));
        return scale < 1 || Double.isInfinite(scale) ? now - was : Math.rint((now - was) * scale) / scale;
    }

    private Column column(Column column) {
        if (column.format() == Format.TEXT) {
            return column;
        }
        Format format = this == PERCENTAGE ? Format.PERCENT : column.format().ofDifferences();
        return new Column(column.id(), column.label(), column.caption(), format, column.added());
    }

    private Cell cell(Cell was, Cell now, Format format) {
        if (was.content() instanceof Content.Quantity before && now.content() instanceof Content.Quantity after) {
            return number(before.value(), after.value(), now);
        }
        Explanation both =
                now.explanation().then(() -> List.of(new Step("In the baseline", "the same cell", shown(was, format))));
        if (was.content() instanceof Content.Text before && now.content() instanceof Content.Text after) {
            String text = before.equals(after) ? after.text() : before.text() + " → " + after.text();
            return Cell.of(
                    text,
                    both.then(Explanation.of(
                            "Change",
                            before.equals(after) ? "the same in both" : "the baseline's, then this one's",
                            text)));
        }
        boolean same = was.content().equals(now.content());
        return Cell.empty(
                        same
                                ? now.content().show(format)
                                : now.number().isPresent() ? "was " + shown(was, format) : "now " + shown(now, format),
                        both,
                        "A change needs a number on both sides.")
                .markedIf(was.number().isPresent() || now.number().isPresent(), ONE_SIDED);
    }

    private Cell number(double before, double after, Cell now) {
        double difference = minus(after, before);
        Explanation steps = () -> List.of(
                new Step("In this preset", "The view's plain values show its steps.", after),
                new Step("In the baseline", "the same cell", before),
                new Step("Difference", Numbers.fill("{} − {}", after, before), difference));
        Cell change = new Cell(new Content.Quantity(difference), now.marks(), steps);
        if (this == DIFFERENCE) {
            return change;
        }
        if (difference == 0) {
            return change.then(0, "In percent", () -> "no change");
        }
        double base = Math.abs(before);
        return base == 0
                ? Cell.empty("was 0", steps, "There is no percentage of 0.")
                : change.then(
                        100 * difference / base, "In percent", () -> Numbers.fill("100 × {} ÷ {}", difference, base));
    }

    private static String shown(Cell cell, Format format) {
        String shown = cell.content().show(format);
        return shown.isEmpty() ? "empty" : shown;
    }

    private static int find(Map<String, Integer> index, String name) {
        return index.getOrDefault(Names.fold(name), -1);
    }

    private static <T> Map<String, Integer> index(List<T> items, Function<T, String> name) {
        Map<String, Integer> index = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            index.putIfAbsent(Names.fold(name.apply(items.get(i))), i);
        }
        return index;
    }

    private static <T> List<T> union(
            List<T> first, List<T> second, Map<String, Integer> inFirst, Function<T, String> name) {
        return Stream.concat(first.stream(), second.stream().filter(item -> find(inFirst, name.apply(item)) < 0))
                .toList();
    }
}
