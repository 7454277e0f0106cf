package levelwright.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import levelwright.core.Lists;

/**
 * Lists of cells that take little memory. A {@link Cell} with its explanation takes 100 bytes or more, which is too much
 * for a table of a million. So in a large table a cell is made each time that it is read.
 */
public final class Cells {
    static final int LARGE_TABLE = 50_000;

    private Cells() {}

    /** For a table of which mostly a few cells are read. */
    public static List<Cell> onDemand(int size, IntFunction<Cell> cell) {
        return new Lists.OnDemand<>(size, cell);
    }

    /**
     * For cells that are quick to make.
     *
     * @param cellsInTable how many the whole table has
     */
    public static List<Cell> indexed(long cellsInTable, int size, IntFunction<Cell> cell) {
        List<Cell> cells = new Lists.OnDemand<>(size, cell);
        return cellsInTable > LARGE_TABLE ? cells : List.copyOf(cells);
    }

    /**
     * For cells that are slow to make. A large table keeps their values and marks, and does the work again for an
     * explanation, so it must give the same cells each time.
     */
    public static List<Cell> packed(long cellsInTable, Supplier<List<Cell>> work) {
        List<Cell> cells = work.get();
        if (cellsInTable <= LARGE_TABLE) {
            return List.copyOf(cells);
        }
        double[] numbers = new double[cells.size()];
        int[] kinds = new int[cells.size()];
        Map<Kind, Integer> indexes = new LinkedHashMap<>();
        for (int index = 0; index < numbers.length; index++) {
            Cell cell = cells.get(index);
            numbers[index] = cell.number().orElse(0);
            Kind kind =
                    new Kind(cell.number().isPresent() ? Optional.empty() : Optional.of(cell.content()), cell.marks());
            kinds[index] = indexes.computeIfAbsent(kind, added -> indexes.size());
        }
        List<Kind> distinct = List.copyOf(indexes.keySet());
        return new Lists.OnDemand<>(numbers.length, index -> {
            Kind kind = distinct.get(kinds[index]);
            return new Cell(
                    kind.words().isPresent() ? kind.words().get() : new Content.Quantity(numbers[index]),
                    kind.marks(),
                    () -> work.get().get(index).explanation().steps());
        });
    }

    /** All that a cell shows apart from its number. Most cells share one. */
    private record Kind(Optional<Content> words, List<Mark> marks) {}
}
