package levelwright.workbook.structure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellStyle;
import levelwright.workbook.CellValue;
import levelwright.workbook.Reference;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.Worksheet;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.calc.FormulaGraph;

/**
 * Chooses a workbook's first sliders and headlines. A wrong guess is worse than none, so each is a number that stands
 * by itself with a label of its own, and is no row of a list.
 */
public final class Guesses {
    private static final int MAX_SLIDERS = 12;
    private static final int MAX_HEADLINES = 3;

    /** Finding what an input reaches takes one pass over the formulas. A large workbook gets this many steps in all. */
    private static final long MAX_STEPS = 10_000_000;

    private static final int FEWEST_TRIED = 40;
    private static final int MAX_RESULTS_TRIED = 200;
    private static final int SHORTEST_LIST = 3;
    private static final int ROWS_SAMPLED = 12;

    /** Under so many headers, even a single named row is a table. */
    private static final int MANY_HEADERS = 8;

    /** An input that so many formulas read is a setting, even if it has look-alikes beside it. */
    private static final int MANY_READERS = 4;

    public record Guess(CellAddress cell, String label) {}

    private record Ranked(Guess guess, double score) {}

    private final Outline outline;
    private final Calculation saved;
    private final FormulaGraph graph;
    private final Workbook workbook;
    private final Labels labels;

    /** The formulas that name each typed number by itself, and not as a part of a range. */
    private final Map<CellAddress, Set<CellAddress>> readers = new HashMap<>();

    private final Map<CellAddress, BitSet> reached = new HashMap<>();
    private final List<Guess> sliders;

    public Guesses(Outline outline) {
        this.outline = outline;
        saved = outline.saved();
        graph = saved.graph();
        workbook = graph.workbook();
        labels = outline.labels();
        for (int index = 0; index < workbook.cells().size(); index++) {
            for (CellArea area : graph.reads(index)) {
                if (area.size() == 1 && outline.isInput(area.first())) {
                    readers.computeIfAbsent(area.first(), cell -> new HashSet<>())
                            .add(workbook.address(index));
                }
            }
        }
        sliders = chooseSliders();
    }

    /** The settings that are on the sheet that opens, or move it. They are in reading order, from the first that moves it. */
    public List<Guess> sliders() {
        return sliders;
    }

    private List<Guess> chooseSliders() {
        long pass = Math.max(1, graph.formulaCount() + workbook.cells().size() / Long.SIZE);
        BitSet inSight = new BitSet();
        workbook.indexesIn(workbook.usedArea(outline.mainSheet())).forEach(inSight::set);
        List<CellAddress> settings = readers.keySet().stream()
                .filter(this::isSetting)
                .sorted(Comparator.comparingInt(
                                (CellAddress cell) -> -readersOf(cell).size())
                        .thenComparing(Comparator.naturalOrder()))
                .limit(Math.max(FEWEST_TRIED, MAX_STEPS / pass))
                .toList();
        settings.forEach(cell -> reached.put(cell, graph.dependents(workbook.indexOf(cell))));
        List<CellAddress> showing = settings.stream()
                .filter(cell ->
                        cell.sheet() == outline.mainSheet() || reachedBy(cell).intersects(inSight))
                .toList();
        List<Ranked> ranked = named(showing.isEmpty() && isCover() ? settings : showing).stream()
                .map(guess -> new Ranked(guess, reachedBy(guess.cell()).cardinality()))
                .toList();
        List<Guess> chosen = new ArrayList<>(best(ranked, MAX_SLIDERS));
        IntStream.range(0, chosen.size())
                .filter(index -> reachedBy(chosen.get(index).cell()).intersects(inSight))
                .findFirst()
                .ifPresent(first -> Collections.rotate(chosen, -first));
        return List.copyOf(chosen);
    }

    /** Whether the sheet that opens is only a title page or notes, so that the sliders of any sheet are wanted. */
    private boolean isCover() {
        return workbook.sheet(outline.mainSheet()).cells().stream().noneMatch(SheetCell::isFormula);
    }

    private BitSet reachedBy(CellAddress setting) {
        return requireNonNull(reached.get(setting));
    }

    /** Labelled results that the inputs move and nothing else reads, in reading order. No two have the same label or number. */
    public List<Guess> headlines() {
        List<CellAddress> results = outline.tunable()
                .filter(index -> graph.readerCount(index) == 0
                        && saved.value(index).asNumber().orElse(0) != 0)
                .mapToObj(workbook::address)
                .filter(this::isResult)
                .sorted(Comparator.comparing(cell -> cell.sheet() != outline.mainSheet()))
                .limit(MAX_RESULTS_TRIED)
                .toList();
        List<Ranked> ranked = new ArrayList<>();
        Set<CellValue> numbers = new HashSet<>();
        for (Guess guess : named(results)) {
            int index = workbook.indexOf(guess.cell());
            long movers = sliders.stream()
                    .filter(slider -> reachedBy(slider.cell()).get(index))
                    .count();
            boolean inSight = guess.cell().sheet() == outline.mainSheet();
            // One on another sheet is worth its room only if a slider moves it.
            if ((inSight || movers > 0) && numbers.add(saved.value(index))) {
                ranked.add(new Ranked(
                        guess,
                        (1.0 + movers)
                                * (inSight ? 3 : 1)
                                * (workbook.style(guess.cell()).bold() ? 2 : 1)));
            }
        }
        return best(ranked, MAX_HEADLINES);
    }

