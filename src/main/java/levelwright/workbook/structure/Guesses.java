package levelwright.workbook.structure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.calc.FormulaGraph;

/**
 * Chooses a workbook's first headlines and sliders, to go with the charts that it opens on. A wrong guess is worse than none, so each has a
 * label of its own, and each slider moves something that is shown.
 */
public final class Guesses {
    static final int MAX_SLIDERS = 12;
    static final int MAX_HEADLINES = 3;

    /** Finding what an input reaches takes one pass over the formulas. A large workbook gets this many steps in all. */
    private static final long MAX_STEPS = 10_000_000;

    private static final int FEWEST_TRIED = 40;
    private static final int MAX_RESULTS_TRIED = 200;
    /** A slider that is called only "t" has to move so many formulas. */
    private static final int WIDE_REACH = 10;

    private static final Pattern SUMMARY = Pattern.compile("(?i)\\b(SUM|SUMPRODUCT|AVERAGE|MEDIAN|MAX|MIN)\\(");

    /** With fewer settings than this behind the charts, the tables' own inputs get sliders too, up to about what the panel shows. */
    private static final int FEW_SETTINGS = 3;

    private static final int SLIDERS_IN_SIGHT = 9;

    private static final int FEWEST_POINTS = 3;

    /** A shorter list of names may rise by chance. */
    private static final int FEWEST_STEPS = 8;

    /** About what the window shows of a sheet. */
    private static final int ROWS_IN_SIGHT = 30;

    private static final int COLUMNS_IN_SIGHT = 15;

    /** A slider may stand for a whole line of a table. */
    public record Guess(CellArea cells, String label) {
        public CellAddress cell() {
            return cells.first();
        }
    }

    private record Ranked(Guess guess, double score) {}

    private final Outline outline;
    private final Calculation saved;
    private final FormulaGraph graph;
    private final Workbook workbook;
    private final LoneCells lone;
    private final GuessLabels names;
    private final Map<CellArea, BitSet> reached = new HashMap<>();
    private final List<Block> charts;
    private final List<Guess> headlines;
    private final List<Guess> sliders;

    public Guesses(Outline outline) {
        this.outline = outline;
        saved = outline.saved();
        graph = saved.graph();
        workbook = graph.workbook();
        lone = new LoneCells(outline);
        names = new GuessLabels(outline, workbook, outline.labels(), lone);
        Opening opening = Opening.of(outline, outline.mainSheet());
        charts = outline.curves().at(opening.selected());
        List<CellArea> settings = lone.settings()
                .sorted(Comparator.comparingInt(
                                (CellAddress cell) -> -lone.readersOf(cell).size())
                        .thenComparing(Comparator.naturalOrder()))
                .limit(maxTried())
                .map(CellArea::of)
                .toList();
        headlines = chooseHeadlines(settings);
        sliders = chooseSliders(
                settings, CellArea.between(opening.corner(), opening.corner().plus(ROWS_IN_SIGHT, COLUMNS_IN_SIGHT)));
    }

    public List<Guess> sliders() {
        return sliders;
    }

    public List<Guess> headlines() {
        return headlines;
    }

    private long maxTried() {
        return Math.max(
                FEWEST_TRIED,
                MAX_STEPS / Math.max(1, graph.formulaCount() + workbook.cells().size() / Long.SIZE));
    }

    /** Those that move a chart or a headline come first, in reading order, and then those that move only the cells in sight. Failing both, any that move the sheet will do. */
    private List<Guess> chooseSliders(List<CellArea> settings, CellArea sight) {
        List<CellArea> drawn = charts.stream()
                .flatMap(chart -> chart.series().stream())
                .map(Block.Series::cells)
                .toList();
        List<CellArea> shown =
                Lists.concat(drawn, headlines.stream().map(Guess::cells).toList());
        List<CellArea> inSight = List.of(sight);
        List<CellArea> sheet = List.of(workbook.usedArea(sight.sheet()));
        List<Guess> named = names
                .named(settings.stream()
                        .filter(setting ->
                                setting.sheet() == sight.sheet() || share(setting, Lists.concat(shown, sheet)) > 0)
                        .toList())
                .stream()
                .filter(guess -> reachedBy(guess.cells()).cardinality() >= WIDE_REACH
                        || !guess.label().matches("[A-Za-z]( \\(.*)?"))
                .toList();
        List<Guess> chosen = new ArrayList<>(best(named, shown, MAX_SLIDERS));
        List<CellArea> main = drawn.isEmpty() ? Lists.concat(shown, inSight) : drawn;
        List<Guess> lines =
                named.stream().filter(guess -> share(guess.cells(), main) > 0).count() >= FEW_SETTINGS
                        ? List.of()
                        : best(names.named(linesBehind(main, settings)), main, SLIDERS_IN_SIGHT - chosen.size());
        if (lines.isEmpty() || drawn.isEmpty()) {
            chosen.addAll(best(
                    named.stream().filter(guess -> !chosen.contains(guess)).toList(),
                    inSight,
                    SLIDERS_IN_SIGHT - chosen.size() - lines.size()));
        }
        return chosen.isEmpty() && lines.isEmpty()
                ? best(named, sheet, SLIDERS_IN_SIGHT)
                : withOwnLabels(Lists.concat(chosen, lines).stream()).toList();
    }

