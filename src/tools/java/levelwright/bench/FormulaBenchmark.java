package levelwright.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;

/** Times a table over a chain of ten formulas, from a changed input to every cell. Exits 1 if 40 × 40 takes 5 ms or more. */
public final class FormulaBenchmark {
    private FormulaBenchmark() {}

    public static void main(String[] args) {
        double small = median(40);
        double large = median(400);
        System.out.printf(
                Locale.ROOT,
                "40 x 40: %.2f ms   400 x 40: %.2f ms   %.1f times as long%n",
                small,
                large,
                large / small);
        System.exit(small < 5 ? 0 : 1);
    }

    private static double median(int rows) {
        String chain = IntStream.rangeClosed(1, 10)
                .mapToObj(n -> "{'name': 'f" + n + "', 'formula': 'MAX(1, INT(" + (n == 1 ? "base" : "f" + (n - 1))
                        + " * 1.1 + cr * 0.8 ^ MAX(0, level - cr)))'}")
                .collect(joining(","));
        Settings settings = Presets.LIBRARY
                .reader()
                .read(
                        ("{'ruleset': 'custom', 'settings': {'formulas': [" + chain
                                        + "], 'tables': [{'name': 't', 'rows': 'level = 1.." + rows
                                        + "', 'across': 'cr = 1..40', 'cell': 'f10'}]}}")
                                .replace('\'', '"'),
                        "")
                .requireComplete("")
                .settings();
        return IntStream.range(0, 600)
                .mapToDouble(run -> {
                    long start = System.nanoTime();
                    new Evaluator(settings.assign(List.of("inputs.base.value=" + run)))
                            .table("t")
                            .requireValid();
                    return (System.nanoTime() - start) / 1e6;
                })
                .skip(300)
                .sorted()
                .toArray()[150];
    }
}
