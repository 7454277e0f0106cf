package levelwright.workbook.structure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.calc.FormulaGraph;

/**
 * Chooses a workbook's first sliders and headlines. A wrong guess is worse than none, so each is a number that stands
 * by itself with a label of its own, and is no row of a list.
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

    public record Guess(CellAddress cell, String label) {}

    private record Ranked(Guess guess, double score) {}

    private final Outline outline;
    private final Calculation saved;
    private final FormulaGraph graph;
    private final Workbook workbook;
    private final LoneCells lone;
    private final GuessLabels names;

    private final Map<CellAddress, BitSet> reached = new HashMap<>();
    private final List<Guess> sliders;

    public Guesses(Outline outline) {
        this.outline = outline;
        saved = outline.saved();
        graph = saved.graph();
        workbook = graph.workbook();
        lone = new LoneCells(outline);
        names = new GuessLabels(outline, workbook, outline.labels(), lone);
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
        List<CellAddress> settings = lone.settings()
                .sorted(Comparator.comparingInt(
                                (CellAddress cell) -> -lone.readersOf(cell).size())
                        .thenComparing(Comparator.naturalOrder()))
                .limit(Math.max(FEWEST_TRIED, MAX_STEPS / pass))
                .toList();
        settings.forEach(cell -> reached.put(cell, graph.dependents(workbook.indexOf(cell))));
        List<CellAddress> showing = settings.stream()
                .filter(cell ->
                        cell.sheet() == outline.mainSheet() || reachedBy(cell).intersects(inSight))
                .toList();
        List<Ranked> ranked = names.named(showing.isEmpty() && outline.opensOnCover() ? settings : showing).stream()
                .map(guess -> new Ranked(guess, reachedBy(guess.cell()).cardinality()))
                .filter(each ->
                        each.score() >= WIDE_REACH || !each.guess().label().matches("[A-Za-z]( \\(.*)?"))
                .toList();
        List<Guess> chosen = new ArrayList<>(best(ranked, MAX_SLIDERS));
        IntStream.range(0, chosen.size())
                .filter(index -> reachedBy(chosen.get(index).cell()).intersects(inSight))
                .findFirst()
                .ifPresent(first -> Collections.rotate(chosen, -first));
        return List.copyOf(chosen);
    }

    private BitSet reachedBy(CellAddress setting) {
        return requireNonNull(reached.get(setting));
    }

    /** Labelled results that the inputs move and nothing else reads, in reading order. No two have the same label or number. */
    public List<Guess> headlines() {
        List<CellAddress> results = outline.tunable()
                .filter(index -> graph.readerCount(index) <= 1
                        && saved.value(index).asNumber().orElse(0) != 0)
                .mapToObj(workbook::address)
                .filter(cell -> isFinal(cell) && lone.isResult(cell))
                .sorted(Comparator.comparing(cell -> cell.sheet() != outline.mainSheet()))
                .limit(MAX_RESULTS_TRIED)
                .toList();
        List<Ranked> ranked = new ArrayList<>();
        Set<CellValue> numbers = new HashSet<>();

        for (Guess guess : names.named(results)) {
            int index = workbook.indexOf(guess.cell());
            long movers = sliders.stream()
                    .filter(slider -> reachedBy(slider.cell()).get(index))
                    .count();
            boolean inSight = guess.cell().sheet() == outline.mainSheet();
            // One on another sheet is worth its room only if a slider moves it, or it sums up what is in sight.
            if ((inSight || movers > 0 || sumsUpMainSheet(index))
                    && !names.isRepeated(guess.cell())
                    && numbers.add(saved.value(index))) {
                ranked.add(new Ranked(
                        guess,
                        (1.0 + movers)
                                * (inSight ? 3 : 1)
                                * (workbook.style(guess.cell()).bold() ? 2 : 1)));
            }
        }
        return best(ranked, MAX_HEADLINES);
    }

    /** No formula reads it, but for a verdict in its row such as "too slow". */
    private boolean isFinal(CellAddress cell) {
        return graph.readerCount(workbook.indexOf(cell)) == 0
                || workbook.indexesIn(CellArea.between(cell.plus(0, 1), cell.plus(0, 4)))
                        .anyMatch(beside ->
                                !saved.isNumber(beside) && graph.reads(beside).contains(CellArea.of(cell)));
    }

    private boolean sumsUpMainSheet(int index) {
        return SUMMARY.matcher(workbook.cell(index).formula()).find()
                && graph.reads(index).stream().anyMatch(area -> area.size() > 2 && area.sheet() == outline.mainSheet());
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
}
