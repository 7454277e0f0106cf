package levelwright.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import levelwright.Levelwright;
import levelwright.core.ProgressMonitor;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.ruleset.source.LinkedSource;

/** Times inserting a row near the top of a workbook of 10,000 formulas, until its sheet is computed again. */
public final class RowEditBenchmark {
    private static final int INSERTS = 9;

    private RowEditBenchmark() {}

    public static void main(String[] args) {
        int formulas = args.length > 0 ? Integer.parseInt(args[0]) : 10_000;
        byte[] bytes = ExampleWorkbook.bytes(formulas / ExampleWorkbook.FORMULAS_PER_LEVEL, false);
        Preset preset = new PresetLibrary(Levelwright.rulesets())
                .reader()
                .read(Path.of("levels.xlsx"), bytes)
                .preset();
        SheetEditing editing = preset.ruleset().capability(SheetEditing.class).orElseThrow();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        double[] wall = new double[INSERTS];
        double[] cpu = new double[INSERTS];
        for (int insert = 0; insert < INSERTS; insert++) {
            long start = System.nanoTime();
            long startCpu = threads.getCurrentThreadCpuTime();
            LinkedSource.Reloaded changed = editing.changeRows(
                    preset.settings().values(),
                    "Levelling",
                    SheetEditing.RowChange.INSERT_BELOW,
                    Set.of(15 + 3 * insert),
                    ProgressMonitor.NONE);
            preset = SourcePresets.followed(preset, changed).preset();
            new Evaluator(preset.settings()).table("Levelling");
            wall[insert] = (System.nanoTime() - start) / 1e6;
            cpu[insert] = (threads.getCurrentThreadCpuTime() - startCpu) / 1e6;
        }
        System.out.printf(
                Locale.ROOT,
                "Inserting a row into %,d formulas: the first takes %.0f ms (%.0f ms of its thread's CPU), and the median of %d is %.0f ms (%.0f ms)%n",
                formulas,
                wall[0],
                cpu[0],
                INSERTS,
                median(wall),
                median(cpu));
    }

    private static double median(double[] times) {
        return Arrays.stream(times).sorted().toArray()[times.length / 2];
    }
}
