package levelwright.files.formats.text;

import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Span;
import levelwright.files.formats.TreeFormat;
import levelwright.files.sheets.Sheet;

/** A bare list of numbers, or {@code key=value} lines. */
public final class PlainListFormat implements TreeFormat {
    private static final String NUMBER = "[-+]?\\d++(?:\\.\\d++)?";
    private static final Pattern LINE = Pattern.compile("(?m)^[ \\t]*+(?![#;]|//)(\\S.*)$");
    private static final Pattern NUMBERS = Pattern.compile(NUMBER + "(?:, *+" + NUMBER + ")*+,?\\s*+(?:(?:#|//).*)?");
    private static final Pattern ONE_NUMBER = Pattern.compile("\\G[, ]*+(" + NUMBER + ")");
    private static final Pattern HEADING = Pattern.compile("\\p{L}[\\p{L}\\d_ ]*+");
    private static final Pattern SECTION = Pattern.compile("\\[([^\\]]++)]\\s*+");
    private static final Pattern PAIR = Pattern.compile("([^=,;\\t]++)\\t*+=\\s*+(.*?)(?:\\s++(?:[#;]|//).*|\\s*+)");
    /** A key that repeats, with the row's own name in front of the value: level=2,300 or stat=hp,30. */
    private static final Pattern NUMBERED_VALUE = Pattern.compile("(\\w++) *+, *+(" + NUMBER + ")");

    private record Line(String text, int start, int number) {}

    /** None of its own: such a list may be in any text file. */
    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public boolean recognises(String text) {
        return read(text).isPresent();
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        return new DataTree(read(text).orElseThrow());
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        return (value, style) -> {
            if (style.text(value).matches("(?s).*[\\r\\n].*")) {
                throw new BadInputException("this file cannot hold a line break in a value");
            }
            return style.text(value);
        };
    }

    /** Empty if the text is neither. */
    private static Optional<DataNode> read(String text) {
        List<Line> lines = new ArrayList<>();
        int number = 1;
        int counted = 0;
        for (Matcher line = LINE.matcher(text); line.find() && lines.size() <= Limits.LIST_ENTRIES + 1; ) {
            for (; counted < line.start(); counted++) {
                number += text.charAt(counted) == '\n' ? 1 : 0;
            }
            // The pattern for pairs is slow on a very long line.
            if (line.group(1).length() > 1000 && !NUMBERS.matcher(line.group(1)).matches()) {
                return Optional.empty();
            }
            if (Stream.of(NUMBERS, HEADING, SECTION, PAIR)
                    .noneMatch(form -> form.matcher(line.group(1)).matches())) {
                return Optional.empty();
            }
            lines.add(new Line(line.group(1), line.start(1), number));
        }
        if (lines.size() > Limits.LIST_ENTRIES + 1) {
            throw new BadInputException(Numbers.fill("the list is past the limit of {} rows", Limits.LIST_ENTRIES));
        }
        return lines.isEmpty() || text.startsWith("sep=")
                ? Optional.empty()
                : numbers(lines).or(() -> pairs(lines));
    }

    /** One to a line, perhaps under a heading, or all on one line. Two on each of several lines are a CSV file. */
    private static Optional<DataNode> numbers(List<Line> all) {
        boolean headed = HEADING.matcher(all.get(0).text()).matches();
        List<Line> lines = all.subList(headed ? 1 : 0, all.size());
        List<DataNode> numbers = new ArrayList<>();
        for (Line line : lines) {
            if (!NUMBERS.matcher(line.text()).matches()) {
                return Optional.empty();
            }
            ONE_NUMBER
                    .matcher(line.text())
                    .results()
                    .forEach(found -> numbers.add(leaf(found.group(1), line.start() + found.start(1))));
        }
        // Without spaces, 1,5 and 1,500,000 are each one number.
        if (numbers.size() < 2
                || lines.get(0).text().strip().matches("[-+\\d.]+,[\\d.]+|[-+]?[1-9]\\d{0,2}(,\\d{3})++")
                || (lines.size() > 1 && numbers.size() > lines.size())) {
            return Optional.empty();
        }
        DataNode list = new DataNode.Items(numbers, 1);
        return Optional.of(headed ? new DataNode.Fields(Map.of(all.get(0).text().strip(), list), 1) : list);
    }

    private static Optional<DataNode> pairs(List<Line> lines) {
        if (lines.stream()
                .anyMatch(line -> !PAIR.matcher(line.text()).matches()
                        && !SECTION.matcher(line.text()).matches())) {
            return Optional.empty();
        }
        Map<String, DataNode> fields = new LinkedHashMap<>();
        boolean sectioned = lines.stream()
                        .filter(line -> SECTION.matcher(line.text()).matches())
                        .count()
                > 1;
        Map<String, Long> uses = lines.stream()
                .collect(Collectors.groupingBy(
                        line -> line.text().split("=", 2)[0].strip(), Collectors.counting()));
        String section = "";
        for (Line line : lines) {
            Matcher pair = PAIR.matcher(line.text());
            if (!pair.matches()) {
                section = sectioned ? line.text().strip().replaceAll("^\\[|]$", "") + " " : "";
                continue;
            }
            Matcher numbered = NUMBERED_VALUE.matcher(pair.group(2));
            String own = pair.group(1).strip();
            boolean byNumber = !sectioned && uses.getOrDefault(own, 0L) > 1 && numbered.matches();
            String key =
                    section + (!byNumber ? own : uses.size() == 1 ? numbered.group(1) : own + " " + numbered.group(1));
            int start = line.start() + pair.start(2) + (byNumber ? numbered.start(2) : 0);
            if (fields.put(key, leaf(byNumber ? numbered.group(2) : pair.group(2), start)) != null) {
                throw new BadInputException("line " + line.number() + ": the key " + Names.quote(key)
                        + " is given twice; keep one of them");
            }
        }
        return Optional.of(new DataNode.Fields(fields, 1));
    }

    private static DataNode leaf(String value, int start) {
        DataNode.Type type = value.matches(NUMBER) ? DataNode.Type.NUMBER : DataNode.Type.STRING;
        return new DataNode.Leaf(value, type, new Span(start, start + value.length()));
    }

    /** Its lines are rows, and never the fields of one record. */
    @Override
    public boolean mayBeRecord() {
        return false;
    }
}
