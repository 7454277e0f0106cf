package levelwright.reports;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import levelwright.chart.render.HeatScale;
import levelwright.chart.render.Palette;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Shading;
import levelwright.table.Table;

/** A table as HTML. A wide one is cut into blocks that fit a printed page, each with the row keys. */
final class HtmlTable {
    /** About as many characters as fit across a landscape page. */
    private static final int PAGE = 170;

    private final Table table;
    private final HeatScale scale;
    private final StringBuilder html;

    private HtmlTable(Table table, StringBuilder html) {
        this.table = table;
        this.scale = HeatScale.of(table);
        this.html = html;
    }

    static void append(StringBuilder html, Table table) {
        new HtmlTable(table, html).write();
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private void write() {
        if (table.rows().isEmpty()) {
            html.append("<p class=faint>None.</p>\n");
            return;
        }
        int[] widths =
                IntStream.range(0, table.columns().size()).map(this::width).toArray();
        int total = Arrays.stream(widths).sum();
        int blocks = (total + PAGE - 1) / PAGE;
        int first = 0;
        int used = 0;
        for (int column = 0; column < widths.length; column++) {
            used += widths[column];
            if (column == widths.length - 1 || used >= total / blocks) {
                block(first, column);
                first = column + 1;
                used = 0;
            }
        }
        String marks = table.rows().stream()
                .flatMap(row -> row.cells().stream())
                .flatMap(cell -> cell.marks().stream())
                .distinct()
                .map(mark -> "<span class=\"key " + mark.shape() + "\"></span> " + escape(mark.label()))
                .collect(joining(" &emsp; "));
        html.append("<p class=faint>").append(marks).append("</p>\n");
    }

    private int width(int column) {
        Column header = table.columns().get(column);
        int longest = IntStream.range(0, table.rows().size())
                .map(row -> table.show(row, column).length())
                .max()
                .orElse(0);
        return 2
                + Math.min(
                        40,
                        Math.max(
                                longest,
                                Math.max(
                                        header.label().length(),
                                        header.caption().length())));
    }

    private void block(int first, int last) {
        html.append("<table><thead><tr><th")
                .append(align(table.key()))
                .append('>')
                .append(escape(table.key().label()));
        for (Column column : table.columns().subList(first, last + 1)) {
            html.append("<th")
                    .append(align(column))
                    .append('>')
                    .append(escape(column.label()))
                    .append("<small>")
                    .append(escape(column.caption()))
                    .append("</small>");
        }
        html.append("</thead><tbody>\n");
        for (int row = 0; row < table.rows().size(); row++) {
            html.append("<tr><th")
                    .append(align(table.key()))
                    .append('>')
                    .append(escape(table.rows().get(row).label()));
            for (int column = first; column <= last; column++) {
                cell(row, column);
            }
            html.append('\n');
        }
        html.append("</tbody></table>\n");
    }

    private void cell(int row, int column) {
        Cell cell = table.cell(row, column);
        html.append("<td");
        if (cell.marks().isEmpty()) {
            html.append(align(table.columns().get(column)));
        } else {
            html.append(
                    cell.marks().stream().map(mark -> mark.shape().name()).collect(joining(" ", " class=\"", "\"")));
        }
        if (table.shading() != Shading.NONE && cell.number().isPresent()) {
            html.append(String.format(
                    Locale.ROOT,
                    " style=\"background-color:#%06x\"",
                    Palette.LIGHT.heat(
                            table.shading(), scale.place(column, cell.number().getAsDouble()))));
        }
        html.append('>').append(escape(table.show(row, column)));
    }

    private static String align(Column column) {
        return column.format() == Format.TEXT ? " class=text" : "";
    }
}
