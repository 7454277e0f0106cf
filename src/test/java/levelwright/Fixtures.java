package levelwright;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import levelwright.bench.Presets;
import levelwright.games.GameFormats;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.preset.io.PresetLibrary;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.table.Cell;

/** Presets, expected values and damaged input, for any test. */
public final class Fixtures {
    public static final PresetLibrary LIBRARY = Presets.LIBRARY;
    public static final GameFormats GAMES = Levelwright.games();

    private Fixtures() {}

    public static Settings settings(String preset, String... assignments) {
        return Presets.settings(preset, assignments);
    }

    /** A ruleset's defaults, with something in each part that starts empty. */
    public static Settings furnished(String ruleset) {
        if (ruleset.equals("workbook")) {
            return settings("workbook-example", "Levelling!B4=130");
        }
        Settings settings = settings(ruleset.equals("custom") ? "custom-console-rpg" : ruleset);
        for (ListParameter list : settings.ruleset().lists()) {
            settings = settings.values().entries(list).isEmpty() && !list.info().optional()
                    ? settings.with(list, new Value.Entries(List.of(list.blank(1))))
                    : settings;
        }
        return settings.ruleset().parameters().stream()
                        .anyMatch(parameter -> parameter.id().equals("xptable"))
                ? settings.assign(List.of("xptable=name\tC0\tC1\n"
                        + IntStream.rangeClosed(1, 30)
                                .mapToObj(level -> level + "\t20\t50")
                                .collect(joining("\n"))))
                : settings;
    }

    public static Evaluator evaluator(String preset, String... assignments) {
        return new Evaluator(settings(preset, assignments));
    }

    public static Cell cell(Evaluator evaluator, String reference) {
        return evaluator.cell(CellResolver.cell(reference, evaluator));
    }

    public static double number(Evaluator evaluator, String reference) {
        return cell(evaluator, reference).number().orElseThrow();
    }

    public static String resource(String name) {
        try (InputStream in = Fixtures.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<List<String>> csv(String text) {
        return CsvReader.builder().ofCsvRecord(text).stream()
                .map(CsvRecord::getFields)
                .toList();
    }

    public static List<List<String>> values(String file) {
        return csv(resource("values/" + file));
    }

    /** The bytes with a few cut out, repeated, changed or cut off. */
    public static byte[] damaged(byte[] whole, Random random) {
        String text = new String(whole, StandardCharsets.ISO_8859_1);
        String harmful = "{}[]\",:;=.-/\\e09 \n\t\0\u00ff";
        for (int hurt = random.nextInt(3); hurt >= 0 && !text.isEmpty(); hurt--) {
            int from = random.nextInt(text.length());
            int to = Math.min(text.length(), from + random.nextInt(12));
            text = text.substring(0, from)
                    + switch (random.nextInt(7)) {
                        case 0 -> "";
                        case 1, 2 -> text.substring(to);
                        case 3 -> text.substring(from, to) + text.substring(from);
                        default ->
                            harmful.charAt(random.nextInt(harmful.length())) + text.substring(from + random.nextInt(2));
                    };
        }
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }
}
