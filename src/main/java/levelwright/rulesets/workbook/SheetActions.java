package levelwright.rulesets.workbook;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.ruleset.source.LinkedSource;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellEntry;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.Workbook;
import levelwright.workbook.Worksheet;
import levelwright.workbook.structure.Block;
import levelwright.workbook.structure.Direction;
import levelwright.workbook.structure.Labels;
import levelwright.workbook.structure.Outline;
import levelwright.workbook.structure.Precedents;

/** Typing into a sheet's cells, and making sliders, views and headline figures of them. */
record SheetActions(ChangedCells changes) implements SheetEditing {
    static final int MAX_SLIDERS = 200;
    static final int MAX_FIGURES = 6;

    @Override
    public CellReference reference(String view, Position cell) {
        return new CellReference(view, cell.row() + 1, CellAddress.letters(cell.column()));
    }

    @Override
    public String entry(Evaluator evaluator, CellReference cell) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        return ChangedCells.text(live.calculation.entry(address(live.loaded, cell)));
    }

    @Override
    public String entryCopied(Evaluator evaluator, CellReference from, CellReference to) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        CellAddress source = address(live.loaded, from);
        CellAddress target = address(live.loaded, to);
        CellEntry entry =
                live.calculation.entry(source).copied(target.row() - source.row(), target.column() - source.column());
        // A formula that Excel lacks needs Google's wrapper, which only a cell that has one gives it.
        boolean wraps =
                GoogleFormula.of(live.loaded.workbook().entry(target).formula()).isPresent();
        return wraps || source.equals(target) ? ChangedCells.text(entry) : ChangedCells.stored(entry);
    }

    @Override
    public LinkedSource.Reloaded changeRows(
            Values values, String view, RowChange change, Set<Integer> rows, ProgressMonitor monitor) {
        return new SheetRows(changes).change(values, view, change, rows, monitor);
    }

    @Override
    public Optional<Address> setting(Values values, CellReference cell) {
        LoadedWorkbook loaded = changes.cache.of(values);
        return changes.find(loaded.workbook().name(address(loaded, cell)), values)
                .map(Address.class::cast);
    }

    @Override
    public Values type(Values values, Map<CellReference, String> typed) {
        LoadedWorkbook loaded = changes.cache.of(values);
        Map<CellAddress, String> byAddress = new LinkedHashMap<>();
        typed.forEach((cell, text) -> byAddress.put(address(loaded, cell), text));
        return changes.type(values, byAddress);
    }

    @Override
    public Optional<List<Inputs>> inputsBehind(Evaluator evaluator, CellRange results) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        Optional<CellArea> area = cellsShown(results, live, evaluator.base());
        Precedents precedents =
                new Precedents(live.loaded.calculator(), live.calculation, live.loaded.outline(), evaluator.monitor());
        return area.map(cells -> precedents.behind(cells).stream()
                .map(found -> new Inputs(
                        title(live, found.cells(), cells.sheet()),
                        settings(found.cells().stream(), live.values),
                        found.perResult()))
                .filter(inputs -> !inputs.settings().isEmpty())
                .toList());
    }

    /** The cells of a sheet that a part of a view shows. The view of many runs has a cell's name as each row's key. */
    private static Optional<CellArea> cellsShown(CellRange part, LiveWorkbook live, Evaluator base) {
        if (!base.has(part.view())) {
            String key = part.table().rows().get(part.first().row()).key();
            return part.isOneRow() && key.contains("!") ? live.loaded.findShown(key) : Optional.empty();
        }
        View view = base.view(part.view());
        if (part.last().column() >= part.table().ownColumns()) {
            return Optional.empty();
        }
        if (view instanceof KeptView kept) {
            return kept.areaOf(part, live);
        }
        return view.isSheet() ? Optional.of(area(live.loaded, part)) : Optional.empty();
    }

    @Override
    public Optional<List<Address>> numbersIn(Values values, String range) {
        LoadedWorkbook loaded = changes.cache.of(values);
        return loaded.findShown(range).filter(area -> area.size() > 1).map(area -> settings(area.cells(), values));
    }

    private List<Address> settings(Stream<CellAddress> cells, Values values) {
        Workbook workbook = changes.cache.of(values).workbook();
        return cells.<Address>flatMap(cell -> changes.find(workbook.name(cell), values).stream())
                .filter(address -> address.parameter() instanceof NumberParameter)
                .toList();
    }

    /** As in "Health (C21:C28)". The sheet is named only if it is another than the results'. */
    private static String title(LiveWorkbook live, List<CellAddress> cells, int sheet) {
        CellArea area = CellArea.between(cells.get(0), cells.get(cells.size() - 1));
        return Labels.withPlace(
                area.size() == 1
                        ? live.label(area.first()).text()
                        : live.loaded.labels().heading(area.first(), Direction.of(area)),
                area.sheet() == sheet ? area.a1() : live.loaded.workbook().name(area));
    }

    private static CellArea area(LoadedWorkbook loaded, CellRange cells) {
        return CellArea.between(
                address(loaded, cells.table().reference(cells.view(), cells.first())),
                address(loaded, cells.table().reference(cells.view(), cells.last())));
    }

    private static CellAddress address(LoadedWorkbook loaded, CellReference cell) {
        return new CellAddress(
                loaded.workbook().sheetIndex(cell.view()),
                Integer.parseInt(cell.row()) - 1,
                CellAddress.columnOf(cell.column()));
    }

    @Override
    public List<Action> actions(Evaluator evaluator, CellRange selected) {
        LiveWorkbook live = LiveWorkbook.of(changes, evaluator);
        CellArea area = area(live.loaded, selected);
        if (area.size() > 1) {
            return List.of(new Action(
                    "Chart these cells", () -> live.values.appended(WorkbookParameters.VIEWS, view(live, area))));
        }
        CellAddress cell = area.first();
        Values values = live.values;
        String name = live.loaded.workbook().name(cell);
        String label = live.loaded.labels().text(cell);
        List<Action> actions = new ArrayList<>();
        Optional<Values> slider = changes.sliderOf(cell, values);
        if (slider.isEmpty() && values.entries(WorkbookParameters.SLIDERS).size() < MAX_SLIDERS) {
            changes.newSlider(cell, label, values)
                    .ifPresent(entry -> actions.add(new Action(
                            "Make a slider", () -> withUnique(values, WorkbookParameters.SLIDERS, entry, cell))));
        }
        Optional<Values> figure = values.entries(WorkbookParameters.FIGURES).stream()
                .filter(entry -> live.loaded.figureCell(entry).equals(Optional.of(cell)))
                .findFirst();
        if (figure.isEmpty() && live.calculation.entry(cell).isFormula()) {
            actions.add(new Action("Show as a headline", () -> {
                if (values.entries(WorkbookParameters.FIGURES).size() >= MAX_FIGURES) {
                    throw new BadInputException("there is room for " + MAX_FIGURES + " headlines; remove one first");
                }
                return withUnique(values, WorkbookParameters.FIGURES, figure(live.loaded, cell), cell);
            }));
        }
        slider.ifPresent(entry -> actions.add(
                new Action("Remove its slider", () -> values.without(WorkbookParameters.SLIDERS, entry::equals))));
        figure.ifPresent(entry -> actions.add(
                new Action("Remove its headline", () -> values.without(WorkbookParameters.FIGURES, entry::equals))));
        if (live.calculation.entries().containsKey(cell)) {
            actions.add(new Action(
                    "Go back to your file's value", () -> changes.list.with(values, name, Optional.empty())));
        }
        return actions;
    }

    static Values figure(LoadedWorkbook loaded, CellAddress cell) {
        return WorkbookParameters.entry(
                        WorkbookParameters.FIGURES, loaded.labels().text(cell))
                .with(WorkbookParameters.FIGURE_CELL, loaded.workbook().name(cell));
    }

    /** A name that is taken gets the cell's address after it. */
    static Values withUnique(Values values, ListParameter list, Values entry, CellAddress cell) {
        String name = ListParameter.nameOf(entry);
        boolean taken =
                Names.find(name, values.entries(list), ListParameter::nameOf).isPresent();
        return values.appended(list, taken ? entry.with(ListParameter.NAME, name + " (" + cell.a1() + ")") : entry);
    }

    /** A selection may include its headers and its keys, or leave them beside it, or be whole rows or columns. */
    private static Values view(LiveWorkbook live, CellArea selected) {
        Workbook workbook = live.calculation.workbook();
        Outline outline = live.loaded.outline();
        CellArea area = bounds(live, selected, cell -> true)
                .orElseThrow(() ->
                        new BadInputException("there is no number among these cells; select some that hold numbers"));
        CellArea numbers = bounds(live, area, cell -> !outline.isAxis(cell)).orElse(area);
        Optional<Block> block = outline.blocksOn(area.sheet()).stream()
                .filter(each -> each.contains(numbers.first())
                        && each.contains(numbers.last())
                        && each.keys().isPresent())
                .findFirst();
        Direction direction = block.map(Block::direction)
                .filter(along -> along.lines(numbers).get(0).size() > 1)
                .orElse(Direction.of(numbers));
        CellArea line = direction.lines(numbers).get(0);
        int offset = block.flatMap(each -> each.seriesAt(line.first()))
                .map(series -> direction.place(line.first())
                        - direction.place(series.cells().first()))
                .orElse(-1);
        Optional<CellArea> keys = block.filter(each -> each.direction() == direction && offset >= 0)
                .flatMap(Block::keys)
                .filter(axis -> offset + line.size() <= axis.size())
                .map(axis -> CellArea.between(axis.cell(offset), axis.cell(offset + (int) line.size() - 1)))
                .or(() -> Optional.of(direction.other().step(line, -1))
                        .filter(before -> selected.contains(before.first())));
        List<CellArea> lines = direction.lines(numbers);
        String heading = outline.labels().heading(lines.get(lines.size() - 1).first(), direction);
        Set<String> taken =
                Names.foldAll(workbook.sheets().stream().map(Worksheet::name).toList());
        live.values
                .entries(WorkbookParameters.VIEWS)
                .forEach(view -> taken.add(Names.fold(ListParameter.nameOf(view))));
        String name = heading.isEmpty() || lines.size() > 3 ? "Chart of " + numbers.a1() : heading;
        return WorkbookParameters.entry(WorkbookParameters.VIEWS, Names.unused(name, taken))
                .with(WorkbookParameters.VIEW_CELLS, workbook.name(numbers))
                .with(WorkbookParameters.VIEW_KEYS, keys.map(workbook::name).orElse(""));
    }

    /** The smallest rectangle around the chosen numbers of an area. */
    private static Optional<CellArea> bounds(LiveWorkbook live, CellArea area, Predicate<CellAddress> chosen) {
        Workbook workbook = live.calculation.workbook();
        return workbook.indexesIn(area)
                .filter(index -> live.calculation.isNumber(index))
                .mapToObj(workbook::address)
                .filter(chosen)
                .map(CellArea::of)
                .reduce(CellArea::spanning);
    }
}
