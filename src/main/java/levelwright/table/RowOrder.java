package levelwright.table;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import levelwright.core.Names;

/** Works out which rows an arrangement shows, and in what order. Column -1 is the row keys. */
public record RowOrder(Table table) {
    /** A sum such as 0.1 + 0.2 must not fall outside a bound of 0.3. */
    private static final double SLACK = 1e-12;

    /** Empty if the table has no such column, as after it was renamed. */
    public OptionalInt column(String id) {
        return id.equals(Arrangement.KEYS) ? OptionalInt.of(-1) : table.findColumn(id);
    }

    int[] of(Arrangement arrangement, int[] shownColumns) {
        IntPredicate kept = row -> true;
        for (Map.Entry<String, Arrangement.Filter> filter :
                arrangement.filters().entrySet()) {
            int[] columns = filter.getKey().equals(Arrangement.ANY_COLUMN)
                    ? IntStream.concat(IntStream.of(-1), IntStream.of(shownColumns))
                            .toArray()
                    : column(filter.getKey()).stream().toArray();
            Predicate<Position> passes = test(filter.getValue());
            kept = columns.length == 0
                    ? kept
                    : kept.and(row -> {
                        for (int column : columns) {
                            if (passes.test(new Position(row, column))) {
                                return true;
                            }
                        }
                        return false;
                    });
        }
        int[] rows = IntStream.range(0, table.rows().size()).filter(kept).toArray();
        OptionalInt by = arrangement.sort().map(sort -> column(sort.column())).orElse(OptionalInt.empty());
        return by.isEmpty()
                ? rows
                : sorted(rows, by.getAsInt(), arrangement.sort().orElseThrow().descending());
    }

    /** Whether a cell passes. A number is searched as it is shown, but without its thousands separators. */
    public Predicate<Position> test(Arrangement.Filter filter) {
        String wanted = Names.fold(filter.text());
        String digits = wanted.replace(",", "").replace('-', '−');
        boolean numeric = wanted.chars().anyMatch(Character::isDigit) && wanted.matches("[-−+\\d.,/%× h]*");
        boolean bounded = filter.least().isPresent() || filter.most().isPresent();
        double least = filter.least().orElse(Double.NEGATIVE_INFINITY);
        double most = filter.most().orElse(Double.POSITIVE_INFINITY);
        return at -> {
            Content content = content(at.row(), at.column());
            if (content instanceof Content.Quantity number) {
                double slack = SLACK * Math.abs(number.value());
                boolean within = number.value() + slack >= least && number.value() - slack <= most;
                return within
                        && (wanted.isEmpty()
                                || (numeric && shown(at).replace(",", "").contains(digits)));
            }
            return !bounded
                    && content.show(Format.TEXT).toLowerCase(Locale.ROOT).contains(wanted);
        };
    }

    private String shown(Position at) {
        return at.column() < 0 ? table.rows().get(at.row()).label() : table.show(at.row(), at.column());
    }

    private Content content(int row, int column) {
        Table.Row own = table.rows().get(row);
        return column >= 0
                ? own.cells().get(column).content()
                : table.key().format() == Format.TEXT ? new Content.Text(own.label()) : table.keyOf(own);
    }

    /** Numbers come first, then text, and empty cells last in either direction. Equal rows keep their order. */
    private int[] sorted(int[] rows, int column, boolean descending) {
        record Key(int row, int kind, double number, String text) {}
        Key[] keys = new Key[rows.length];
        Arrays.setAll(keys, index -> {
            Content content = content(rows[index], column);
            return content instanceof Content.Quantity number
                    ? new Key(rows[index], 0, number.value(), "")
                    : content instanceof Content.Text text
                            ? new Key(rows[index], 1, 0, sortable(text.text()))
                            : new Key(rows[index], 2, 0, "");
        });

        Comparator<Key> rising = Comparator.comparingDouble(Key::number).thenComparing(Key::text);
        Arrays.sort(keys, Comparator.comparingInt(Key::kind).thenComparing(descending ? rising.reversed() : rising));
        return Arrays.stream(keys).mapToInt(Key::row).toArray();
    }

    /** Without case or accents, and with its length in front of each run of digits, so that "Rat 2" comes before "Rat 10". */
    private static String sortable(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFD).toLowerCase(Locale.ROOT);
        StringBuilder key = new StringBuilder();
        for (int at = 0; at < plain.length(); ) {
            int end = at;
            while (end < plain.length() && Character.isDigit(plain.charAt(end))) {
                end++;
            }
            if (end > at) {
                key.append('0').append((char) (end - at)).append(plain, at, end);
            } else if (Character.getType(plain.charAt(at)) != Character.NON_SPACING_MARK) {
                key.append(plain.charAt(at));
            }
            at = Math.max(end, at + 1);
        }
        return key.toString();
    }
}
