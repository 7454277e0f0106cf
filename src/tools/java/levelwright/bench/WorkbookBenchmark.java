package levelwright.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import levelwright.Levelwright;
import levelwright.core.io.AtomicFile;
import levelwright.preset.io.PresetLibrary;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;

/** Times opening a workbook and changing one input, at three sizes. With a folder as its argument, it also leaves the files there. */
public final class WorkbookBenchmark {
    private static final int CHANGES = 41;

    private WorkbookBenchmark() {}

    public static void main(String[] args) {
        for (int formulas : new int[] {1000, 1000, 10_000, 100_000}) {
            byte[] bytes = ExampleWorkbook.bytes(formulas / ExampleWorkbook.FORMULAS_PER_LEVEL, false);
            if (args.length > 0) {
                AtomicFile.write(Path.of(args[0], formulas + ".xlsx"), bytes);
            }
            PresetLibrary library = new PresetLibrary(Levelwright.rulesets());
            long heap = heapInUse();
            long start = System.nanoTime();
            Settings settings = library.reader()
                    .read(Path.of("levels.xlsx"), bytes)
                    .preset()
                    .settings();
            double opening = (System.nanoTime() - start) / 1e6;
            double megabytes = (heapInUse() - heap) / 1e6;
            System.out.printf(
                    Locale.ROOT,
                    "%,7d formulas: opens in %,5.0f ms and %5.1f MB; a change that reaches most takes %6.2f ms, and one that reaches one formula %5.2f ms%n",
                    formulas,
                    opening,
                    megabytes,
                    change(settings, "Levelling!B4="),
                    change(settings, "Levelling!B10="));
        }
    }

    private static double change(Settings settings, String assignment) {
        return IntStream.range(0, CHANGES)
                .mapToDouble(step -> {
                    long start = System.nanoTime();
                    new Evaluator(settings.assign(List.of(assignment + (130 + step)))).table("Levelling");
                    return (System.nanoTime() - start) / 1e6;
                })
                .sorted()
                .toArray()[CHANGES / 2];
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
