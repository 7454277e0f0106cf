package levelwright.workbook.structure;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import levelwright.workbook.CellAddress;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.FormulaGraph;

/** Chooses the inputs that deserve a slider, by how many formulas each reaches. */
public final class InputRanking {
    /** Finding what an input reaches takes one pass over the formulas. A large workbook gets this many steps in all. */
    private static final long MAX_STEPS = 10_000_000;

    private static final int FEWEST_TRIED = 40;
    /** Each further number from one column of a table counts this much less, so that the sliders are varied. */
    private static final double REPEAT = 0.6;

    public record Input(CellAddress cell, String label) {}

    private record Candidate(CellAddress cell, double score, boolean standsAlone, boolean movesCurve) {}

    private final Outline outline;
    private final FormulaGraph graph;
    private final Workbook workbook;
    private final BitSet onMainSheet = new BitSet();
    private final BitSet onCurve = new BitSet();

    private InputRanking(Outline outline) {
        this.outline = outline;
        graph = outline.saved().graph();
        workbook = graph.workbook();
        workbook.indexesIn(workbook.usedArea(outline.mainSheet())).forEach(onMainSheet::set);
        outline.mainBlock()
                .map(block -> block.kind() == Block.Kind.GRID
                        ? block.area()
                        : outline.mainSeries(block).cells())
                .ifPresent(area -> workbook.indexesIn(area).forEach(onCurve::set));
    }

    /** The best first. No two have the same label. */
    public static List<Input> best(Outline outline, int most) {
        InputRanking ranking = new InputRanking(outline);
        return ranking.labelled(ranking.choose(most));
    }

    private List<CellAddress> choose(int most) {
        long pass = Math.max(1, graph.formulaCount() + workbook.cells().size() / Long.SIZE);
        List<Candidate> left = new ArrayList<>();
        for (boolean alone : List.of(true, false)) {
            outline.inputs()
                    .filter(index -> outline.labels().standsAlone(workbook.address(index)) == alone)
                    .boxed()
                    .sorted(Comparator.comparingInt(index -> -graph.readerCount(index)))
                    .limit(Math.max(FEWEST_TRIED, MAX_STEPS / 2 / pass))
                    .forEach(index -> left.add(candidate(index)));
        }
        left.sort(Comparator.comparing(Candidate::cell));
        List<Candidate> chosen = new ArrayList<>();
        while (chosen.size() < most && !left.isEmpty()) {
            // The first slider has the focus, so it should move the curve that is in sight.
            Candidate best = Collections.max(
                    left,
                    Comparator.comparing((Candidate each) -> chosen.isEmpty() && each.movesCurve())
                            .thenComparingDouble(
                                    each -> each.score() * Math.pow(REPEAT, (double) repeats(each, chosen))));
            left.remove(best);
            chosen.add(best);
        }
        return chosen.stream().map(Candidate::cell).toList();
    }

    private static long repeats(Candidate candidate, List<Candidate> chosen) {
        CellAddress own = candidate.cell();
        Predicate<CellAddress> inColumn = cell -> cell.sheet() == own.sheet() && cell.column() == own.column();
        return candidate.standsAlone()
                ? 0
                : chosen.stream().map(Candidate::cell).filter(inColumn).count();
    }

    private Candidate candidate(int index) {
        CellAddress cell = workbook.address(index);
        BitSet reached = graph.dependents(index);
        int all = reached.cardinality();
        boolean movesCurve = reached.intersects(onCurve);
        reached.and(onMainSheet);
        boolean alone = outline.labels().standsAlone(cell);
        double trust = alone ? 4 : outline.labels().of(cell).text().isEmpty() ? 0.2 : 1;
        return new Candidate(
                cell, (all + 2.0 * reached.cardinality()) * trust * (movesCurve ? 2 : 1), alone, movesCurve);
    }

    /** Inputs with the same label, such as four called "exp", are told apart by what reads them, or else by their places. */
    private List<Input> labelled(List<CellAddress> cells) {
        List<Input> inputs = cells.stream()
                .map(cell -> new Input(cell, outline.labels().of(cell).text()))
                .toList();
        return distinct(distinct(inputs, this::headingOfReaders), workbook::name);
    }

    private static List<Input> distinct(List<Input> inputs, Function<CellAddress, String> detail) {
        List<Input> told = new ArrayList<>();
        for (Input input : inputs) {
            String label = input.label();
            long namesakes = inputs.stream()
                    .filter(other -> other.label().equalsIgnoreCase(label))
                    .count();
            String more = label.isEmpty() || namesakes > 1 ? detail.apply(input.cell()) : "";
            told.add(more.isEmpty() ? input : new Input(input.cell(), Labels.withPlace(label, more)));
        }
        return told;
    }

    private String headingOfReaders(CellAddress cell) {
        List<String> headings = graph.readers(cell).stream()
                .map(reader -> outline.labels().heading(reader, Direction.DOWN))
                .distinct()
                .limit(2)
                .toList();
        return headings.size() == 1 && !outline.labels().of(cell).text().isEmpty() ? headings.get(0) : "";
    }
}
