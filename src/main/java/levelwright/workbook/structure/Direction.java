package levelwright.workbook.structure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import levelwright.core.Lists;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.Workbook;

/** The way that a line of cells runs. */
public enum Direction {
    DOWN,
    ACROSS;

    public static Direction of(CellArea line) {
        return line.width() > line.height() ? ACROSS : DOWN;
    }

    public Direction other() {
        return this == DOWN ? ACROSS : DOWN;
    }

    public CellAddress step(CellAddress from, int steps) {
        return this == DOWN ? from.plus(steps, 0) : from.plus(0, steps);
    }

    public CellArea step(CellArea from, int steps) {
        return CellArea.between(step(from.first(), steps), step(from.last(), steps));
    }

    /** How far along it a cell lies: its row, or its column. */
    public int place(CellAddress cell) {
        return this == DOWN ? cell.row() : cell.column();
    }

    /** The lines of an area that run this way. */
    public List<CellArea> lines(CellArea area) {
        CellArea first =
                CellArea.between(area.first(), step(area.first(), (this == DOWN ? area.height() : area.width()) - 1));
        return new Lists.OnDemand<>(this == DOWN ? area.width() : area.height(), offset -> other().step(first, offset));
    }

    /**
     * Cuts the chosen cells into runs of indexes. A run goes on while {@code continues} accepts its last cell and the next,
     * and passes over one empty cell at a time.
     */
    List<int[]> runs(Workbook workbook, IntPredicate chosen, BiPredicate<Integer, Integer> continues, int shortest) {
        IntStream inOrder = IntStream.range(0, workbook.cells().size()).filter(chosen);
        if (this == ACROSS) {
            inOrder = inOrder.boxed()
                    .sorted(Comparator.comparing(workbook::address))
                    .mapToInt(index -> index);
        }
        int[] cells = inOrder.toArray();
        List<int[]> runs = new ArrayList<>();
        int start = 0;
        for (int at = 1; at <= cells.length; at++) {
            if (at == cells.length
                    || !follows(workbook, cells[at - 1], cells[at], at - start > 1)
                    || !continues.test(cells[at - 1], cells[at])) {
                if (at - start >= shortest) {
                    runs.add(Arrays.copyOfRange(cells, start, at));
                }
                start = at;
            }
        }
        return runs;
    }

    private boolean follows(Workbook workbook, int last, int next, boolean overGap) {
        CellAddress from = workbook.address(last);
        CellAddress to = workbook.address(next);
        return step(from, 1).equals(to) || (overGap && step(from, 2).equals(to) && workbook.indexOf(step(from, 1)) < 0);
    }

    static CellArea areaOf(Workbook workbook, int[] run) {
        return CellArea.between(workbook.address(run[0]), workbook.address(run[run.length - 1]));
    }
}