    /** The lists of inputs that move these results. Where a column and a row cross, the one that moves more is the list, and the other one of its entries. */
    private List<CellArea> linesBehind(List<CellArea> results, List<CellArea> settings) {
        List<CellArea> candidates = new InputLines(outline, workbook, outline.labels())
                .all()
                .sorted(Comparator.comparing(
                        line -> line.sheet() != results.get(0).sheet()))
                .limit(maxTried())
                .filter(line -> movesSeveral(line, results)
                        && lone.isShown(line.first())
                        && settings.stream().noneMatch(setting -> line.contains(setting.first())))
                .map(line -> Map.entry(line, -share(line, results)))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        return IntStream.range(0, candidates.size())
                .filter(at -> candidates.subList(0, at).stream()
                        .noneMatch(better -> better.overlap(candidates.get(at)).isPresent()))
                .mapToObj(candidates::get)
                .toList();
    }

    /** One entry of a list moves just its own point of a curve. */
    private boolean movesSeveral(CellArea inputs, List<CellArea> results) {
        BitSet moved = reachedBy(inputs);
        return results.stream()
                .anyMatch(result -> workbook.indexesIn(result)
                                .filter(index -> moved.get(index) && saved.isNumber(index))
                                .count()
                        >= Math.min(result.size(), FEWEST_POINTS));
    }

    private BitSet reachedBy(CellArea inputs) {
        return reached.computeIfAbsent(
                inputs,
                absent -> graph.dependents(workbook.indexesIn(inputs)
                        .filter(index -> workbook.cell(index).isTypedNumber())
                        .toArray()));
    }

    /** How much of these results the inputs move: 1 for each that they move in full. */
    private double share(CellArea inputs, List<CellArea> results) {
        BitSet moved = reachedBy(inputs);
        return results.stream()
                .mapToDouble(
                        result -> workbook.indexesIn(result).filter(moved::get).count() / (double) result.size())
                .sum();
    }

    private List<Guess> best(List<Guess> inputs, List<CellArea> results, int count) {
        return best(
                inputs.stream()
                        .map(guess -> new Ranked(guess, share(guess.cells(), results)))
                        .filter(each -> each.score() > 0)
                        .toList(),
                count);
    }

    /** Labelled results that the inputs move and nothing else reads, and then the totals and the ends of the curves. No two have the same label or number. */
    private List<Guess> chooseHeadlines(List<CellArea> settings) {
        List<CellArea> results = outline.tunable()
                .filter(index -> saved.value(index).asNumber().orElse(0) != 0)
                .mapToObj(workbook::address)
                .filter(cell -> isFinal(cell) && lone.isResult(cell))
                .sorted(Comparator.comparing(cell -> cell.sheet() != outline.mainSheet()))
                .limit(MAX_RESULTS_TRIED)
                .map(CellArea::of)
                .toList();
        List<CellArea> inSight = settings.stream()
                .filter(setting -> setting.sheet() == outline.mainSheet() || outline.opensOnCover())
                .toList();
        List<Ranked> ranked = new ArrayList<>();
        Set<CellValue> numbers = new HashSet<>();

        for (Guess guess : names.named(results)) {
            int index = workbook.indexOf(guess.cell());
            boolean here = guess.cell().sheet() == outline.mainSheet();
            long movers = (here ? settings : inSight)
                    .stream().filter(setting -> reachedBy(setting).get(index)).count();
            // One on another sheet is worth its room only if a setting in sight moves it, or it sums up what is in
            // sight.
            if ((here || movers > 0 || sumsUpMainSheet(index))
                    && !names.isRepeated(guess.cell())
                    && numbers.add(saved.value(index))) {
                ranked.add(new Ranked(
                        guess,
                        (1.0 + movers)
                                * (here ? 3 : 1)
                                * (workbook.style(guess.cell()).bold() ? 2 : 1)));
            }
        }
        List<Guess> chosen = best(ranked, MAX_HEADLINES);
        Stream<Guess> ends = Stream.concat(
                        charts.stream().flatMap(chart -> totalOf(chart).stream()), names.named(curveEnds()).stream())
                .filter(guess -> numbers.add(saved.value(guess.cell())));
        return withOwnLabels(Stream.concat(chosen.stream(), ends))
                .limit(chosen.size() > 1 ? chosen.size() : MAX_HEADLINES)
                .toList();
    }

