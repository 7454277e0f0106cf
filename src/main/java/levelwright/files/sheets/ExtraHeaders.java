package levelwright.files.sheets;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Names;

/** Leaves only the row of names of a sheet that also has rows of types and labels, as Luban's and other exporters' sheets do. */
public final class ExtraHeaders {
    private static final int MAX_HEADERS = 8;
    private static final String MARKER = "##";
    private static final String NUMERIC =
            "u?int\\d{0,2}|integer|u?long|u?short|s?byte|float\\d{0,2}|double|number|decimal";
    private static final Pattern NUMBER_TYPE = Pattern.compile("(?i)" + NUMERIC);
    private static final Pattern SINGLE_TYPE =
            Pattern.compile("(?i)(?:" + NUMERIC + "|str|string|text|bool|boolean|datetime)\\??(?:[#&].*+)?");
    private static final Pattern OTHER_TYPE =
            Pattern.compile("(?i)\\(?(?:list|array|map|dict|set|enum|json|table|vector\\d)\\b.*+|[\\w.]++(?:\\[,?])++");
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_][\\w.]*+");

    private ExtraHeaders() {}

    /** Any other sheet comes back as it is. Rows keep their numbers, except in a sheet that {@link #runsAcross}, which is transposed. */
    public static Sheet removed(Sheet sheet) {
        if (sheet.lines().isEmpty()) {
            return sheet;
        }
        if (runsAcross(sheet)) {
            // Under a naming of its own, it does not count as turned by the designer, so a reload does not turn it
            // again.
            Sheet.Naming naming = (row, column) -> Sheet.Naming.USUAL.cell(column + 1, row - 1);
            return withoutMarked(sheet.withLines(sheet.transposed().lines().stream()
                    .map(line -> new Sheet.SheetRow(line.number(), line.entries(), false, naming))
                    .toList()));
        }
        String corner = markOf(sheet.lines().get(0));
        // A bare ## may also head a column of the rows' numbers.
        boolean marked = sheet.lines().get(0).filledCells() > 1
                && (corner.matches("##(var\\b.*|type|comment|group|row)")
                        || (corner.equals(MARKER) && !Sheet.hasNumbers(sheet.lines(), 0)));
        return marked ? withoutMarked(sheet) : withoutTypes(sheet);
    }

    /** Luban's mark for a sheet whose entries run across. */
    public static boolean runsAcross(Sheet sheet) {
        return !sheet.lines().isEmpty() && markOf(sheet.lines().get(0)).matches("##(var#)?(column|vertical)\\b.*");
    }

    private static String markOf(Sheet.SheetRow line) {
        return Names.fold(line.get(0).text());
    }

    /** Luban marks each header row, and each row that the game ignores, in the first column. */
    private static Sheet withoutMarked(Sheet sheet) {
        List<Sheet.SheetRow> marked = sheet.lines().stream()
                .filter(line -> line.get(0).text().startsWith(MARKER))
                .toList();
        // Older sheets mark their names, in the first row, with a bare ##.
        List<Sheet.SheetRow> naming = marked.stream()
                .filter(line -> markOf(line)
                        .matches(line.equals(marked.get(0)) ? "##(?!type|comment|desc|group).*" : "##(var\\b.*|\\+)"))
                .toList();
        naming = naming.isEmpty() ? marked.subList(0, 1) : naming;
        Optional<Sheet.SheetRow> types =
                marked.stream().filter(line -> markOf(line).equals("##type")).findFirst();
        List<Sheet.SheetRow> rows = sheet.lines().stream()
                .filter(line -> !line.get(0).text().startsWith(MARKER))
                .toList();
        List<String> names = new ArrayList<>(List.of(rows.stream().anyMatch(row -> row.has(0)) ? "tag" : ""));
        names.addAll(names(naming, types, sheet.width()));
        Sheet.SheetRow first = naming.get(0);
        Sheet.Builder kept = new Sheet.Builder(first.naming());
        kept.add(
                first.number(),
                names.stream()
                        .map(name -> Sheet.Field.of(name, Sheet.Kind.TEXT))
                        .toList(),
                false);
        for (Sheet.SheetRow row : rows) {
            kept.add(
                    row.number(),
                    IntStream.range(0, row.entries().size())
                            .mapToObj(column -> names.get(column).isEmpty() ? Sheet.Field.EMPTY : row.get(column))
                            .toList(),
                    row.hidden());
        }
        List<Sheet.SheetRow> others = new ArrayList<>(marked);
        others.removeAll(naming);
        List<String> notes = new ArrayList<>(note(first, others));
        List<Integer> remarks = sheet.columns(
                column -> names.get(column).isEmpty() && rows.stream().anyMatch(row -> row.has(column)));
        if (!remarks.isEmpty()) {
            notes.add("Left out, as comments or without a name: column "
                    + Names.brief(remarks.stream().map(Sheet::letter).toList()));
        }
        return sheet.withLines(kept.build("", sheet.origin(), false).lines()).withNotes(notes);
    }

    /** From the second column on. A field may span several, with its parts named in a further row. A comment's name is empty. */
    private static List<String> names(List<Sheet.SheetRow> naming, Optional<Sheet.SheetRow> types, int width) {
        List<String> names = new ArrayList<>();
        String[] path = new String[naming.size()];
        Arrays.fill(path, "");
        boolean single = true;
        int part = 1;
        for (int column = 1; column < width; column++) {
            int own = column;
            if (naming.get(0).has(column)) {
                single = types.map(
                                row -> SINGLE_TYPE.matcher(row.get(own).text()).matches())
                        .orElse(false);
            }
            part++;
            for (int level = 0; level < path.length; level++) {
                if (naming.get(level).has(column)) {
                    Arrays.fill(path, level, path.length, "");
                    path[level] = naming.get(level)
                            .get(column)
                            .text()
                            .replaceFirst("^\\*", "")
                            .replaceFirst("(?<=.)[#&].*", "");
                    part = 1;
                }
            }
            String name = Stream.of(path).filter(step -> !step.isEmpty()).collect(joining("_"));
            names.add(name.matches("(#|__).*|") || (part > 1 && single) ? "" : part > 1 ? name + "_" + part : name);
        }
        return names;
    }

    private static Sheet withoutTypes(Sheet sheet) {
        List<Sheet.SheetRow> above = sheet.lines().stream()
                .limit(MAX_HEADERS + 1L)
                .takeWhile(line -> !line.hasNumber())
                .toList();
        if (above.size() < 2 || above.size() > MAX_HEADERS) {
            return sheet;
        }
        Sheet.SheetRow types =
                above.stream().filter(ExtraHeaders::isTypes).findFirst().orElse(null);
        if (types == null) {
            return sheet;
        }
        // Under the types, a row of words is a header only if it has some where numbers belong.
        List<Integer> numeric = sheet.columns(
                column -> NUMBER_TYPE.matcher(types.get(column).text()).matches());
        List<Sheet.SheetRow> headers = above.stream()
                .takeWhile(line ->
                        line.number() <= types.number() || numeric.stream().anyMatch(line::has))
                .toList();
        Comparator<Sheet.SheetRow> likeNames = Comparator.comparingLong(
                        (Sheet.SheetRow line) -> identifiers(line).distinct().count())
                .thenComparingLong(Sheet.SheetRow::filledCells)
                .thenComparingLong(line -> identifiers(line)
                        .filter(name -> Character.isLowerCase(name.charAt(0)))
                        .count())
                .thenComparingInt(line -> -Math.abs(line.number() - types.number()));
        Sheet.SheetRow names = headers.stream()
                .filter(line -> !line.equals(types))
                .max(likeNames)
                .orElse(types);
        // "Number, Text, Table" on top may be an ordinary header.
        boolean ordinary = types.equals(above.get(0))
                && identifiers(types).distinct().count() == types.filledCells()
                && identifiers(names).count() < types.filledCells();
        if (ordinary || names.equals(types) || names.filledCells() * 2 < types.filledCells()) {
            return sheet;
        }
        List<Sheet.SheetRow> others =
                headers.stream().filter(line -> !line.equals(names)).toList();
        return sheet.withLines(Lists.concat(List.of(names), sheet.under(headers.size() - 1)))
                .withNotes(note(names, others));
    }

    /** Most of its cells name a type. The rest may be the game's own, such as an enum. */
    private static boolean isTypes(Sheet.SheetRow line) {
        List<String> cells = line.entries().stream().map(Sheet.Field::text).toList();
        long types = cells.stream()
                .filter(cell -> SINGLE_TYPE.matcher(cell).matches()
                        || OTHER_TYPE.matcher(cell).matches())
                .count();
        return types > 1
                && types * 3 >= line.filledCells() * 2
                && cells.stream().anyMatch(NUMBER_TYPE.asMatchPredicate());
    }

    private static Stream<String> identifiers(Sheet.SheetRow line) {
        return line.entries().stream().map(Sheet.Field::text).filter(IDENTIFIER.asMatchPredicate());
    }

    private static List<String> note(Sheet.SheetRow names, List<Sheet.SheetRow> others) {
        List<String> numbers =
                others.stream().map(line -> Integer.toString(line.number())).toList();
        return others.isEmpty()
                ? List.of()
                : List.of("Row " + names.number() + " names the columns. Left out, as types, labels or comments: "
                        + (others.size() == 1 ? "row " : "rows ") + Names.brief(numbers));
    }
}
