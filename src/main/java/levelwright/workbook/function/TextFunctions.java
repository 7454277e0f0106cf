package levelwright.workbook.function;

import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.function.ObjLongConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.Wildcards;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Union;

/** Functions of text. Positions count from 1. */
final class TextFunctions {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    private TextFunctions() {}

    static void addTo(FunctionTable table) {
        table.number("LEN", "v", in -> in.text(0).length());
        table.text("LOWER", "v", in -> in.text(0).toLowerCase(Locale.ROOT));
        table.text("UPPER", "v", in -> eachLetter(in.text(0), false));
        table.text("PROPER", "v", in -> eachLetter(in.text(0), true));
        table.text("TRIM", "v", in -> in.text(0).replaceAll(" ++", " ").replaceAll("^ | \\z", ""));
        table.text("CLEAN", "v", in -> in.text(0).replaceAll("[\\x00-\\x1f]", ""));
        table.text("LEFT", "v[v]", in -> part(in.text(0), 0, in.count() > 1 ? count(in, 1) : 1));
        table.text("RIGHT", "v[v]", in -> end(in.text(0), in.count() > 1 ? count(in, 1) : 1));
        table.text("MID", "vvv", in -> part(in.text(0), start(in, 1), count(in, 2)));
        table.text("REPLACE", "vvvv", in -> {
            String text = in.text(0);
            String before = part(text, 0, start(in, 1));
            return before + in.text(3) + end(text, Math.max(0, text.length() - before.length() - count(in, 2)));
        });
        table.text("REPT", "vv", in -> {
            Conversions.checkLength((long) in.text(0).length() * count(in, 1));
            return in.text(0).repeat(count(in, 1));
        });
        table.text("SUBSTITUTE", "vvv[v]", TextFunctions::substitute);
        table.logical("EXACT", "vv", in -> in.text(0).equals(in.text(1)));
        table.number("FIND", "vv[v]", in -> find(in, false));
        table.number("SEARCH", "vv[v]", in -> find(in, true));
        table.text("CONCATENATE", "v(v)", in -> join(in, List.of(""), false, 0));
        table.text("_xlfn.CONCAT", "r(r)", in -> join(in, List.of(""), true, 0));
        table.text("_xlfn.TEXTJOIN", "rvr(r)", in -> join(in, texts(in, 0), in.logical(1, true), 2));
        table.add("_xlfn.TEXTBEFORE", "va[vvvv]", in -> beside(in, true));
        table.add("_xlfn.TEXTAFTER", "va[vvvv]", in -> beside(in, false));
        table.array("_xlfn.TEXTSPLIT", "va[avvv]", TextFunctions::split);
        table.number("VALUE", "v", in -> in.strictNumber(0));
        table.number("_xlfn.NUMBERVALUE", "v[vv]", TextFunctions::numberValue);
        table.text("CHAR", "v", TextFunctions::character);
        table.number("CODE", "v", TextFunctions::code);
        table.text("_xlfn.UNICHAR", "v", in -> {
            ErrorResult.unless(in.whole(0) > 0 && Character.isValidCodePoint(in.whole(0)), CellValue.ErrorValue.VALUE);
            return Character.toString(in.whole(0));
        });
        table.number("_xlfn.UNICODE", "v", TextFunctions::firstCharacter);
    }

    private static int count(Arguments in, int position) {
        ErrorResult.unless(in.number(position) >= 0, CellValue.ErrorValue.VALUE);
        return in.whole(position);
    }

    /** From 0. */
    private static int start(Arguments in, int position) {
        ErrorResult.unless(in.whole(position) >= 1, CellValue.ErrorValue.VALUE);
        return in.whole(position) - 1;
    }

    private static String part(String text, int start, int count) {
        return text.substring(Math.min(start, text.length()), (int) Math.min((long) start + count, text.length()));
    }

    private static String end(String text, int count) {
        return text.substring(Math.max(0, text.length() - count));
    }

