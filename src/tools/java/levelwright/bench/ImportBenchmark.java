package levelwright.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import levelwright.files.sheets.ColumnMapping;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.ListImport;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;

/** Times a campaign's import, from CSV text to a saved preset's bytes, at three sizes. */
public final class ImportBenchmark {
    private ImportBenchmark() {}

    public static void main(String[] args) {
        Preset start = Presets.LIBRARY.find("simple-xp");
        median(start, 10_000);
        double smallest = median(start, 1000);
        for (int lines : new int[] {1000, 10_000, 100_000}) {
            double millis = lines == 1000 ? smallest : median(start, lines);
            System.out.printf(
                    Locale.ROOT, "%,7d lines: %6.1f ms, %.1f x the time of 1,000%n", lines, millis, millis / smallest);
        }
    }

    private static double median(Preset start, int lines) {
        String text = IntStream.range(0, lines)
                .mapToObj(line -> "Fight " + line + "," + (1 + line % 20) + "," + line % 7 + ",100\n")
                .collect(joining("", "name,cr,count,quest xp\n", ""));
        return IntStream.range(0, 15)
                .mapToDouble(run -> {
                    long began = System.nanoTime();
                    ColumnMapping mapping = ColumnMapping.best(
                            List.of(DelimitedText.read(text)),
                            start.ruleset(),
                            start.ruleset().lists());
                    byte[] saved = PresetWriter.bytes(
                            start.with(ListImport.of(mapping).into(start.settings(), ListImport.Mode.REPLACE)));
                    return saved.length > lines ? (System.nanoTime() - began) / 1e6 : Double.NaN;
                })
                .sorted()
                .toArray()[7];
    }
}
