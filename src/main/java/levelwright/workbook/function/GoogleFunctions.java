package levelwright.workbook.function;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import levelwright.core.Decimals;
import levelwright.core.Names;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.Context;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Matrix;

/** The functions that only Google Sheets has, and those that take other arguments there. */
final class GoogleFunctions {
    private static final Pattern POSIX_CLASS = Pattern.compile("\\[:([a-z]+):]");

    private GoogleFunctions() {}

    static void addTo(FunctionTable table) {
        table.number("POW", "vv", Operators::power);
        table.number("FLOOR", "v[v]", in -> MathFunctions.floor(in.number(0), in.number(1, 1)));
        table.number("CEILING", "v[v]", in -> MathFunctions.ceiling(in.number(0), in.number(1, 1)));
        table.number("ROUND", "v[v]", in -> Decimals.round(in.number(0), in.number(1, 0)));
        table.number("ROUNDUP", "v[v]", in -> Decimals.roundUp(in.number(0), in.number(1, 0)));
        table.number("ROUNDDOWN", "v[v]", in -> Decimals.roundDown(in.number(0), in.number(1, 0)));
        table.add("IFERROR", "v[z]", LogicFunctions::ifError);
        table.add("INDEX", "a[vv]", ReferenceFunctions::index, SheetFunction.Trait.GIVES_CELLS);
        table.array("ARRAYFORMULA", "a", in -> in.get(0));
        table.array("ARRAY_CONSTRAIN", "avv", GoogleFunctions::constrained);
        table.rows("FILTER", "aa(a)", GoogleFunctions::filter);
        table.array("SORT", "a(a)", GoogleFunctions::sort);
        table.rows("UNIQUE", "a[vv]", in -> ArrayFunctions.unique(in, value -> value));
        table.array("FLATTEN", "a(a)", GoogleFunctions::flattened);
        table.summary("COUNTUNIQUE", "r(r)", GoogleFunctions::countUnique);
        table.text("JOIN", "vr(r)", in -> TextFunctions.join(in, List.of(in.text(0)), false, 1));
        table.array("SPLIT", "vv[vv]", GoogleFunctions::split);
        table.logical("REGEXMATCH", "vv", in -> matcher(in).find());
        table.array("REGEXEXTRACT", "vv", GoogleFunctions::extract);
        table.text("REGEXREPLACE", "vvv", GoogleFunctions::replace);
    }

    private static Operand constrained(Arguments in) {
        ErrorResult.unless(in.whole(1) > 0 && in.whole(2) > 0, CellValue.ErrorValue.NUM);
        Grid grid = in.grid(0);
        return grid.part(0, 0, Math.min(in.whole(1), grid.height()), Math.min(in.whole(2), grid.width()));
    }

    private static Operand flattened(Arguments in) {
        return Matrix.of(
                in.grids(0).stream().map(in::values).flatMap(List::stream).toList(), 1);
    }

    /** A text that counts each look at it, so that a pattern that backtracks without end is stopped. */
    private record CountedText(String text, Context context) implements CharSequence {
        @Override
        public char charAt(int index) {
            context.spend(1);
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** Both arguments must be text. Google writes a class such as {@code [:digit:]} where Java has {@code \p{Digit}}. */
    private static Matcher matcher(Arguments in) {
        ErrorResult.unless(
                !(in.value(0) instanceof CellValue.Numeric
                        || in.value(0) instanceof CellValue.Logical
                        || in.value(1) instanceof CellValue.Numeric),
                CellValue.ErrorValue.VALUE);
        String pattern =
                POSIX_CLASS.matcher(in.text(1)).replaceAll(name -> "\\\\p{" + Names.capitalised(name.group(1)) + "}");
        try {
            return Pattern.compile(pattern, Pattern.UNIX_LINES).matcher(new CountedText(in.text(0), in.context()));
        } catch (PatternSyntaxException e) {
            throw new CannotComputeException(
                    "its regular expression " + Names.quote(in.text(1)) + " cannot be read here");
        }
    }

    /** The whole match, or each of its groups side by side. */
    private static Operand extract(Arguments in) {
        Matcher match = matcher(in);
        ErrorResult.unless(match.find(), CellValue.ErrorValue.NA);
        int first = Math.min(1, match.groupCount());
        return in.array(
                1,
                match.groupCount() - first + 1,
                (row, column) -> CellValue.of(Objects.requireNonNullElse(match.group(first + column), "")));
    }

    private static String replace(Arguments in) {
        Matcher match = matcher(in);
        StringBuilder result = new StringBuilder();
        try {
            while (match.find()) {
                match.appendReplacement(result, in.text(2));
                Conversions.checkLength(result.length());
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException noSuchGroup) {
            throw new ErrorResult(CellValue.ErrorValue.NA);
        }
        return match.appendTail(result).toString();
    }

    /** A row whose test is an error is left out. */
    private static Operand filter(Arguments in) {
        UnaryOperator<CellValue> orFalse = value -> value instanceof CellValue.ErrorValue ? CellValue.of(false) : value;
        List<Grid> tests =
                in.grids(1).stream().map(test -> in.mapped(test, orFalse)).toList();
        return ArrayFunctions.filter(in, in.grid(0), tests, CellValue.ErrorValue.NA);
    }

    /** Each key is a column's number or a range, followed by TRUE for rising. */
    private static Operand sort(Arguments in) {
        Grid grid = in.grid(0);
        List<ArrayFunctions.SortKey> keys = new ArrayList<>();
        for (int at = 1; at < in.count(); at += 2) {
            boolean numbered = in.grid(at).size() == 1;
            ErrorResult.unless(
                    numbered
                            ? in.whole(at) >= 1 && in.whole(at) <= grid.width()
                            : in.grid(at).hasShapeOf(grid.column(0)),
                    CellValue.ErrorValue.VALUE);
            keys.add(new ArrayFunctions.SortKey(
                    numbered ? grid.column(in.whole(at) - 1) : in.grid(at), in.logical(at + 1, true) ? 1 : -1));
        }
        for (int column = 0; in.count() == 1 && column < grid.distinctColumns(); column++) {
            keys.add(new ArrayFunctions.SortKey(grid.column(column), 1));
        }
        return ArrayFunctions.sorted(in, grid, keys, true);
    }

    private static double countUnique(Arguments in) {
        Set<CellValue> seen = new HashSet<>();
        in.forEach(0, in.count(), seen::add, (value, times) -> seen.add(value));
        seen.removeAll(Set.of(CellValue.Blank.VALUE, CellValue.Text.EMPTY));
        return seen.size();
    }

    /** Unless told otherwise, it splits at each character of the separator and drops empty pieces. Numbers become numbers. */
    private static Operand split(Arguments in) {
        String separator = in.text(1);
        ErrorResult.unless(!in.text(0).isEmpty() && !separator.isEmpty(), CellValue.ErrorValue.VALUE);
        Stream<String> separators =
                in.logical(2, true) ? separator.codePoints().mapToObj(Character::toString) : Stream.of(separator);
        boolean keepEmpty = !in.logical(3, true);
        List<CellValue> pieces = Stream.of(
                        in.text(0).split(separators.map(Pattern::quote).collect(joining("|")), -1))
                .filter(piece -> keepEmpty || !piece.isEmpty())
                .map(piece -> piece.isEmpty() ? CellValue.Blank.VALUE : Conversions.numberOrText(piece, in.context()))
                .toList();
        return Matrix.of(pieces, pieces.size());
    }
}
