package levelwright.bench;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.table.Table;

/** Times formulas from a changed input to every cell: a heat map, a running total and dice. Exits 1 if one is over its budget. */
public final class FormulaBenchmark {
    private FormulaBenchmark() {}

    public static void main(String[] args) {
        double firstPool = median(column("HIGHEST(3, 10, 10) + base", 1), 0, 1);
        double firstSum = median(column("100d6 + base", 1), 0, 1);
        double small = median(heatMap(40), 300, 300);
        double large = median(heatMap(400), 20, 100);
        report("40 x 40: %.2f ms   400 x 40: %.2f ms   %.1f times as long%n", small, large, large / small);
        double few = median(column("SUM(t[1..level,x])", 1_000), 50, 100);
        double many = median(column("SUM(t[1..level,x])", 10_000), 10, 40);
        report("running SUM, 1,000 rows: %.2f ms   10,000 rows: %.2f ms   %.1f times as long%n", few, many, many / few);
        double pool = median(column("HIGHEST(3, 10, 10) + base", 1), 20, 50);
        double sum = median(column("100d6 + base", 1), 20, 50);
        report("HIGHEST(3, 10, 10): %.2f ms, the first in a fresh Java %.0f ms%n", pool, firstPool);
        report("100d6: %.2f ms, the first %.0f ms%n", sum, firstSum);
        System.exit(small < 5 && many / few < 20 && pool < 50 && sum < 50 ? 0 : 1);
    }

    private static void report(String format, Double... figures) {
        System.out.printf(Locale.ROOT, format, (Object[]) figures);
    }

    /** A chain of ten formulas, each with a power and three calls. */
    private static Settings heatMap(int rows) {
        String chain = IntStream.rangeClosed(1, 10)
                .mapToObj(n -> "{'name': 'f" + n + "', 'formula': 'MAX(1, INT(" + (n == 1 ? "base" : "f" + (n - 1))
                        + " * 1.1 + cr * 0.8 ^ MAX(0, level - cr)))'}")
                .collect(joining(","));
        return settings(chain, rows, "'across': 'cr = 1..40', 'cell': 'f10'");
    }

    private static Settings column(String formula, int rows) {
        return settings(
                "{'name': 'x', 'formula': 'base * level'}, {'name': 'f', 'formula': '" + formula + "'}",
                rows,
                "'columns': 'x, f'");
    }

    private static Settings settings(String formulas, int rows, String shown) {
        String text = "{'ruleset': 'custom', 'settings': {'formulas': [" + formulas
                + "], 'tables': [{'name': 't', 'rows': 'level = 1.." + rows + "', " + shown + "}]}}";
        return Presets.LIBRARY
                .reader()
                .read(text.replace('\'', '"'), "")
                .requireComplete("")
                .settings();
    }

    private static double median(Settings settings, int warmUp, int measured) {
        double[] millis = new double[warmUp + measured];
        for (int run = 0; run < millis.length; run++) {
            long start = System.nanoTime();
            Table table = new Evaluator(settings.assign(List.of("inputs.base.value=" + run)))
                    .table("t")
                    .requireValid();
            millis[run] = (System.nanoTime() - start) / 1e6;
            if (table.cell(table.rows().size() - 1, table.columns().size() - 1)
                    .number()
                    .isEmpty()) {
                throw new IllegalStateException("the last cell was not computed");
            }
        }
        return Arrays.stream(millis).skip(warmUp).sorted().toArray()[measured / 2];
    }
}
