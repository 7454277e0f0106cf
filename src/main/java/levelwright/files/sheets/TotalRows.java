package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds rows that sum up other rows. Sums decide, so any language will do. A row can equal a sum by chance, as 3 follows
 * 1 and 2, so it takes one column of sums and a label that no ordinary row would have. A row with a name of its own must
 * sum up three rows or more, in two unrelated columns.
 */
final class TotalRows {
    private static final Pattern TOTAL = Pattern.compile(
            "(?iu)(?<!\\p{L})((sub|grand)?total[est]?|totaal|sum|summ?[ae]|somme|(ins)?gesamt|zwischensumme"
                    + "|razem|celkem|toplam|yhteensä|összesen|итого|всего"
                    + "|kokku|kopā|ukupno|skupaj|spolu|samlet|jumlah|tổng|разом|всього|общо|σύνολο|المجموع)(?!\\p{L})|合計|合计|総計|总计|小計|합계");
    private static final Pattern AVERAGE =
            Pattern.compile("(?iu)averages?|mean|avg\\.?|mittelwert|durchschnitt|moyenne|promedio|średnia|среднее|平均");

    private final int keys;
    private final boolean numbered;
    private final boolean named;
    private final List<Integer> columns;
    private final SheetNumbers numbers;
    private final List<Sheet.SheetRow> totals = new ArrayList<>();
    private final List<Sheet.SheetRow> doubtful = new ArrayList<>();

    /** Some rows' numbers, with each column's sum. NaN stands for a cell that has none. */
    private final class Block {
        private final List<double[]> rows = new ArrayList<>();
        private final double[] sums = new double[columns.size()];
        private final int[] counts = new int[columns.size()];

        void add(double[] row) {
            rows.add(row);
            for (int i = 0; i < row.length; i++) {
                if (!Double.isNaN(row[i])) {
                    sums[i] += row[i];
                    counts[i]++;
                }
            }
        }

        boolean isSum(double[] row, int i) {
            return sums[i] != 0 && isNear(row[i], sums[i]);
        }

        boolean isMean(double[] row, int i) {
            return counts[i] > 0 && isNear(row[i], sums[i] / counts[i]);
        }

        /** How many unrelated columns the row sums, up to 2. It is 0 if any of its numbers is neither a sum nor a mean. */
        int summedColumns(double[] row) {
            for (int i = 0; i < row.length; i++) {
                if (!Double.isNaN(row[i]) && !isSum(row, i) && !isMean(row, i)) {
                    return 0;
                }
            }
            int[] summed = IntStream.range(0, row.length)
                    .filter(i -> isSum(row, i)
                            && rows.stream()
                                            .filter(each -> Math.abs(each[i]) > 0)
                                            .limit(2)
                                            .count()
                                    == 2)
                    .toArray();
            return summed.length == 0 ? 0 : Arrays.stream(summed).allMatch(i -> areProportional(summed[0], i)) ? 1 : 2;
        }

        private boolean areProportional(int a, int b) {
            return rows.stream().allMatch(row -> Math.abs(row[a] / sums[a] - row[b] / sums[b]) < 1e-3);
        }
    }

    /** {@code keys} is the column that names each row, or −1. It is {@code numbered} if it holds numbers such as levels. */
    TotalRows(List<Sheet.SheetRow> rows, int keys, boolean numbered, List<Integer> columns, SheetNumbers numbers) {
        this.keys = keys;
        this.numbered = numbered;
        named = keys >= 0 && rows.stream().filter(row -> row.has(keys)).count() * 2 > rows.size();
        this.columns = columns;
        this.numbers = numbers;
        Block all = new Block();
        Block section = new Block();
        Block belowFirst = new Block();
        for (int index = 0; index < rows.size(); index++) {
            Sheet.SheetRow row = rows.get(index);
            double[] values = values(row);
            boolean last = index == rows.size() - 1;
            if (isTotal(row, values, all) || (!totals.isEmpty() && isTotal(row, values, section))) {
                totals.add(row);
                section = new Block();
                continue;
            }
            if (index > 0) {
                belowFirst.add(values);
                if (last
                        && !isNumbered(row)
                        && (labels(row).anyMatch(TOTAL.asPredicate()) || all.summedColumns(values) > 0)) {
                    doubtful.add(row);
                }
            }
            all.add(values);
            section.add(values);
        }
        if (!rows.isEmpty() && isTotal(rows.get(0), values(rows.get(0)), belowFirst)) {
            totals.add(0, rows.get(0));
        }
    }

    List<Sheet.SheetRow> totals() {
        return totals;
    }

    /** A last row that has only the label or only the sum of a total. */
    List<Sheet.SheetRow> doubtful() {
        return doubtful;
    }

    private boolean isTotal(Sheet.SheetRow row, double[] values, Block block) {
        boolean anySum = false;
        boolean anyMean = false;
        boolean allExplained = true;
        for (int i = 0; i < values.length; i++) {
            anySum |= block.isSum(values, i);
            anyMean |= block.isMean(values, i);
            allExplained &= Double.isNaN(values[i]) || block.isSum(values, i) || block.isMean(values, i);
        }
        if ((!anySum && !anyMean) || isNumbered(row)) {
            return false;
        }
        // "Total" needs one sum. "Total recall" may be a name, so all its numbers must agree.
        if (anySum && labels(row).map(TOTAL::matcher).anyMatch(allExplained ? Matcher::find : Matcher::matches)) {
            return true;
        }
        if (!allExplained) {
            return false;
        }
        if (anyMean && block.rows.size() > 1 && labels(row).anyMatch(AVERAGE.asMatchPredicate())) {
            return true;
        }
        int summed = anySum ? block.summedColumns(values) : 0;
        boolean unnamed = numbered || (named && !row.has(keys));
        return (summed == 1 && unnamed) || (summed == 2 && (unnamed || block.rows.size() > 2));
    }

    private boolean isNumbered(Sheet.SheetRow row) {
        return numbered && row.get(keys).startsAsNumber();
    }

    /** The row's name, or all its cells if it has none. */
    private Stream<String> labels(Sheet.SheetRow row) {
        List<Sheet.Field> cells = keys >= 0 && row.has(keys) ? List.of(row.get(keys)) : row.entries();
        return cells.stream().map(cell -> cell.text().replace(":", ""));
    }

    private double[] values(Sheet.SheetRow row) {
        double[] values = new double[columns.size()];
        Arrays.setAll(values, i -> numbers.roughly(row.get(columns.get(i)), columns.get(i)));
        return values;
    }

    /** A total with decimals may have been rounded for display. */
    private static boolean isNear(double shown, double exact) {
        return Math.abs(shown - exact) <= Math.abs(exact) * (shown == Math.rint(shown) ? 1e-9 : 2e-3);
    }
}
