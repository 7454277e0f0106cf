package levelwright.rulesets.workbook;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Cell;
import levelwright.table.CellRange;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.structure.Curves;
import levelwright.workbook.structure.Direction;
import levelwright.workbook.structure.Labels;
import levelwright.workbook.versions.EditedWorkbook;

/** A part of a sheet as a table of its own, with its headers as the columns' names. */
record KeptView(ChangedCells changes, Heading heading, EditedWorkbook home, String cells, String keys) implements View {
    /** The entry must be {@linkplain #isUsable usable}. */
    static KeptView of(ChangedCells changes, EditedWorkbook home, Values entry, Set<String> idsTaken) {
        String cells = entry.text(WorkbookParameters.VIEW_CELLS);
        String name = ListParameter.nameOf(entry);
        Heading heading = new Heading(unusedId(name, idsTaken), name, "From " + cells + ".");
        return new KeptView(changes, heading, home, cells, entry.text(WorkbookParameters.VIEW_KEYS));
    }

    private static String unusedId(String label, Set<String> taken) {
        return Names.unused(Names.fold(Names.asWord(label)), "_", taken);
    }

    /** Whether its cells are there, with one key for each of their rows if it has keys. */
    static boolean isUsable(LoadedWorkbook loaded, Values entry) {
        CellArea area =
                loaded.findShown(entry.text(WorkbookParameters.VIEW_CELLS)).orElse(null);
        CellArea line =
                loaded.findShown(entry.text(WorkbookParameters.VIEW_KEYS)).orElse(null);
        if (area == null || line == null) {
            return area != null && entry.text(WorkbookParameters.VIEW_KEYS).isBlank();
        }
        return line.isLine()
                && line.size() == Direction.of(line).lines(area).get(0).size();
    }

    @Override
    public Table table(Evaluator evaluator) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        Labels labels = live.loaded.labels();
        CellArea area = find(cells, live)
                .orElseThrow(() -> new BadInputException("the other preset has no cells " + Names.quote(cells)
                        + "; compare two presets of the same workbook"));
        Optional<CellArea> axis = find(keys, live);
        Direction direction = Direction.of(axis.orElse(area));
        List<CellArea> lines = direction.lines(area);
        int length = (int) lines.get(0).size();

        // A row's key must not move with a slider, or checks and comparisons would lose their rows.
        List<CellValue> names = keyValues(live.loaded.saved(), axis, length);
        List<CellValue> now = keyValues(live.calculation, axis, length);
        boolean numbered = names.stream().allMatch(CellValue.Numeric.class::isInstance)
                && Set.copyOf(names).size() == length
                && now.equals(names);
        String axisName =
                axis.map(line -> labels.axisName(line.first(), direction)).orElse("");
        String keyLabel = firstFilled(axisName, direction == Direction.DOWN ? "Row" : "Column");
        Set<String> ids = new HashSet<>();
        Column key = new Column(unusedId(keyLabel, ids), keyLabel, "", numbered ? Format.AS_NEEDED : Format.TEXT);
        List<Column> columns = new ArrayList<>();
        for (CellArea line : lines) {
            String label = firstFilled(
                    labels.heading(line.first(), direction), line.first().a1());
            columns.add(
                    new Column(unusedId(label, ids), label, "", SheetLook.format(live.loaded.workbook(), line.last())));
        }
        Set<String> rowKeys = new HashSet<>();
        List<Table.Row> rows = new ArrayList<>();
        for (CellValue name : names) {
            int row = rows.size();
            CellAddress first = lines.get(0).cell(row);
            String rowKey = Names.unused(
                    firstFilled(name.plain().strip(), labels.heading(first, direction.other()), first.a1()), rowKeys);
            List<Cell> own = Cells.onDemand(
                    lines.size(), column -> live.cell(lines.get(column).cell(row)));
            rows.add(new Table.Row(
                    rowKey, numbered || axis.isEmpty() ? rowKey : now.get(row).plain(), own));
        }
        boolean grid = lines.size() > 2
                && length > 2
                && live.loaded.outline().isAxis(direction.step(area.first(), -1), direction.other());
        return new Table(key, columns, rows, grid ? Shading.AMOUNT : Shading.NONE);
    }

    /** The cells of the sheet that a part of its table shows. */
    Optional<CellArea> areaOf(CellRange part, LiveWorkbook live) {
        return find(cells, live).map(area -> {
            List<CellArea> lines = Direction.of(find(keys, live).orElse(area)).lines(area);
            return CellArea.between(
                    lines.get(part.first().column()).cell(part.first().row()),
                    lines.get(part.last().column()).cell(part.last().row()));
        });
    }

    private static List<CellValue> keyValues(Calculation calculation, Optional<CellArea> axis, int length) {
        return IntStream.range(0, length)
                .mapToObj(row -> axis.isEmpty()
                        ? CellValue.Blank.VALUE
                        : calculation.value(axis.get().cell(row)))
                .toList();
    }

    private static String firstFilled(String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).findFirst().orElseThrow();
    }

    /** Of many columns, those around the selected one. */
    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Table table = evaluator.table(this);
        int[] places = SheetCharts.places(table.rows().size());
        boolean numbered = table.key().format() != Format.TEXT;
        double[] keys = Arrays.stream(places)
                .mapToDouble(row ->
                        numbered ? Double.parseDouble(table.rows().get(row).key()) : row + 1)
                .toArray();
        int first = selected.column() / Curves.MAX_CURVES * Curves.MAX_CURVES;
        List<Curve> curves = new ArrayList<>();
        for (int column = first;
                column < Math.min(first + Curves.MAX_CURVES, table.columns().size());
                column++) {
            if (table.columns().get(column).format() != Format.TEXT) {
                List<Curve.Point> points = new ArrayList<>();
                for (int row : places) {
                    Position cell = new Position(row, column);
                    points.add(new Curve.Point(
                            keys[points.size()], table.cell(cell).number(), Optional.of(table.reference(id(), cell))));
                }
                curves.add(Curve.of(table.columns().get(column).label(), column - first, points));
            }
        }
        return List.of(new Chart(
                heading.title(),
                SheetCharts.axis(numbered ? table.key().label() : "Row number", keys),
                Chart.Axis.linear(curves.size() == 1 ? curves.get(0).name() : ""),
                curves));
    }

    @Override
    public long cost(Evaluator evaluator) {
        return LiveWorkbook.cost(changes, evaluator)
                + 10L * evaluator.table(this).rows().size();
    }

    /** A baseline may hold another version of the workbook, in which the cells lie elsewhere. */
    private Optional<CellArea> find(String name, LiveWorkbook live) {
        Workbook book = live.loaded.workbook();
        if (live.loaded.file().equals(home)) {
            return live.loaded.findShown(name);
        }
        return home.workbook()
                .findArea(name)
                .flatMap(home.movesTo(live.loaded.file(), home.workbook(), book)::of)
                .map(book::name)
                .flatMap(live.loaded::findShown);
    }
}