    private static List<Guess> best(List<Ranked> ranked, int count) {
        return ranked.stream()
                .sorted(Comparator.comparingDouble((Ranked each) -> -each.score())
                        .thenComparing(each -> each.guess().cell()))
                .limit(count)
                .map(Ranked::guess)
                .sorted(Comparator.comparing(Guess::cell))
                .toList();
    }

    private boolean isSetting(CellAddress cell) {
        if (!isShown(cell)
                || Labels.isIdentifier(labels.of(cell).text())
                || ((isInTable(cell) || isInSparseTable(cell) || isBesideLongList(cell))
                        && !labels.hasDefinedName(cell))) {
            return false;
        }
        boolean alone = labels.hasDefinedName(cell)
                || (labels.isLabelled(cell, Direction.ACROSS)
                        && (!outline.isInput(cell.plus(0, 1)) || labels.isUnderValueHeader(cell)))
                || (labels.isLabelled(cell, Direction.DOWN) && !hasTypedBelow(cell));
        return alone && !isRowOfList(cell, Direction.DOWN) && !isRowOfList(cell, Direction.ACROSS);
    }

    /** Under a header that has several numbers, with another such column beside it that is read or computed. */
    private boolean isInTable(CellAddress cell) {
        CellAddress header = labels.headOfNumber(cell, Direction.DOWN)
                .filter(found -> !labels.isUnderValueHeader(cell))
                .orElse(null);
        if (header == null || (labels.isLabelled(cell, Direction.DOWN) && !hasTypedBelow(cell))) {
            return false;
        }
        return IntStream.of(-1, 1)
                .mapToObj(side -> new CellAddress(cell.sheet(), header.row(), cell.column() + side))
                .filter(this::isLabel)
                .anyMatch(beside -> workbook.indexesIn(CellArea.between(
                                        beside.plus(1, 0),
                                        beside.plus(Math.max(ROWS_SAMPLED, cell.row() - header.row()), 0)))
                                .filter(index -> saved.isNumber(index)
                                        && (workbook.cell(index).isFormula() || graph.readerCount(index) > 0))
                                .map(index -> labels.headOfNumber(workbook.address(index), Direction.DOWN)
                                        .map(CellAddress::row)
                                        .orElse(-1))
                                .filter(row -> row == header.row())
                                .limit(2)
                                .count()
                        == 2);
    }

    /** Beside a list of names under a row of headers, several of whose columns hold inputs. Empty cells may lie all around it. */
    private boolean isInSparseTable(CellAddress cell) {
        CellAddress name = IntStream.rangeClosed(1, Math.min(cell.column(), Labels.MAX_DISTANCE))
                .mapToObj(left -> cell.plus(0, -left))
                .filter(this::isLabel)
                .findFirst()
                .orElse(null);
        for (int up = 1; name != null && up <= Labels.MAX_DISTANCE && isLabel(name.plus(1 - up, 0)); up++) {
            CellAddress corner = name.plus(-up, 0);
            int headers = (int) IntStream.rangeClosed(1, Labels.MAX_DISTANCE)
                    .takeWhile(right -> isLabel(corner.plus(0, right)))
                    .count();
            if (headers >= Math.max(SHORTEST_LIST, cell.column() - name.column())
                    && (up > 1 || isLabel(name.plus(1, 0)) || headers >= MANY_HEADERS)) {
                return !Labels.saysNothing(
                                saved.value(cell.plus(-up, 0)).plain().strip())
                        && CellArea.between(corner.plus(1, 1), name.plus(1, headers))
                                        .cells()
                                        .filter(outline::isInput)
                                        .map(CellAddress::column)
                                        .distinct()
                                        .count()
                                > 1;
            }
        }
        return false;
    }

    private boolean isLabel(CellAddress cell) {
        return Labels.isLabel(saved.value(cell));
    }

