package levelwright.workbook;

import java.util.regex.Pattern;
import levelwright.core.Names;
import levelwright.style.CellLook;

/** A cell's number format, which is a spreadsheet's code such as {@code 0.0%}, and its look. */
public record CellStyle(String numberFormat, CellLook look) {
    public static final String GENERAL = "General";
    public static final String DATE = "yyyy-mm-dd";
    public static final CellStyle PLAIN = new CellStyle(GENERAL, CellLook.PLAIN);

    /** The parts of a number format that are only text, colours, conditions or padding. */
    private static final Pattern LITERALS =
            Pattern.compile("(?i)\"[^\"]*\"|\\[(?!h+]|m+]|s+])[^]]*]|[\\\\_*].|general|standard");

    /** What a stored 0.25 stands for: a quarter, 25%, six hours or a date. Only the number format says. */
    public enum Meaning {
        NUMBER,
        PERCENT,
        DURATION,
        DATE
    }

    public boolean bold() {
        return look.font().bold();
    }

    public Meaning meaning() {
        String symbols = Names.fold(LITERALS.matcher(numberFormat).replaceAll(""));
        if (symbols.contains("y") || symbols.contains("am/pm") || (symbols.contains("d") && !symbols.contains("h"))) {
            return Meaning.DATE;
        }
        if (symbols.contains("h") || symbols.contains("s") || symbols.contains("[m")) {
            return Meaning.DURATION;
        }
        return symbols.contains("m") ? Meaning.DATE : symbols.contains("%") ? Meaning.PERCENT : Meaning.NUMBER;
    }

    /** Whether it shows 0.25 as 25%. */
    public boolean isPercent() {
        return numberFormat.indexOf('%') >= 0 && meaning() == Meaning.PERCENT;
    }

    /** Whether it leaves a number as it is. The format {@code @} is for text. */
    public boolean isGeneral() {
        return numberFormat.equalsIgnoreCase(GENERAL) || numberFormat.equals("@") || numberFormat.isEmpty();
    }
}
