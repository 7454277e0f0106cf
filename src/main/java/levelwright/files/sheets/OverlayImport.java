package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Table;

/**
 * Two of a sheet's columns as an overlay.
 *
 * @param keys the column that says which row of the view a figure is for
 * @param values the column of figures
 */
public record OverlayImport(Sheet sheet, int header, int keys, int values) implements HeadedSheet {
    /** The overlay, and what was guessed, converted or left out. */
    public record Result(Overlay overlay, List<Sheet.Note> notes) {}

    public static OverlayImport guess(Sheet sheet, Table view, Column curve) {
        OptionalInt header = HeaderRow.find(sheet, heading -> HeaderRow.names(heading, view.key()));
        return guess(sheet, header.orElse(-1), view, curve);
    }

    /** Columns go by their headings. Failing that, the keys are the first column whose numbers are rows of the view. */
    public static OverlayImport guess(Sheet sheet, int header, Table view, Column curve) {
        List<Sheet.SheetRow> rows = sheet.under(header);
        IntPredicate namesKey = column -> HeaderRow.names(sheet.heading(header, column), view.key());
        IntPredicate likeKey = column -> HeaderRow.resembles(sheet.heading(header, column), view.key());
        IntPredicate namesCurve = column -> HeaderRow.names(sheet.heading(header, column), curve);
        IntPredicate likeCurve = column -> HeaderRow.resembles(sheet.heading(header, column), curve);
        Set<String> rowKeys = view.rows().stream().map(Table.Row::key).collect(Collectors.toSet());
        IntPredicate holdsKeys = column -> rows.stream()
                .map(row -> row.get(column))
                .allMatch(cell -> !cell.startsAsNumber() || rowKeys.contains(cell.text()));
        List<Integer> numeric = new ArrayList<>(sheet.columns(namesKey.or(column -> Sheet.hasNumbers(rows, column))));
        // A column of dates is chosen last.
        numeric.sort(Comparator.comparing(
                column -> rows.stream().limit(3).allMatch(row -> SheetNumbers.isDate(row.get(column)))));
        int keys = Sheet.firstColumn(
                        numeric,
                        namesKey,
                        likeKey.and(namesCurve.negate()),
                        likeCurve.negate().and(holdsKeys),
                        likeCurve.negate(),
                        column -> true)
                .orElse(-1);
        numeric.removeIf(column -> column == keys);
        int values = Sheet.firstColumn(numeric, namesCurve, likeCurve, column -> true)
                .orElse(-1);
        return new OverlayImport(sheet, header, keys, values);
    }

    /** How well the headings fit a curve: 0 if none is like the view's rows, 1 if only that one fits, and up to 3 if the figures' does too. */
    public int fit(Table view, Column curve) {
        // A column of names fits the heading of a data table's rows, but an overlay's keys are numbers.
        if (keys < 0
                || values < 0
                || !HeaderRow.resembles(heading(keys), view.key())
                || sheet.under(header).stream().noneMatch(row -> row.get(keys).startsAsNumber())) {
            return 0;
        }
        return HeaderRow.names(heading(values), curve) ? 3 : HeaderRow.resembles(heading(values), curve) ? 2 : 1;
    }

    /** Choosing the figures' column swaps the two. */
    public OverlayImport withKeys(int column) {
        return new OverlayImport(sheet, header, column, column == values ? keys : values);
    }

    /** Choosing the keys' column swaps the two. */
    public OverlayImport withValues(int column) {
        return new OverlayImport(sheet, header, column == keys ? values : keys, column);
    }

    /** The figures' heading; empty if they have no column. */
    public String title() {
        return values < 0 ? "" : title(values);
    }

    /** A row with no figure is a gap, and a key may have several figures. */
    public Result read(Table view, Overlay.Target target) {
        String noun = Names.fold(view.key().label());
        if (keys < 0 || values < 0 || keys == values) {
            throw new BadInputException(
                    "an overlay needs two columns of numbers: the " + noun + ", and your figure for it");
        }
        TableReader reader = new TableReader(sheet, header, keys, List.of(values));
        reader.noteUnused(column -> column == keys || column == values);
        if (!HeaderRow.names(heading(keys), view.key())) {
            reader.note(Names.quote(title(keys)) + " was taken as the " + noun + ", and " + Names.quote(title())
                    + " as the figures");
        }
        List<Overlay.Point> points = points(reader, view, NumberUnit.of(view.columnWith(target.column())));
        if (points.isEmpty() || points.size() > Limits.LIST_ENTRIES) {
            throw new BadInputException(Names.quote(title())
                    + Numbers.fill(" holds {} figures; an overlay takes 1 to {}", points.size(), Limits.LIST_ENTRIES));
        }
        return new Result(new Overlay(title(), target, withinView(points, view, reader)), reader.notes());
    }

    private List<Overlay.Point> points(TableReader reader, Table view, NumberUnit unit) {
        List<Overlay.Point> points = new ArrayList<>();
        for (Sheet.SheetRow line : reader.rows()) {
            if (line.has(values)) {
                if (!heading(values).isEmpty()) {
                    sheet.checkFit(header, line, column -> column == keys);
                }
                Rational key = reader.numberAt(line, keys, NumberUnit.ofKeys(view));
                points.add(new Overlay.Point(key, reader.numberAt(line, values, unit)));
            }
        }
        return points;
    }

    /** Leaves out the points beyond the view's first and last rows, and refuses if that is all of them. */
    private static List<Overlay.Point> withinView(List<Overlay.Point> points, Table view, TableReader reader) {
        if (view.key().format() == Format.TEXT || view.rows().isEmpty()) {
            return points;
        }
        DoubleSummaryStatistics range = view.rows().stream()
                .mapToDouble(row -> Double.parseDouble(row.key()))
                .summaryStatistics();
        Predicate<Overlay.Point> inside =
                point -> point.key().toDouble() >= range.getMin() && point.key().toDouble() <= range.getMax();
        List<String> outside = points.stream()
                .filter(inside.negate())
                .map(point -> point.key().toString())
                .toList();
        if (!outside.isEmpty()) {
            String words = Names.fold(view.key().label()) + " " + Names.brief(outside)
                    + (outside.size() == 1 ? " is" : " are")
                    + Numbers.fill(" outside the view, which runs from {} to {}", range.getMin(), range.getMax());
            if (outside.size() == points.size()) {
                throw new BadInputException(words + "; check which column holds the "
                        + Names.fold(view.key().label()));
            }
            reader.note("Left out: " + words);
        }
        return points.stream().filter(inside).toList();
    }
}