    /** Settings have a number beside each label. A long list of names with a number here and there is a table. */
    private boolean isBesideLongList(CellAddress cell) {
        CellAddress name = IntStream.rangeClosed(1, 3)
                .mapToObj(left -> cell.plus(0, -left))
                .filter(this::isLabel)
                .findFirst()
                .orElse(null);
        if (name == null) {
            return false;
        }
        int[] rows = IntStream.of(-1, 1)
                .flatMap(side -> IntStream.rangeClosed(1, ROWS_SAMPLED)
                        .map(step -> side * step)
                        .takeWhile(step -> isLabel(name.plus(step, 0))))
                .toArray();
        return rows.length >= ROWS_SAMPLED
                && 2
                                * Arrays.stream(rows)
                                        .filter(step -> workbook.indexOf(cell.plus(step, 0)) >= 0)
                                        .count()
                        < rows.length;
    }

    private boolean hasTypedBelow(CellAddress cell) {
        return isTyped(cell.plus(1, 0)) || (workbook.indexOf(cell.plus(1, 0)) < 0 && isTyped(cell.plus(2, 0)));
    }

    private boolean isTyped(CellAddress cell) {
        return workbook.at(cell).filter(SheetCell::isTypedNumber).isPresent();
    }

    /** A list has a header that says what its numbers are, or a neighbour that is read by copies of the formulas that read this number. */
    private boolean isRowOfList(CellAddress cell, Direction direction) {
        Set<CellAddress> own = readersOf(cell);
        if (own.size() < MANY_READERS && direction == Direction.DOWN && labels.isInNamedList(cell)) {
            return true;
        }
        if (own.size() >= MANY_READERS
                && own.stream().anyMatch(reader -> direction.place(reader) != direction.place(cell))) {
            return false;
        }
        // The rest of the list may be computed, unless this number alone starts it.
        boolean startsRun = isSeed(cell, direction);
        long alike = IntStream.of(-2, -1, 1, 2)
                .filter(step -> own.stream().anyMatch(reader -> {
                    CellAddress copy = direction.step(reader, step);
                    CellAddress neighbour = direction.step(cell, step);
                    return !own.contains(copy)
                            && outline.patterns().of(copy) == outline.patterns().of(reader)
                            && (outline.isInput(neighbour) || (!startsRun && isNumber(neighbour)))
                            && reads(copy, neighbour);
                }))
                .count();
        return alike >= SHORTEST_LIST - 1;
    }

    /** The only typed number at the start of a run in which each formula reads the one before. */
    private boolean isSeed(CellAddress cell, Direction direction) {
        CellAddress next = direction.step(cell, 1);
        return readersOf(cell).contains(next)
                && outline.patterns().of(next) == outline.patterns().of(direction.step(cell, 2))
                && !(isTyped(direction.step(cell, -1)) && direction == Direction.DOWN);
    }

    private boolean reads(CellAddress formula, CellAddress cell) {
        return graph.reads(workbook.indexOf(formula)).contains(CellArea.of(cell));
    }

    private Set<CellAddress> readersOf(CellAddress cell) {
        return readers.getOrDefault(cell, Set.of());
    }

    private boolean isResult(CellAddress cell) {
        int pattern = outline.patterns().of(cell);
        boolean filled = Stream.of(cell.plus(-1, 0), cell.plus(1, 0), cell.plus(0, -1), cell.plus(0, 1))
                .anyMatch(other -> outline.patterns().of(other) == pattern);
        if (filled || workbook.at(cell).orElseThrow().filled().size() > 1 || !isShown(cell) || copiesInput(cell)) {
            return false;
        }
        return isColumnTotal(cell) || (hasOwnLabel(cell) && !isInSparseTable(cell));
    }

    private boolean hasOwnLabel(CellAddress cell) {
        return (labels.isLabelled(cell, Direction.ACROSS) && !isNumber(cell.plus(0, 1)))
                || (labels.isLabelled(cell, Direction.DOWN)
                        && !isNumber(cell.plus(1, 0))
                        && !labels.isLabelled(cell.plus(0, -1), Direction.ACROSS));
    }

    /** At the foot of a column that it reads, with a word such as Total in its row. */
    private boolean isColumnTotal(CellAddress cell) {
        Labels.Label label = labels.of(cell);
        return !label.row().isEmpty()
                && !label.column().isEmpty()
                && !isNumber(cell.plus(1, 0))
                && labels.headOfNumber(cell, Direction.ACROSS)
                        .filter(outline::isAxis)
                        .isEmpty()
                && graph.reads(workbook.indexOf(cell)).stream()
                        .anyMatch(area -> area.width() == 1 && area.height() > 1 && area.contains(cell.plus(-2, 0)));
    }

    private boolean copiesInput(CellAddress cell) {
        return Reference.parse(workbook.entry(cell).formula())
                .flatMap(reference -> workbook.findArea(reference, cell.sheet()))
                .filter(area -> isTyped(area.first()))
                .isPresent();
    }

    private boolean isNumber(CellAddress cell) {
        return saved.isNumber(workbook.indexOf(cell));
    }

