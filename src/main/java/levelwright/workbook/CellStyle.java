package levelwright.workbook;

import levelwright.core.Names;

/** The part of a cell's look that Levelwright shows. The number format is a spreadsheet's code, such as {@code 0.0%}. */
public record CellStyle(String numberFormat, boolean bold, Alignment alignment) {
    public static final String GENERAL = "General";
    public static final CellStyle PLAIN = new CellStyle(GENERAL, false, Alignment.AUTOMATIC);

    public enum Alignment {
        /** Numbers to the right, and text to the left. */
        AUTOMATIC,
        LEFT,
        CENTRE,
        RIGHT;

        /** From the word that both file formats use, in any letter case. */
        public static Alignment named(String word) {
            String folded = Names.fold(word);
            return folded.startsWith("center")
                    ? CENTRE
                    : folded.equals("left") ? LEFT : folded.equals("right") ? RIGHT : AUTOMATIC;
        }
    }

    /** Whether it shows 0.25 as 25%. A sign in quotes or after a backslash is only text. */
    public boolean isPercent() {
        return numberFormat.indexOf('%') >= 0
                && numberFormat.replaceAll("\"[^\"]*\"|\\\\.", "").indexOf('%') >= 0;
    }

    /** Whether it leaves a number as it is. The format {@code @} is for text. */
    public boolean isGeneral() {
        return numberFormat.equalsIgnoreCase(GENERAL) || numberFormat.equals("@") || numberFormat.isEmpty();
    }
}
