package levelwright.rulesets.workbook;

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
import levelwright.workbook.structure.CellMoves;
import levelwright.workbook.structure.Direction;
import levelwright.workbook.structure.Labels;
import org.commonmark.node.Heading;

/** A part of a sheet as a table of its own, with its headers as the columns' names. */
record KeptView(ChangedCells changes, Heading heading, Workbook home, String cells, String keys) implements View {
    /** Empty if its cells are not there. */
    static Optional<KeptView> of(ChangedCells changes, LoadedWorkbook loaded, Values entry, Set<String> idsTaken) {
        String cells = entry.text(WorkbookParameters.VIEW_CELLS);
        String keys = entry.text(WorkbookParameters.VIEW_KEYS);
        String name = ListParameter.nameOf(entry);
        return isUsable(loaded, entry)
                ? Optional.of(new KeptView(
                        changes,
                        new Heading(
                                Names.unused(Names.fold(Names.asWord(name)), "_", idsTaken),
                                name,
                                "From " + cells + "."),
                        loaded.workbook(),
                        cells,
                        keys))
                : Optional.empty();
    }

    static boolean isUsable(LoadedWorkbook loaded, Values entry) {
        String keys = entry.text(WorkbookParameters.VIEW_KEYS);
        return loaded.findShown(entry.text(WorkbookParameters.VIEW_CELLS))
                .filter(area -> keys.isBlank()
                        || loaded.findShown(keys)
                                .filter(line -> Math.min(line.width(), line.height()) == 1
                                        && line.size()
                                                == Direction.of(line)
                                                        .lines(area)
                                                        .get(0)
                                                        .size())
                                .isPresent())
                .isPresent();
    }

    @Override
    public Table table(Evaluator evaluator) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        Labels labels = live.loaded.outline().labels();
        CellArea area = find(cells, live)
                .orElseThrow(() -> new BadInputException("the other preset has no cells " + Names.quote(cells)
                        + "; compare two presets of the same workbook"));
        Optional<CellArea> axis = find(keys, live);
        Direction direction = Direction.of(axis.orElse(area));
        List<CellArea> lines = direction.lines(area);
        int length = (int) lines.get(0).size();

        // A row's key must not move with a slider, or checks and comparisons would lose their rows.
        List<CellValue> names = IntStream.range(0, length)
                .mapToObj(row -> axis.map(
                                line -> live.loaded.calculator().asSaved().value(line.cell(row)))
                        .orElse(CellValue.Blank.VALUE))
                .toList();
        boolean numbered = names.stream().allMatch(CellValue.Numeric.class::isInstance)
                && Set.copyOf(names).size() == length
                && IntStream.range(0, length)
                        .allMatch(row -> live.calculation
                                .value(axis.orElseThrow().cell(row))
                                .equals(names.get(row)));
        String keyLabel = axis.map(line -> labels.axisName(line.first(), direction))
                .filter(label -> !label.isEmpty())
                .orElse(direction == Direction.DOWN ? "Row" : "Column");
        Set<String> ids = new HashSet<>();
        Column key = new Column(
                Names.unused(Names.fold(Names.asWord(keyLabel)), "_", ids),
                keyLabel,
                "",
                numbered ? Format.AS_NEEDED : Format.TEXT);
        List<Column> columns = lines.stream()
                .map(line -> {
                    String label = Optional.of(labels.heading(line.first(), direction))
                            .filter(heading -> !heading.isEmpty())
                            .orElse(line.first().a1());
                    return new Column(
                            Names.unused(Names.fold(Names.asWord(label)), "_", ids),
                            label,
                            "",
                            SheetLook.format(live.loaded.workbook(), line.last()));
                })
                .toList();

        Set<String> rowKeys = new HashSet<>();
        List<Table.Row> rows = IntStream.range(0, length)
                .mapToObj(row -> {
                    CellAddress first = lines.get(0).cell(row);
                    String rowKey = Names.unused(
                            Stream.of(
                                            names.get(row).plain().strip(),
                                            labels.heading(first, direction.other()),
                                            first.a1())
                                    .filter(text -> !text.isEmpty())
                                    .findFirst()
                                    .orElseThrow(),
                            rowKeys);
                    String label = numbered || axis.isEmpty()
                            ? rowKey
                            : live.calculation.value(axis.get().cell(row)).plain();
                    return new Table.Row(
                            rowKey,
                            label,
                            Cells.onDemand(
                                    lines.size(),
                                    column -> live.cell(lines.get(column).cell(row))));
                })
                .toList();
        boolean grid = lines.size() > 2
                && length > 2
                && live.loaded.outline().isAxis(direction.step(area.first(), -1), direction.other());
        return new Table(key, columns, rows, grid ? Shading.AMOUNT : Shading.NONE);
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
        int first = selected.column() / SheetCharts.MAX_CURVES * SheetCharts.MAX_CURVES;
        List<Curve> curves = IntStream.range(
                        first,
                        Math.min(first + SheetCharts.MAX_CURVES, table.columns().size()))
                .filter(column -> table.columns().get(column).format() != Format.TEXT)
                .mapToObj(column -> Curve.of(
                        table.columns().get(column).label(),
                        column - first,
                        IntStream.range(0, places.length)
                                .mapToObj(at -> new Curve.Point(
                                        keys[at],
                                        table.cell(places[at], column).number(),
                                        Optional.of(table.reference(id(), new Position(places[at], column)))))
                                .toList()))
                .toList();
        return List.of(new Chart(
                heading.title(),
                SheetCharts.axis(numbered ? table.key().label() : "Place in the table, from the top", keys),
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
        if (book.equals(home)) {
            return live.loaded.findShown(name);
        }
        return home.findArea(name)
                .flatMap(new CellMoves(home, book)::of)
                .map(book::name)
                .flatMap(live.loaded::findShown);
    }
}
