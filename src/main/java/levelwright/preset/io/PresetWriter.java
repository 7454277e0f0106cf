package levelwright.preset.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.preset.Preset;

/** Writes a preset with every setting, one to a line and in a fixed order, so that files diff well. */
public final class PresetWriter {
    static final int FORMAT = 1;

    /** Past this, an entry takes one line instead of one to a field, which keeps a full list within the file limit. */
    private static final int MOST_SPREAD_ENTRIES = 1000;

    private PresetWriter() {}

    public static byte[] bytes(Preset preset) {
        byte[] bytes = text(preset).getBytes(UTF_8);
        if (bytes.length > Limits.FILE_BYTES) {
            throw new BadInputException(
                    "this preset would be larger than the limit of 16 MB, and could not be opened again; shorten its lists");
        }
        return bytes;
    }

    public static String text(Preset preset) {
        List<String> members = new ArrayList<>(List.of(
                "\"format\": " + FORMAT,
                "\"ruleset\": " + quoted(preset.ruleset().id()),
                "\"name\": " + quoted(preset.name()),
                "\"description\": " + quoted(preset.description()),
                "\"settings\": "
                        + block(
                                "{",
                                members(
                                        preset.ruleset().parameters(),
                                        preset.settings().values(),
                                        2),
                                "}",
                                1)));
        unlessEmpty("checks", preset.checks(), PresetWriter::check).ifPresent(members::add);
        unlessEmpty("muted-advice", preset.mutedAdvice(), PresetWriter::quoted).ifPresent(members::add);
        unlessEmpty("overlays", preset.overlays(), PresetWriter::overlay).ifPresent(members::add);
        preset.unknownKeys().forEach(other -> members.add(quoted(other.key()) + ": " + other.json()));
        return block("{", members, "}", 0) + "\n";
    }

    private static <T> Optional<String> unlessEmpty(String key, List<T> list, Function<T, String> written) {
        return list.isEmpty()
                ? Optional.empty()
                : Optional.of(quoted(key) + ": "
                        + block("[", list.stream().map(written).toList(), "]", 1));
    }

    private static List<String> members(List<? extends Parameter> parameters, Values values, int depth) {
        return parameters.stream()
                .map(parameter -> quoted(parameter.id()) + ": "
                        + (parameter instanceof ListParameter list
                                ? entries(list, values.entries(list))
                                : values.get(parameter) instanceof Value.DataTable numbers
                                        ? grid(numbers, depth)
                                        : scalar(values.get(parameter))))
                .toList();
    }

    private static String entries(ListParameter list, List<Values> entries) {
        return block(
                "[",
                entries.stream()
                        .map(entry -> members(list.fieldsOf(entry), entry, 4))
                        .map(fields -> entries.size() > MOST_SPREAD_ENTRIES
                                ? "{ " + String.join(", ", fields) + " }"
                                : block("{", fields, "}", 3))
                        .toList(),
                "]",
                2);
    }

    private static String grid(Value.DataTable grid, int depth) {
        Stream<Stream<String>> header = Stream.of(
                Stream.concat(Stream.of("name"), grid.columns().stream()).map(PresetWriter::quoted));
        Stream<Stream<String>> rows = grid.rows().stream()
                .map(row -> Stream.concat(
                        Stream.of(quoted(row.name())),
                        row.numbers().stream().map(number -> scalar(new Value.Amount(number)))));
        return block(
                "[",
                grid.equals(Value.DataTable.EMPTY)
                        ? List.of()
                        : Stream.concat(header, rows)
                                .map(cells -> cells.collect(joining(", ", "[", "]")))
                                .toList(),
                "]",
                depth);
    }

    private static String check(Check check) {
        List<String> members =
                new ArrayList<>(List.of("\"name\": " + quoted(check.name()), "\"cells\": " + quoted(check.cells())));
        check.min().ifPresent(min -> members.add("\"min\": " + scalar(new Value.Amount(min))));
        check.max().ifPresent(max -> members.add("\"max\": " + scalar(new Value.Amount(max))));
        check.trend().ifPresent(trend -> members.add("\"trend\": " + quoted(trend.id())));
        check.unknownKeys().forEach(other -> members.add(quoted(other.key()) + ": " + other.json()));
        return "{ " + String.join(", ", members) + " }";
    }

    private static String overlay(Overlay overlay) {
        List<String> values = overlay.points().stream()
                .map(point -> quoted(point.key().toString()) + ": " + scalar(new Value.Amount(point.value())))
                .toList();
        return block(
                "{",
                List.of(
                        "\"name\": " + quoted(overlay.name()),
                        "\"view\": " + quoted(overlay.target().view()),
                        "\"column\": " + quoted(overlay.target().column()),
                        "\"values\": " + block("{", values, "}", 3)),
                "}",
                2);
    }

    private static String scalar(Value value) {
        if (value instanceof Value.Amount amount) {
            // JSON has no number for a third.
            return amount.number().decimal().isPresent()
                    ? amount.number().toString()
                    : quoted(amount.number().toString());
        }
        return value instanceof Value.Flag flag ? Boolean.toString(flag.on()) : quoted(((Value.Text) value).text());
    }

    private static String block(String open, List<String> lines, String close, int depth) {
        String indent = "\n" + "  ".repeat(depth + 1);
        // Joined in one pass: for a full list, every copy of this text is ten megabytes.
        return lines.isEmpty()
                ? open + close
                : lines.stream().collect(joining("," + indent, open + indent, "\n" + "  ".repeat(depth) + close));
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        // Half a surrogate pair has no UTF-8, and would come back as a question mark.
        new String(JsonStringEncoder.getInstance().quoteAsString(text))
                .codePoints()
                .forEach(point -> json.append(
                        Character.getType(point) == Character.SURROGATE
                                ? String.format(Locale.ROOT, "\\u%04x", point)
                                : Character.toString(point)));
        return json.append('"').toString();
    }
}
