package levelwright.workbook.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import levelwright.style.CellLook;
import levelwright.style.Colours;
import levelwright.workbook.CellStyle;
import levelwright.workbook.NumberFormats;

/** Reads an XLSX file's cell styles, and the looks that its conditional formats give. */
final class XlsxStyles {
    private static final double USUAL_POINTS = 11;

    final XlsxColours colours = new XlsxColours();
    private final Map<Integer, String> formats = new HashMap<>();
    private final List<CellLook.Font> fonts = new ArrayList<>();
    private final List<Integer> fills = new ArrayList<>();
    private final List<CellLook.Borders> borders = new ArrayList<>();
    private final List<CellStyle> styles = new ArrayList<>();
    private final List<CellLook> conditional = new ArrayList<>();

    /** The same element names appear in several sections, so each section is read by itself. */
    void read(SpreadsheetXml xml) throws IOException {
        String section = xml.name();
        while (Set.of("numFmts", "fonts", "fills", "borders", "cellXfs", "dxfs").contains(section)
                && xml.nextTagWithin(section)) {
            switch (section + "/" + xml.name()) {
                case "numFmts/numFmt" -> formats.put(xml.whole("numFmtId", -1), xml.attribute("formatCode"));
                case "fonts/font" -> fonts.add(font(xml));
                case "fills/fill" -> fills.add(fill(xml, false));
                case "borders/border" -> borders.add(borders(xml));
                case "cellXfs/xf" -> styles.add(style(xml));
                case "dxfs/dxf" -> conditional.add(readConditional(xml));
                default -> {}
            }
        }
    }

    private CellStyle style(SpreadsheetXml xml) throws IOException {
        int format = xml.whole("numFmtId", 0);
        CellLook.Font font = at(fonts, xml.whole("fontId", 0), CellLook.Font.PLAIN);
        int fill = at(fills, (int) xml.number("fillId", 0), Colours.NONE);
        CellLook.Borders lines = at(borders, (int) xml.number("borderId", 0), CellLook.Borders.NONE);
        CellLook.Alignment alignment = CellLook.Alignment.PLAIN;
        while (xml.nextTagWithin("xf")) {
            if (xml.name().equals("alignment")) {
                alignment = CellLook.Alignment.named(
                        xml.attribute("horizontal"),
                        xml.attribute("vertical"),
                        xml.isOn("wrapText"),
                        (int) xml.number("indent", 0),
                        (int) xml.number("textRotation", 0));
            }
        }
        double size = font.size() / at(fonts, 0, font).size();
        return new CellStyle(
                formats.getOrDefault(format, NumberFormats.builtIn(format)),
                new CellLook(fill, font.sized(size), lines, alignment));
    }

    /** Its size is in points. */
    private CellLook.Font font(SpreadsheetXml xml) throws IOException {
        Set<String> on = new HashSet<>();
        int colour = Colours.NONE;
        double size = USUAL_POINTS;
        while (xml.nextTagWithin("font")) {
            if (xml.name().equals("color")) {
                colour = colours.read(xml);
            } else if (xml.name().equals("sz")) {
                size = Math.max(1, xml.number("val", size));
            } else if (!xml.attribute("val").matches("0|false|none")) {
                on.add(xml.name());
            }
        }
        return new CellLook.Font(
                colour, size, on.contains("b"), on.contains("i"), on.contains("u"), on.contains("strike"));
    }

    /**
     * A solid fill is its foreground colour in a cell's style, but its background colour in a conditional format. A
     * pattern or a gradient becomes one colour between its two.
     */
    private int fill(SpreadsheetXml xml, boolean isConditional) throws IOException {
        String pattern = "";
        int front = Colours.NONE;
        int back = Colours.NONE;
        while (xml.nextTagWithin("fill")) {
            switch (xml.name()) {
                case "patternFill" -> pattern = xml.attribute("patternType");
                case "gradientFill" -> pattern = "gradient";
                case "fgColor" -> front = colours.read(xml);
                case "bgColor" -> back = colours.read(xml);
                case "color" -> {
                    back = front;
                    front = colours.read(xml);
                }
                default -> {}
            }
        }
        return switch (pattern) {
            case "none" -> Colours.NONE;
            case "" -> isConditional ? back : Colours.NONE;
            case "solid" -> isConditional && back != Colours.NONE ? back : front;
            default -> XlsStyles.patterned(front, back);
        };
    }

    private CellLook.Borders borders(SpreadsheetXml xml) throws IOException {
        Map<String, CellLook.Border> sides = new HashMap<>();
        while (xml.nextTagWithin("border")) {
            String side = xml.name();
            String style = xml.attribute("style");
            int colour = Colours.NONE;
            while (xml.nextTagWithin(side)) {
                colour = colours.read(xml);
            }
            sides.put(side, CellLook.Border.named(style, colour));
        }
        Function<String, CellLook.Border> side = name -> sides.getOrDefault(name, CellLook.Border.NONE);
        return new CellLook.Borders(side.apply("left"), side.apply("top"), side.apply("right"), side.apply("bottom"));
    }

    /** A {@code dxf} element, which holds only what it changes. */
    CellLook readConditional(SpreadsheetXml xml) throws IOException {
        int fill = Colours.NONE;
        CellLook.Font font = CellLook.Font.PLAIN;
        CellLook.Borders lines = CellLook.Borders.NONE;
        while (xml.nextTagWithin("dxf")) {
            switch (xml.name()) {
                case "font" -> font = font(xml).sized(1);
                case "fill" -> fill = fill(xml, true);
                case "border" -> lines = borders(xml);
                default -> {}
            }
        }
        return new CellLook(fill, font, lines, CellLook.Alignment.PLAIN);
    }

    CellStyle get(int index) {
        return at(styles, index, CellStyle.PLAIN);
    }

    CellLook conditional(int index) {
        return at(conditional, index, CellLook.PLAIN);
    }

    private static <T> T at(List<T> list, int index, T absent) {
        return index >= 0 && index < list.size() ? list.get(index) : absent;
    }
}