    private boolean isShown(CellAddress cell) {
        Worksheet.Layout layout = workbook.sheet(cell.sheet()).layout();
        return !layout.hidden()
                && !layout.hiddenRows().contains(cell.row())
                && !layout.appearance().column(cell.column()).hidden()
                && workbook.style(cell).meaning() != CellStyle.Meaning.DATE;
    }

    /**
     * Cells with the same label, such as four called "exp", are told apart by what reads them, their section or their sheet.
     * Those that none of these tells apart are left out, and so is one whose label is a sentence, or only "Value".
     */
    private List<Guess> named(List<CellAddress> cells) {
        Map<String, List<Guess>> namesakes = cells.stream()
                .map(cell -> new Guess(cell, labelOf(cell)))
                .filter(guess ->
                        !guess.label().isEmpty() && !guess.label().contains("…") && !Labels.saysNothing(guess.label()))
                .collect(Collectors.groupingBy(
                        guess -> Names.fold(guess.label()), LinkedHashMap::new, Collectors.toList()));
        List<Function<CellAddress, String>> details = List.of(
                labels::sectionTitle,
                this::headingOfReaders,
                this::sectionOfReaders,
                cell -> workbook.sheet(cell.sheet()).name());
        Map<String, Set<Integer>> sheetsByText = sheetsWith(namesakes.keySet());
        List<Guess> named = new ArrayList<>();
        for (List<Guess> group : namesakes.values()) {
            if (group.size() == 1) {
                Guess only = group.get(0);
                int sheet = only.cell().sheet();
                boolean elsewhere = sheetsByText.getOrDefault(Names.fold(only.label()), Set.of()).stream()
                        .anyMatch(other -> other != sheet);
                named.add(
                        elsewhere
                                ? new Guess(
                                        only.cell(),
                                        Labels.withPlace(
                                                only.label(),
                                                workbook.sheet(sheet).name()))
                                : only);
                continue;
            }
            named.addAll(details.stream()
                    .map(detail -> toldApart(group, detail))
                    .max(Comparator.comparingInt(List::size))
                    .orElseThrow());
        }
        return named;
    }

    /** The visible sheets on which each of these folded texts stands. */
    private Map<String, Set<Integer>> sheetsWith(Set<String> texts) {
        Map<String, Set<Integer>> sheets = new HashMap<>();
        for (int sheet : workbook.visibleSheets()) {
            for (SheetCell cell : workbook.sheet(sheet).cells()) {
                if (cell.value() instanceof CellValue.Text words && texts.contains(Names.fold(words.text()))) {
                    sheets.computeIfAbsent(Names.fold(words.text()), first -> new HashSet<>())
                            .add(sheet);
                }
            }
        }
        return sheets;
    }

    /** The numbers that start a column and make it grow are named after it. */
    private String labelOf(CellAddress cell) {
        if (isSeed(cell, Direction.DOWN) && labels.isLabelled(cell, Direction.DOWN)) {
            String title = labels.title(cell, Direction.DOWN);
            return title.isEmpty() ? "" : new Labels.Label(title, labels.heading(cell, Direction.ACROSS)).text();
        }
        String own = labels.withListHeader(cell).text();
        boolean step = readersOf(cell).stream()
                .min(Comparator.naturalOrder())
                .filter(reader -> reader.column() == cell.column()
                        && isSeed(reader.plus(-1, 0), Direction.DOWN)
                        && !reader.plus(-1, 0).equals(cell)
                        && !own.isEmpty()
                        && labels.title(reader, Direction.DOWN).startsWith(own))
                .isPresent();
        return step ? own + ", step" : own;
    }

    /** Those for which the detail is theirs alone, with it in their labels. */
    private static List<Guess> toldApart(List<Guess> namesakes, Function<CellAddress, String> detail) {
        List<String> told = namesakes.stream().map(Guess::cell).map(detail).toList();
        Map<String, Long> counts = told.stream().collect(Collectors.groupingBy(Names::fold, Collectors.counting()));
        return IntStream.range(0, told.size())
                .filter(at -> !told.get(at).isEmpty() && counts.getOrDefault(Names.fold(told.get(at)), 0L) == 1)
                .mapToObj(at -> new Guess(
                        namesakes.get(at).cell(),
                        Labels.withPlace(namesakes.get(at).label(), told.get(at))))
                .toList();
    }

    private String sectionOfReaders(CellAddress cell) {
        return readersOf(cell).stream()
                .min(Comparator.naturalOrder())
                .map(labels::sectionTitle)
                .orElse("");
    }

    private String headingOfReaders(CellAddress cell) {
        List<String> headings = readersOf(cell).stream()
                .map(reader -> labels.heading(reader, Direction.DOWN))
                .distinct()
                .limit(2)
                .toList();
        return headings.size() == 1 ? headings.get(0) : "";
    }
}
