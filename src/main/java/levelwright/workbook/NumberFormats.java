package levelwright.workbook;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import levelwright.core.Names;
import levelwright.style.Colours;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DataFormatter;

/** Shows a value as a cell's number format would, in English. */
public final class NumberFormats {
    /** What Excel's General format shows of a number in a wide column. */
    private static final int GENERAL_CHARACTERS = 11;

    private static final int FEWEST_DIGITS = 3;
    private static final ThreadLocal<DataFormatter> FORMATTER =
            ThreadLocal.withInitial(() -> new DataFormatter(Locale.US));

    private static final Map<String, Integer> COLOURS = Map.of(
            "[red]",
            0xFF0000,
            "[green]",
            0x00FF00,
            "[blue]",
            0x0000FF,
            "[yellow]",
            0xFFFF00,
            "[magenta]",
            0xFF00FF,
            "[cyan]",
            0x00FFFF);

    private NumberFormats() {}

    /** The code of a format that a file gives only by number. The East Asian and Thai ones get an English code of their kind. */
    public static String builtIn(int id) {
        if ((id >= 27 && id <= 36) || (id >= 50 && id <= 81)) {
            return switch (id) {
                case 32, 33, 75, 76, 78, 79, 80 -> "[h]:mm:ss";
                case 67 -> "0%";
                case 68 -> "0.00%";
                case 59, 60, 61, 62, 69, 70 -> CellStyle.GENERAL;
                default -> CellStyle.DATE;
            };
        }
        String code = BuiltinFormats.getBuiltinFormat(id);
        return code == null || code.startsWith("reserved") ? CellStyle.GENERAL : code;
    }

    public static String show(CellValue value, CellStyle style, boolean from1904) {
        return show(value, style, from1904, GENERAL_CHARACTERS);
    }

    /** A number with no format of its own drops decimals to fit into so many characters. */
    public static String show(CellValue value, CellStyle style, boolean from1904, int characters) {
        if (!(value instanceof CellValue.Numeric numeric)) {
            return value.plain();
        }
        if (!style.isGeneral()) {
            try {
                return FORMATTER
                        .get()
                        .formatRawCellContents(numeric.number(), -1, style.numberFormat(), from1904)
                        .strip();
            } catch (RuntimeException e) {
                // A format that POI cannot read leaves the plain number.
            }
        }
        return general(numeric, Math.min(characters, GENERAL_CHARACTERS));
    }

    /** The colour that a format such as {@code 0;[Red]-0} gives a number. One that chooses its part by a condition gives none. */
    public static int colour(CellValue value, CellStyle style) {
        String code = style.numberFormat();
        if (!(value instanceof CellValue.Numeric numeric) || code.indexOf('[') < 0 || code.matches(".*\\[[<>=].*")) {
            return Colours.NONE;
        }
        String[] parts = Names.fold(code).split(";", -1);
        int index = numeric.number() < 0 ? 1 : numeric.number() == 0 ? 2 : 0;
        String part = parts[index < parts.length ? index : 0];
        return COLOURS.entrySet().stream()
                .filter(each -> part.contains(each.getKey()))
                .mapToInt(Map.Entry::getValue)
                .findFirst()
                .orElse(Colours.NONE);
    }

    private static String general(CellValue.Numeric numeric, int characters) {
        double size = Math.abs(numeric.number());
        if (size < 1e15 && size == Math.rint(size)) {
            return Long.toString((long) numeric.number());
        }
        BigDecimal exact = numeric.decimal();
        if (size >= 1e15 || size < 1e-5) {
            return exact.round(new MathContext(Math.max(FEWEST_DIGITS, characters - 5)))
                    .stripTrailingZeros()
                    .toString();
        }
        int wholeDigits = exact.precision() - exact.scale();
        int decimals = Math.max(
                characters - 1 - Math.max(1, wholeDigits) - (exact.signum() < 0 ? 1 : 0), FEWEST_DIGITS - wholeDigits);
        return exact.setScale(Math.max(0, decimals), RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
