package levelwright.files.sheets;

import java.text.Normalizer;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.table.Column;

/** Finds a table's header under any titles. Rows are given by their index among the sheet's lines. */
final class HeaderRow {
    private static final Pattern REMARKS_AND_SIGNS = Pattern.compile("\\(.*\\)|\\[.*]|[^\\p{L}\\d]");

    private HeaderRow() {}

    /** The row that holds an expected heading; or else the widest row of words with numbers under it. */
    static OptionalInt find(Sheet sheet, Predicate<String> expected) {
        if (sheet.isRecords()) {
            return OptionalInt.of(0);
        }
        List<Sheet.SheetRow> lines = sheet.lines();
        List<Integer> naming = candidates(sheet)
                .filter(index -> lines.get(index).entries().stream().anyMatch(cell -> expected.test(cell.unguarded())))
                .boxed()
                .toList();
        if (!naming.isEmpty()) {
            // A header such as "Level, 2025, 2026" holds numbers itself.
            return OptionalInt.of(naming.stream()
                    .filter(index -> startsNumbers(lines, index))
                    .findFirst()
                    .orElse(naming.get(0)));
        }
        // After two rows with numbers, a row of words is part of the table.
        IntUnaryOperator width = index -> lines.get(index).entries().size();
        return candidates(sheet)
                .filter(index -> startsNumbers(lines, index))
                .filter(index -> lines.subList(0, index).stream()
                                .filter(Sheet.SheetRow::isData)
                                .count()
                        < 2)
                .reduce((best, index) -> width.applyAsInt(index) > width.applyAsInt(best) ? index : best);
    }

    /** For a table that must have a header: failing {@link #find}, the first row of several cells. */
    static OptionalInt findOrFirst(Sheet sheet, Predicate<String> expected) {
        OptionalInt found = find(sheet, expected);
        return found.isPresent() ? found : candidates(sheet).findFirst();
    }

    /** A heading without its case, punctuation, or a unit in brackets. */
    static String normalised(String heading) {
        return heading.length() > 100
                ? ""
                : REMARKS_AND_SIGNS
                        .matcher(Names.fold(Normalizer.normalize(heading, Normalizer.Form.NFKC)))
                        .replaceAll("");
    }

    /** Whether the heading is a column's id or label. Digits must match exactly, or "CR 1/2" would be "CR 12". */
    static boolean names(String heading, Column column) {
        String wanted = normalised(heading);
        return !wanted.isEmpty()
                && Stream.of(column.id(), column.label())
                        .anyMatch(name -> Names.fold(name).equals(Names.fold(heading))
                                || (wanted.chars().noneMatch(Character::isDigit)
                                        && normalised(name).equals(wanted)));
    }

    /** Whether it shares a word with them, or abbreviates one: "Player level" and "lvl" both resemble "level". */
    static boolean resembles(String heading, Column column) {
        List<String> own = words(column.id() + " " + column.label());
        return words(heading).stream()
                .anyMatch(word -> own.stream()
                        .anyMatch(other -> word.equals(other)
                                || word.equals(other + "s")
                                || (word.length() > 1
                                        && other.replaceAll("(?<!^)[aeiou]", "").startsWith(word))));
    }

    private static List<String> words(String text) {
        return Pattern.compile("\\P{L}+")
                .splitAsStream(Names.fold(text))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static IntStream candidates(Sheet sheet) {
        return IntStream.range(0, Math.min(Sheet.MAX_ABOVE_HEADER, sheet.lines().size()))
                .filter(index -> sheet.lines().get(index).filledCells() > 1 || hasEmptyCorner(sheet.lines(), index));
    }

    /** A table of two columns may have a heading over only the second. */
    private static boolean hasEmptyCorner(List<Sheet.SheetRow> lines, int index) {
        int width = lines.get(index).entries().size();
        return width > 1
                && index + 1 < lines.size()
                && lines.get(index + 1).entries().size() == width
                && lines.get(index + 1).hasNumber();
    }

    private static boolean startsNumbers(List<Sheet.SheetRow> lines, int index) {
        return !lines.get(index).hasNumber()
                && index + 1 < lines.size()
                && lines.get(index + 1).hasNumber();
    }
}
