package levelwright.formula.function;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import levelwright.formula.value.Packed;

/**
 * Remembers what was worked out from one table's ranges. Runs of 16, 32, 64 and more rows are summed once, as in a segment
 * tree, so a running total costs a few steps in each row however long the table is.
 */
final class RangeSummaries {
    private static final int SHORTEST_RUN = 16;
    private static final int MAX_RESULTS = 10_000;

    private record Run(int column, int top, int height) {}

    private final ReadableTable table;
    private final Map<Run, Summary> runs = new HashMap<>();
    private final Map<List<Object>, Double> results = new HashMap<>();

    RangeSummaries(ReadableTable table) {
        this.table = table;
    }

    void addTo(Summary total, CellBlock cells, Frame frame) {
        int end = cells.top() + cells.height();
        for (int column = cells.left(); column < cells.left() + cells.width(); column++) {
            int row = cells.top();
            while (row < end) {
                // The longest run that starts at a multiple of its own length, and fits.
                int height = Integer.lowestOneBit(row | Integer.highestOneBit(end - row));
                add(total, new Run(column, row, height), frame);
                row += height;
            }
        }
    }

    private void add(Summary total, Run run, Frame frame) {
        if (run.height() < SHORTEST_RUN) {
            frame.work().spend((long) CellBlock.READ * run.height());
            for (int row = run.top(); row < run.top() + run.height(); row++) {
                total.add(table.summand(row, run.column(), frame.work()), frame.pool());
            }
            return;
        }
        Summary known = runs.get(run);
        if (known == null) {
            known = new Summary();
            int half = run.height() / 2;
            add(known, new Run(run.column(), run.top(), half), frame);
            add(known, new Run(run.column(), run.top() + half, half), frame);
            // A margin is found by computing a cell again, so what rests on sampled figures must be read again.
            if (!frame.hasEstimates()) {
                runs.put(run, known);
            }
        }
        frame.work().spend(CellBlock.READ);
        total.add(known);
    }

    /** So that {@code x / MEDIAN(t[*,x])} sorts the column once, and not in every row. */
    double remembered(List<Object> call, DoubleSupplier work, Frame frame) {
        Double known = results.get(call);
        if (known != null) {
            return known;
        }
        double result = work.getAsDouble();
        if (!Packed.isRoll(result) && !frame.hasEstimates() && results.size() < MAX_RESULTS) {
            results.put(call, result);
        }
        return result;
    }
}
