package levelwright.workbook.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.style.CellLook;
import levelwright.workbook.Appearance;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.ConditionalFormat;
import levelwright.workbook.SheetCell;

/** Gathers a sheet's {@link Appearance} while its XML is streamed. A look that cannot be read never keeps a file from opening. */
final class XlsxAppearance {
    private static final double USUAL_ROW_POINTS = 15;

    private record Ranked(double priority, ConditionalFormat.Rule rule, boolean stops) {}

    private final int sheet;
    private final XlsxStyles styles;
    private final AppearanceBuilder builder = new AppearanceBuilder();
    private final Map<ConditionalFormat, Double> priorities = new LinkedHashMap<>();
    private final List<Appearance.Banding> tables = new ArrayList<>();
    private Optional<Appearance.Window> window = Optional.empty();
    private double usualHeight = USUAL_ROW_POINTS;

    XlsxAppearance(int sheet, XlsxStyles styles) {
        this.sheet = sheet;
        this.styles = styles;
    }

    Appearance result() {
        List<ConditionalFormat> formats = priorities.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        return builder.build(window.orElse(Appearance.Window.PLAIN), tables, formats);
    }

    /** Takes any element outside the rows. */
    void read(SpreadsheetXml xml) throws IOException {
        switch (xml.name()) {
            case "sheetView" -> window = Optional.of(window.isPresent() ? window.get() : window(xml));
            case "sheetFormatPr" ->
                usualHeight = xml.isOn("customHeight")
                        ? usualHeight
                        : Math.max(1, xml.number("defaultRowHeight", usualHeight));
            case "col" ->
                builder.columns(
                        xml.whole("min", 1) - 1,
                        xml.whole("max", 0) - 1,
                        new Appearance.Column(xml.isOn("hidden"), styles.get((int) xml.number("style", 0))));
            case "conditionalFormatting" -> readFormats(xml);
            default -> {}
        }
    }

    /** Takes the first element of an Excel table's part. */
    void readTable(SpreadsheetXml xml) throws IOException {
        Optional<CellArea> area =
                CellArea.parse(sheet, xml.attribute("ref")).filter(found -> xml.number("headerRowCount", 1) > 0);
        while (xml.nextTagWithin("table")) {
            if (xml.name().equals("tableStyleInfo")) {
                area.flatMap(found ->
                                styles.colours.tableStyle(xml.attribute("name"), found, xml.isOn("showRowStripes")))
                        .ifPresent(tables::add);
            }
        }
    }

    void startRow(int row, SpreadsheetXml xml) {
        builder.startRow(
                row,
                xml.number("ht", 0) / usualHeight,
                Optional.of(styles.get((int) xml.number("s", 0))).filter(style -> xml.isOn("customFormat")));
    }

    void addEmpty(SheetCell cell) {
        builder.addEmpty(cell.address().column(), cell.style());
    }

    private Appearance.Window window(SpreadsheetXml xml) throws IOException {
        boolean gridLines = !xml.attribute("showGridLines").matches("0|false");
        CellAddress corner = cell(xml.attribute("topLeftCell"));
        double zoom = xml.number("zoomScale", 100) / 100;
        CellAddress scrolled = corner;
        CellAddress selected = corner;
        int rows = 0;
        int columns = 0;
        String activePane = "";
        while (xml.nextTagWithin("sheetView")) {
            if (xml.name().equals("pane")) {
                activePane = xml.attribute("activePane").replace("topLeft", "");
                // A pane that is only split gives its place in twentieths of a point.
                if (xml.attribute("state").startsWith("frozen")) {
                    rows = (int) xml.number("ySplit", 0);
                    columns = (int) xml.number("xSplit", 0);
                    scrolled = cell(xml.attribute("topLeftCell"));
                }
            } else if (xml.name().equals("selection")
                    && xml.attribute("pane").replace("topLeft", "").equals(activePane)) {
                selected = cell(xml.attribute("activeCell"));
            }
        }
        return new Appearance.Window(
                rows > 0 ? corner.row() + rows : 0,
                columns > 0 ? corner.column() + columns : 0,
                (rows > 0 ? scrolled : corner).row(),
                (columns > 0 ? scrolled : corner).column(),
                selected.row(),
                selected.column(),
                gridLines,
                zoom > 0 ? zoom : 1);
    }

