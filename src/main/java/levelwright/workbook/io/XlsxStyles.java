package levelwright.workbook.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import levelwright.workbook.CellStyle;
import levelwright.workbook.NumberFormats;

/** Reads an XLSX file's cell styles. */
final class XlsxStyles {
    private final Map<Integer, String> formats = new HashMap<>();
    private final List<Boolean> boldFonts = new ArrayList<>();
    private final List<CellStyle> styles = new ArrayList<>();

    /** The same element names appear in several sections, so each section is read by itself. */
    void read(SpreadsheetXml xml) throws IOException {
        String section = xml.name();
        while (Set.of("numFmts", "fonts", "cellXfs", "dxfs").contains(section) && xml.nextTagWithin(section)) {
            readElement(section + "/" + xml.name(), xml);
        }
    }

    private void readElement(String path, SpreadsheetXml xml) {
        switch (path) {
            case "numFmts/numFmt" -> formats.put(xml.whole("numFmtId", -1), xml.attribute("formatCode"));
            case "fonts/font" -> boldFonts.add(false);
            case "fonts/b" ->
                boldFonts.set(boldFonts.size() - 1, !xml.attribute("val").matches("0|false"));
            case "cellXfs/xf" -> {
                int format = xml.whole("numFmtId", 0);
                int font = xml.whole("fontId", 0);
                styles.add(new CellStyle(
                        formats.getOrDefault(format, NumberFormats.builtIn(format)),
                        font >= 0 && font < boldFonts.size() && boldFonts.get(font),
                        CellStyle.Alignment.AUTOMATIC));
            }
            case "cellXfs/alignment" -> {
                CellStyle last = styles.remove(styles.size() - 1);
                styles.add(new CellStyle(
                        last.numberFormat(), last.bold(), CellStyle.Alignment.named(xml.attribute("horizontal"))));
            }
            default -> {}
        }
    }

    CellStyle get(int index) {
        return index >= 0 && index < styles.size() ? styles.get(index) : CellStyle.PLAIN;
    }
}
