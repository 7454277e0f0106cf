package levelwright.rulesets.workbook;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.css.Style;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.SheetLayout;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellStyle;
import levelwright.workbook.CellValue;
import levelwright.workbook.NumberFormats;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.structure.Block;
import levelwright.workbook.structure.Labels;
import levelwright.workbook.structure.Outline;

/** How one sheet looks, whatever its numbers are. */
final class SheetLook implements SheetLayout {
    private static final Pattern DECIMALS = Pattern.compile("[#,]*0(?:\\.(0+))?");

    /** A grid, and the numbers that its palest and darkest colours stand for. They are the file's, so colours hold still. */
    private record HeatMap(CellArea area, double low, double high) {}

    private final Workbook workbook;
    private final Outline outline;
    private final int sheet;
    private final List<Merged> merged;
    private final List<HeatMap> heatMaps;
    private final List<Column> columns;
    private final List<String> rowKeys;

    SheetLook(Calculation saved, Outline outline, int sheet) {

        this.outline = outline;
        this.sheet = sheet;
        workbook = saved.workbook();
        CellArea used = workbook.usedArea(sheet);
        merged = workbook.sheet(sheet).layout().merged().stream()
                .flatMap(area -> area.overlap(used).stream())
                .map(area -> new Merged(
                        new Position(area.firstRow(), area.firstColumn()),
                        new Position(area.lastRow(), area.lastColumn())))
                .toList();
        heatMaps = outline.blocksOn(sheet).stream()
                .filter(block -> block.kind() == Block.Kind.GRID)
                .map(block -> heatMap(saved, block.area()))
                .toList();
        columns = columns(used.width());
        rowKeys = rowKeys(used.height());
    }

    private static List<Column> columns(int count) {
        return IntStream.range(0, count)
                .mapToObj(CellAddress::letters)
                .map(id -> new Column(id, id, "", Format.AS_NEEDED))
                .toList();
    }

    private static List<String> rowKeys(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
    }

    private static HeatMap heatMap(Calculation saved, CellArea area) {
        DoubleSummaryStatistics numbers = saved.workbook()
                .indexesIn(area)
                .mapToObj(saved::value)
                .flatMapToDouble(value -> value.asNumber().stream())
                .summaryStatistics();
        return new HeatMap(area, numbers.getMin(), numbers.getMax());
    }

    /** The file's, and any further ones that spills reach. */
    List<Column> columns(CellArea spilled) {
        return spilled.width() > columns.size() ? columns(spilled.width()) : columns;
    }

    List<String> rowKeys(CellArea spilled) {
        return spilled.height() > rowKeys.size() ? rowKeys(spilled.height()) : rowKeys;
    }

    private CellAddress address(Position cell) {
        return new CellAddress(sheet, cell.row(), cell.column());
    }

    @Override
    public double width(int column) {
        return workbook.sheet(sheet).width(column);
    }

    @Override
    public List<Merged> merged() {
        return merged;
    }

    @Override
    public Style style(Position cell) {
        CellStyle style = workbook.style(address(cell));
        return new Style(
                style.bold(),
                Alignment.valueOf(style.look().alignment().horizontal().name()),
                outline.isInput(address(cell)));
    }

    @Override
    public String show(Position cell, double value) {
        return NumberFormats.show(
                CellValue.of(value),
                workbook.style(address(cell)),
                workbook.info().from1904(),
                (int) width(cell.column()));
    }

    @Override
    public Format format(Position cell) {
        return format(workbook, address(cell));
    }

    static Format format(Workbook workbook, CellAddress cell) {
        CellStyle style = workbook.style(cell);
        if (workbook.entry(cell).value() instanceof CellValue.Text) {
            return Format.TEXT;
        }
        Matcher plain = DECIMALS.matcher(style.numberFormat());
        if (!plain.matches()) {
            return style.isPercent() ? Format.CHANCE : Format.AS_NEEDED;
        }
        return switch (plain.group(1) == null ? 0 : plain.group(1).length()) {
            case 0 -> Format.WHOLE;
            case 1 -> Format.TENTHS;
            case 2 -> Format.HUNDREDTHS;
            default -> Format.EXACT;
        };
    }

    @Override
    public String title(Position cell) {
        return Labels.withPlace(
                outline.labels().of(address(cell)).text(), address(cell).a1());
    }

    @Override
    public OptionalDouble heat(Position cell, double value) {
        for (HeatMap map : heatMaps) {
            if (map.area().contains(address(cell)) && map.low() < map.high()) {
                return OptionalDouble.of((value - map.low()) / (map.high() - map.low()));
            }
        }
        return OptionalDouble.empty();
    }
}