    /** One letter stays one letter, so ß does not become SS. */
    private static String eachLetter(String text, boolean onlyFirstOfWord) {
        char[] letters = text.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            boolean inWord = onlyFirstOfWord && at > 0 && Character.isLetter(letters[at - 1]);
            letters[at] = inWord ? Character.toLowerCase(letters[at]) : Character.toUpperCase(letters[at]);
        }
        return new String(letters);
    }

    private static String substitute(Arguments in) {
        String text = in.text(0);
        String old = in.text(1);
        String replacement = in.text(2);
        int wanted = in.count() > 3 ? start(in, 3) : -1;
        StringBuilder result = new StringBuilder();
        int copied = 0;
        int seen = 0;
        for (int at = old.isEmpty() ? -1 : text.indexOf(old); at >= 0; at = text.indexOf(old, at + old.length())) {
            if (wanted < 0 || wanted == seen++) {
                Conversions.checkLength(
                        result.append(text, copied, at).append(replacement).length());
                copied = at + old.length();
            }
        }
        return result + text.substring(copied);
    }

    private static double find(Arguments in, boolean loosely) {
        String wanted = in.text(0);
        String text = in.text(1);
        int from = in.count() > 2 ? start(in, 2) : 0;
        boolean pattern = loosely && Wildcards.appearIn(wanted);
        for (int at = from; at <= text.length(); at++) {
            if (pattern
                    ? Lookups.fits(text.substring(at), Lookups.withoutIdleTildes(wanted) + "*", in.context())
                    : text.regionMatches(loosely, at, wanted, 0, wanted.length())) {
                return at + 1;
            }
        }
        throw new ErrorResult(CellValue.ErrorValue.VALUE);
    }

    static List<String> texts(Arguments in, int position) {
        return in.values(position).stream().map(Conversions::text).toList();
    }

    /** Joins the arguments from a position on. Several separators are used in turn. */
    static String join(Arguments in, List<String> separators, boolean skipEmpty, int from) {
        StringBuilder joined = new StringBuilder();
        int[] parts = {0};
        ObjLongConsumer<CellValue> append = (value, times) -> {
            String text = Conversions.text(value);
            for (long left = skipEmpty && text.isEmpty() ? 0 : times; left > 0; left--) {
                in.context().spend(1);
                joined.append(parts[0] == 0 ? "" : separators.get((parts[0] - 1) % separators.size()));
                Conversions.checkLength(joined.append(text).length());
                parts[0]++;
            }
        };
        for (int at = from; at < in.count(); at++) {
            if (in.get(at) instanceof Union) {
                in.forEach(at, at + 1, ErrorResult::check, append);
            } else {
                in.grid(at).forEach(append);
            }
        }
        return joined.toString();
    }

    /** Matches any of the texts in an argument. */
    private static Pattern anyOf(Arguments in, int position, boolean anyCase) {
        return Pattern.compile(
                texts(in, position).stream().map(Pattern::quote).collect(joining("|")),
                anyCase ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0);
    }

    /** TEXTBEFORE and TEXTAFTER. A negative number counts the separators from the end. */
    private static Operand beside(Arguments in, boolean before) {
        String text = in.text(0);
        int number = (int) Math.max(-Integer.MAX_VALUE, Math.floor(in.number(2, 1)));
        Pattern separator = anyOf(in, 1, in.logical(3, false));
        boolean endCounts = in.logical(4, false);
        ErrorResult.unless(in.whole(4, 0) == 0 || in.whole(4) == 1, CellValue.ErrorValue.VALUE);
        ErrorResult.unless(
                !in.has(2) || text.isEmpty() || texts(in, 1).stream().anyMatch(each -> each.length() <= text.length()),
                CellValue.ErrorValue.VALUE);
        ErrorResult.unless(
                number != 0 && (text.isEmpty() || Math.abs(number) <= text.length()), CellValue.ErrorValue.VALUE);
        List<MatchResult> found = separator.matcher(text).results().toList();
        boolean empty = separator.matcher("").matches();
        if (empty || (endCounts && Math.abs(number) == found.size() + 1)) {
            boolean atEnd = empty == (number < 0);
            return CellValue.of(atEnd == before ? text : "");
        }
        if (Math.abs(number) > found.size()) {
            if (!in.has(5)) {
                return CellValue.ErrorValue.NA;
            }
            return in.value(5) instanceof CellValue.Blank ? CellValue.Text.EMPTY : in.value(5);
        }
        MatchResult match = found.get(number > 0 ? number - 1 : found.size() + number);
        return CellValue.of(before ? text.substring(0, match.start()) : text.substring(match.end()));
    }

    private static Operand split(Arguments in) {
        ErrorResult.unless(!in.text(0).isEmpty() && (in.has(1) || in.has(2)), CellValue.ErrorValue.VALUE);
        List<List<String>> rows = pieces(in, in.text(0), 2).stream()
                .map(row -> pieces(in, row, 1))
                .filter(row -> !row.isEmpty())
                .toList();
        CellValue padding = in.has(5) ? in.value(5) : CellValue.ErrorValue.NA;
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        return in.array(
                rows.size(),
                width,
                (row, column) -> column < rows.get(row).size()
                        ? CellValue.of(rows.get(row).get(column))
                        : padding);
    }

    private static List<String> pieces(Arguments in, String text, int position) {
        if (!in.has(position)) {
            return List.of(text);
        }
        Pattern separator = anyOf(in, position, in.logical(4, false));
        ErrorResult.unless(!separator.matcher("").matches(), CellValue.ErrorValue.VALUE);
        boolean skipEmpty = in.logical(3, false);
        return Stream.of(separator.split(text, -1))
                .filter(piece -> !skipEmpty || !piece.isEmpty())
                .toList();
    }

    private static double numberValue(Arguments in) {
        String point = in.has(1) ? part(in.text(1), 0, 1) : ".";
        String group = in.has(2) ? part(in.text(2), 0, 1) : point.equals(",") ? "." : ",";
        String text = in.text(0).replaceAll("\\s", "");
        ErrorResult.unless(
                !point.isEmpty()
                        && !group.isEmpty()
                        && !point.equals(group)
                        && (!text.contains(point) || text.lastIndexOf(group) < text.indexOf(point)),
                CellValue.ErrorValue.VALUE);
        return text.isEmpty() ? 0 : Conversions.parse(text.replace(group, "").replace(point, "."), in.context());
    }

    /** In the Western character set of Windows. Google Sheets has Unicode here. */
    private static String character(Arguments in) {
        int code = in.whole(0);
        boolean unicode = in.context().isGoogle();
        ErrorResult.unless(code >= 1 && code <= (unicode ? Character.MAX_CODE_POINT : 255), CellValue.ErrorValue.VALUE);
        String western = new String(new byte[] {(byte) code}, WESTERN);
        return unicode || western.equals("\ufffd") ? Character.toString(code) : western;
    }

    private static int firstCharacter(Arguments in) {
        ErrorResult.unless(!in.text(0).isEmpty(), CellValue.ErrorValue.VALUE);
        return in.text(0).codePointAt(0);
    }

    private static double code(Arguments in) {
        int first = firstCharacter(in);
        return in.context().isGoogle()
                ? first
                : Byte.toUnsignedInt(Character.toString(first).getBytes(WESTERN)[0]);
    }
}