    /** Where the first curve of each chart ends, if it only rises or falls, or ends at its highest: "XP, Level 100". Tables that repeat each have one. */
    private List<CellArea> curveEnds() {
        List<CellArea> ends = new ArrayList<>();
        for (Block chart : charts) {
            CellArea keys = chart.keys().orElse(null);
            if (keys == null || chart.kind() == Block.Kind.GRID) {
                continue;
            }
            boolean named = outline.runsAlongAxis(chart)
                    && !outline.labels()
                            .axisName(keys.first(), chart.direction())
                            .isEmpty();
            String title = title(chart.series().get(0), chart);
            chart.series().stream()
                    .filter(line -> line.computed()
                            && (chart.kind() == Block.Kind.CHART
                                    ? chart.series().size() <= MAX_HEADLINES + 1
                                    : title(line, chart).equals(title)))
                    .map(Block.Series::cells)
                    .filter(line -> named
                            ? endsAtExtreme(line)
                            : !outline.runsAlongAxis(chart) && line.size() >= FEWEST_STEPS && outline.keepsItsWay(line))
                    .map(CellArea::last)
                    .filter(cell -> saved.value(cell).asNumber().orElse(0) > 0
                            && lone.isShown(cell)
                            && outline.tableAt(cell).flatMap(Block::keys).isPresent())
                    .forEach(cell -> ends.add(CellArea.of(cell)));
        }
        return ends.stream().distinct().toList();
    }

    private String title(Block.Series line, Block chart) {
        return outline.labels().title(line.cells().first(), chart.direction());
    }

    private boolean endsAtExtreme(CellArea line) {
        double[] numbers = outline.numbers(line);
        double last = numbers[numbers.length - 1];
        return outline.keepsItsWay(line)
                || Arrays.stream(numbers).filter(number -> number >= last).count() == 1;
    }

    /** The labelled total or mean that follows a chart's one line is a result, even if other formulas go on from it. */
    private Optional<Guess> totalOf(Block chart) {
        Block.Series line = chart.series().get(0);
        CellAddress cell = chart.direction().step(line.cells().last(), 1);
        return chart.keys()
                .map(keys -> saved.value(chart.direction().step(keys.last(), 1)))
                .filter(word -> Words.isLabel(word)
                        && chart.series().size() == 1
                        && saved.value(cell).asNumber().orElse(0) != 0
                        && lone.isShown(cell)
                        && graph.reads(workbook.indexOf(cell)).equals(List.of(line.cells())))
                .map(word ->
                        new Guess(CellArea.of(cell), new Labels.Label(line.name(), Words.tidied(word.plain())).text()));
    }

    /** No formula reads it, but for a verdict in its row such as "too slow". */
    private boolean isFinal(CellAddress cell) {
        int readers = graph.readerCount(workbook.indexOf(cell));
        return readers == 0
                || (readers == 1
                        && workbook.indexesIn(CellArea.between(cell.plus(0, 1), cell.plus(0, 4)))
                                .anyMatch(beside -> !saved.isNumber(beside)
                                        && graph.reads(beside).contains(CellArea.of(cell))));
    }

    static boolean isSummary(SheetCell cell) {
        return SUMMARY.matcher(cell.formula()).find();
    }

    private boolean sumsUpMainSheet(int index) {
        return isSummary(workbook.cell(index))
                && graph.reads(index).stream().anyMatch(area -> area.size() > 2 && area.sheet() == outline.mainSheet());
    }

    private static Stream<Guess> withOwnLabels(Stream<Guess> guesses) {
        Set<String> labels = new HashSet<>();
        return guesses.filter(guess -> labels.add(Names.fold(guess.label())));
    }

    private static List<Guess> best(List<Ranked> ranked, int count) {
        return ranked.stream()
                .sorted(Comparator.comparingDouble((Ranked each) -> -each.score())
                        .thenComparing(each -> each.guess().cell()))
                .limit(Math.max(0, count))
                .map(Ranked::guess)
                .sorted(Comparator.comparing(Guess::cell))
                .toList();
    }
}
