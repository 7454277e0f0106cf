package levelwright.files.sheets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.model.BadInputException;
import levelwright.model.Column;
import levelwright.model.Limits;
import levelwright.model.Names;
import levelwright.model.NumberReader;
import levelwright.model.Overlay;
import levelwright.model.Rational;
import levelwright.model.Step;

/**
 * Two of a sheet's columns as an overlay.
 *
 * @param header the header's index among the sheet's lines; −1 if there is none
 * @param keys the column that says which row of the view a figure is for
 * @param values the column of figures
 */
public record OverlayImport(Sheet sheet, int header, int keys, int values) {
    private static final Pattern STARTS_AS_NUMBER = Pattern.compile("[-+−]?[.,]?\\d.*");

    /** The header is the row above the first that has two numbers. Columns go by their names, or else by their order. */
    public static OverlayImport guess(Sheet sheet, Column key, Column target) {
        List<Sheet.Line> lines = sheet.lines();
        int header = IntStream.range(0, lines.size())
                        .filter(index -> lines.get(index).entries().stream()
                                        .filter(entry -> STARTS_AS_NUMBER
                                                .matcher(entry.text())
                                                .matches())
                                        .count()
                                > 1)
                        .findFirst()
                        .orElseThrow(() -> new BadInputException("an overlay needs two columns of numbers: the "
                                + Names.fold(key.label()) + ", and your figure for it"))
                - 1;
        OverlayImport blind = new OverlayImport(sheet, header, 0, 0);
        List<Integer> filled = IntStream.range(0, sheet.width())
                .filter(column -> STARTS_AS_NUMBER
                        .matcher(lines.get(header + 1).get(column).text())
                        .matches())
                .boxed()
                .toList();
        int keys = blind.find(key.id()).or(() -> blind.find(key.label())).orElse(filled.get(0));
        return new OverlayImport(
                sheet, header, keys, blind.find(target.id()).orElse(filled.get(filled.get(0) == keys ? 1 : 0)));
    }

    public Optional<Integer> find(String heading) {
        return IntStream.range(0, sheet.width())
                .filter(column -> header >= 0
                        && Matching.squeezed(
                                        sheet.lines().get(header).get(column).text())
                                .equals(Matching.squeezed(heading)))
                .boxed()
                .findFirst();
    }

    public OverlayImport with(int keyColumn, int valueColumn) {
        return new OverlayImport(sheet, header, keyColumn, valueColumn);
    }

    public String heading(int column) {
        String text = header < 0 ? "" : sheet.lines().get(header).get(column).text();
        return text.isEmpty() ? "Column " + Sheet.letter(column) : text;
    }

    /** A row with no figure is a gap. */
    public Overlay overlay(Overlay.Target target) {
        List<Sheet.Line> rows = sheet.lines().subList(header + 1, sheet.lines().size());
        SheetNumbers numbers = new SheetNumbers(sheet, rows, List.of(keys, values));
        Map<Rational, Overlay.Point> points = new HashMap<>();
        for (Sheet.Line line : rows) {
            if (!line.get(values).text().isEmpty()) {
                Rational key = number(numbers, line, keys);
                if (points.put(key, new Overlay.Point(key, number(numbers, line, values))) != null) {
                    throw new BadInputException(
                            line.cell(keys) + ": " + key + " has a figure already; keep one row for it");
                }
            }
        }
        if (points.isEmpty() || points.size() > Limits.LIST_ENTRIES) {
            throw new BadInputException(Names.quote(heading(values))
                    + Step.fill(" holds {} figures; an overlay takes 1 to {}", points.size(), Limits.LIST_ENTRIES));
        }
        return new Overlay(heading(values), target, List.copyOf(points.values()));
    }

    private Rational number(SheetNumbers numbers, Sheet.Line line, int column) {
        try {
            return NumberReader.readStorable(numbers.plain(line.get(column), column, "", column == keys));
        } catch (BadInputException e) {
            throw e.at(line.cell(column));
        }
    }
}