    private CellAddress cell(String name) {
        return CellArea.parse(sheet, name).map(CellArea::first).orElse(new CellAddress(sheet, 0, 0));
    }

    /** The form that Excel 2010 added, for rules that read other sheets, names its cells after the rules. */
    private void readFormats(SpreadsheetXml xml) throws IOException {
        String cells = xml.attribute("sqref");
        List<Ranked> rules = new ArrayList<>();
        while (xml.nextTagWithin("conditionalFormatting")) {
            // A rule with no priority only adds details to a data bar that was read before.
            double priority = xml.number("priority", -1);
            boolean stops = xml.isOn("stopIfTrue");
            if (xml.name().equals("sqref")) {
                cells = xml.text();
            } else if (xml.name().equals("cfRule") && priority >= 0) {
                rule(xml).ifPresent(rule -> rules.add(new Ranked(priority, rule, stops)));
            }
        }
        List<CellArea> areas = Stream.of(cells.split("\\s+"))
                .flatMap(name -> CellArea.parse(sheet, name).stream())
                .toList();
        if (!areas.isEmpty()) {
            rules.forEach(each ->
                    priorities.putIfAbsent(new ConditionalFormat(areas, each.rule(), each.stops()), each.priority()));
        }
    }

    private Optional<ConditionalFormat.Rule> rule(SpreadsheetXml xml) throws IOException {
        String type = xml.attribute("type");
        String operator = xml.attribute("operator");
        Optional<ConditionalFormat.Condition> statistical = statistical(xml);
        CellLook look = styles.conditional((int) xml.number("dxfId", -1));
        List<String> formulas = new ArrayList<>();
        List<ConditionalFormat.Threshold> thresholds = new ArrayList<>();
        List<Integer> colours = new ArrayList<>();
        while (xml.nextTagWithin("cfRule")) {
            switch (xml.name()) {
                case "formula", "f" -> formulas.add(xml.text());
                case "cfvo" -> thresholds.add(threshold(xml));
                case "color", "fillColor" -> colours.add(styles.colours.read(xml));
                case "dxf" -> look = styles.readConditional(xml);
                default -> {}
            }
        }
        if (type.equals("colorScale") || type.equals("dataBar")) {
            return AppearanceBuilder.scale(type.equals("dataBar"), thresholds, colours);
        }
        CellLook given = look;
        return statistical
                .or(() -> type.equals("cellIs")
                        ? Stream.of(ConditionalFormat.Operator.values())
                                .filter(each -> each.name().replace("_", "").equalsIgnoreCase(operator))
                                .findFirst()
                                .filter(found -> !formulas.isEmpty())
                                .map(found -> new ConditionalFormat.Comparison(found, formulas))
                        // The rules about texts, empty cells, errors and dates are also written as formulas.
                        : formulas.stream().findFirst().map(ConditionalFormat.Formula::new))
                .map(condition -> new ConditionalFormat.Highlight(condition, given));
    }

    private static Optional<ConditionalFormat.Condition> statistical(SpreadsheetXml xml) {
        return Optional.ofNullable(
                switch (xml.attribute("type")) {
                    case "top10" ->
                        new ConditionalFormat.Top((int) xml.number("rank", 0), xml.isOn("percent"), xml.isOn("bottom"));
                    case "aboveAverage" ->
                        new ConditionalFormat.Average(
                                !xml.attribute("aboveAverage").matches("0|false"), xml.isOn("equalAverage"), (int)
                                        xml.number("stdDev", 0));
                    case "duplicateValues" -> new ConditionalFormat.Repeated(true);
                    case "uniqueValues" -> new ConditionalFormat.Repeated(false);
                    default -> null;
                });
    }

    private static ConditionalFormat.Threshold threshold(SpreadsheetXml xml) throws IOException {
        String type = xml.attribute("type");
        String formula = xml.attribute("val");
        while (xml.nextTagWithin("cfvo")) {
            formula = xml.name().equals("f") ? xml.text() : formula;
        }
        return ConditionalFormat.Threshold.named(type, formula);
    }
}
