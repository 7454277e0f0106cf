package levelwright.reports;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.render.HeatScale;
import levelwright.chart.render.Palette;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Shading;
import levelwright.table.Table;

/**
 * What the template {@code table.mustache} shows of a table. A wide table is cut into blocks that fit a printed page,
 * and each block repeats the row keys.
 */
final class HtmlTable {
    /** About as many characters as fit across a landscape page. */
    private static final int PAGE_WIDTH = 170;

    /** The rows are made while they are written, because a table may have a million cells. */
    record Block(Header key, List<Header> headers, Iterator<Row> rows) {}

    record Header(String label, String caption, boolean isText) {}

    record Row(String label, List<Entry> cells) {}

    /** One cell. Its CSS classes and its hexadecimal colour may be empty. */
    record Entry(String text, String classes, String colour) {}

    private final Table table;
    private final HeatScale scale;

    HtmlTable(Table table) {
        this.table = table;
        this.scale = HeatScale.of(table);
    }

    List<Block> blocks() {
        if (isEmpty()) {
            return List.of();
        }
        int[] widths =
                IntStream.range(0, table.columns().size()).map(this::width).toArray();
        int total = Arrays.stream(widths).sum();
        int pages = (total + PAGE_WIDTH - 1) / PAGE_WIDTH;
        List<Block> blocks = new ArrayList<>();
        int first = 0;
        int used = 0;
        for (int column = 0; column < widths.length; column++) {
            used += widths[column];
            if (column == widths.length - 1 || used >= total / pages) {
                blocks.add(block(first, column));
                first = column + 1;
                used = 0;
            }
        }
        return blocks;
    }

    /** The marks that the legend explains. */
    List<Mark> marks() {
        return table.rows().stream()
                .flatMap(row -> row.cells().stream())
                .flatMap(cell -> cell.marks().stream())
                .distinct()
                .toList();
    }

    boolean isEmpty() {
        return table.rows().isEmpty();
    }

    private int width(int column) {
        Column header = table.columns().get(column);
        int longest = IntStream.range(0, table.rows().size())
                .map(row -> table.show(row, column).length())
                .max()
                .orElse(0);
        int heading = Math.max(header.label().length(), header.caption().length());
        return 2 + Math.min(40, Math.max(longest, heading));
    }

    private Block block(int first, int last) {
        return new Block(
                header(table.key()),
                table.columns().subList(first, last + 1).stream()
                        .map(HtmlTable::header)
                        .toList(),
                IntStream.range(0, table.rows().size())
                        .mapToObj(row -> row(row, first, last))
                        .iterator());
    }

    private static Header header(Column column) {
        return new Header(column.label(), column.caption(), column.format() == Format.TEXT);
    }

    private Row row(int row, int first, int last) {
        return new Row(
                table.rows().get(row).label(),
                IntStream.rangeClosed(first, last)
                        .mapToObj(column -> entry(row, column))
                        .toList());
    }

    private Entry entry(int row, int column) {
        Cell cell = table.cell(row, column);
        return new Entry(
                table.show(row, column),
                Stream.concat(
                                table.columns().get(column).format() == Format.TEXT
                                        ? Stream.of("text")
                                        : Stream.empty(),
                                cell.marks().stream().map(mark -> mark.shape().name()))
                        .collect(joining(" ")),
                colour(cell, column));
    }

    private String colour(Cell cell, int column) {
        if (table.shading() == Shading.NONE || cell.number().isEmpty()) {
            return "";
        }
        double place = scale.place(column, cell.number().getAsDouble());
        return String.format(Locale.ROOT, "%06x", Palette.LIGHT.heat(table.shading(), place));
    }
}
