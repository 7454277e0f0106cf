package levelwright.workbook.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.style.CellLook;
import levelwright.style.Colours;
import levelwright.workbook.Appearance;
import levelwright.workbook.CellArea;
import org.apache.poi.hssf.util.HSSFColor;

/** An XLSX file's theme and palette, and the colours that its elements name by them. */
final class XlsxColours {
    /** In the order of a {@code theme} attribute. The theme itself lists each dark colour before its light one. */
    private static final List<String> THEME_SLOTS = List.of(
            "lt1",
            "dk1",
            "lt2",
            "dk2",
            "accent1",
            "accent2",
            "accent3",
            "accent4",
            "accent5",
            "accent6",
            "hlink",
            "folHlink");

    private static final int FIRST_ACCENT = 4;
    private static final int ACCENTS = 6;

    /** The indexes from here on mean the system's text and window colours. */
    private static final int PALETTE_SIZE = 64;

    /** Office's own, for a file that has no theme. */
    private final int[] theme = {
        0xFFFFFF, 0x000000, 0xE7E6E6, 0x44546A, 0x4472C4, 0xED7D31, 0xA5A5A5, 0xFFC000, 0x5B9BD5, 0x70AD47, 0x0563C1,
        0x954F72
    };

    private final List<Integer> palette = new ArrayList<>();
    private boolean themeRead;

    /** A theme may list spare schemes after its own. */
    void readTheme(SpreadsheetXml xml) throws IOException {
        if (themeRead || !xml.name().equals("clrScheme")) {
            return;
        }
        themeRead = true;
        int slot = -1;
        while (xml.nextTagWithin("clrScheme")) {
            int colour = hex(xml.attribute(xml.name().equals("sysClr") ? "lastClr" : "val"));
            if (slot >= 0 && colour != Colours.NONE) {
                theme[slot] = colour;
            }
            slot = THEME_SLOTS.indexOf(xml.name());
        }
    }

    /** The palette comes after the styles that use it, so it is read in a pass of its own. */
    void readPalette(SpreadsheetXml xml) {
        if (xml.name().equals("rgbColor")) {
            palette.add(hex(xml.attribute("rgb")));
        }
    }

    /** The colour that the present element names. */
    int read(SpreadsheetXml xml) {
        int slot = (int) xml.number("theme", -1);
        int colour = slot >= 0 && slot < theme.length ? theme[slot] : hex(xml.attribute("rgb"));
        if (colour == Colours.NONE) {
            colour = indexed((int) xml.number("indexed", -1));
        }
        return colour == Colours.NONE ? colour : Colours.tinted(colour, xml.number("tint", 0));
    }

    /** The first eight repeat as the next eight. */
    private int indexed(int index) {
        if (index < 0 || index >= PALETTE_SIZE) {
            return Colours.NONE;
        }
        return index < palette.size()
                ? palette.get(index)
                : XlsStyles.rgb(HSSFColor.getIndexHash().get(index < 8 ? index + 8 : index));
    }

    /** Spreadsheets ignore the two digits of opacity, and scripts often write 00 there. */
    private static int hex(String digits) {
        return digits.matches("(\\p{XDigit}{2})?\\p{XDigit}{6}")
                ? Integer.parseInt(digits.substring(digits.length() - 6), 16)
                : Colours.NONE;
    }

    /**
     * The main colours of a built-in table style, such as TableStyleMedium2, which a file gives only by name. They come in
     * families of seven: one in grey, and one in each accent.
     */
    Optional<Appearance.Banding> tableStyle(String name, CellArea body, boolean striped) {
        if (!name.matches("TableStyle(Light|Medium|Dark)[1-9]\\d?")) {
            return Optional.empty();
        }
        int number = Integer.parseInt(name.replaceAll("\\D", "")) - 1;
        int family = number / (ACCENTS + 1);
        int member = number % (ACCENTS + 1);
        int accent = member == 0 ? theme[1] : theme[FIRST_ACCENT + member - 1];
        int pale = Colours.tinted(accent, member == 0 ? 0.85 : 0.8);
        boolean light = name.contains("Light");
        CellLook.Font bold = new CellLook.Font(Colours.NONE, 1, true, false, false, false);
        CellLook header = (light ? family == 1 : family < 3)
                ? CellLook.PLAIN.filled(accent).with(bold.coloured(theme[0]))
                : CellLook.PLAIN.with(bold);
        boolean filledThroughout = !light && family % 2 == 1;
        CellLook even = CellLook.PLAIN.filled(filledThroughout ? pale : Colours.NONE);
        int stripe = filledThroughout ? Colours.tinted(accent, 0.6) : family == 2 && !light ? 0xD9D9D9 : pale;
        CellLook odd = striped && !(light && family == 1) ? CellLook.PLAIN.filled(stripe) : even;
        return Optional.of(new Appearance.Banding(body, header, odd, even));
    }
}
