package levelwright.files.formats.text;

import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Literals;
import levelwright.files.formats.Places;
import levelwright.files.formats.Span;
import levelwright.files.formats.TextScanner;
import levelwright.files.formats.TreeFormat;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.Sheet;

/** A DataTable or CurveTable that Unreal exported as CSV. Its first header is {@code ---}, over the rows' names. */
public final class UnrealFormat implements TreeFormat {
    /** With other separators, a DataTable is an ordinary CSV file, which may have decimal commas. */
    private static final Pattern START = Pattern.compile("(\"?)---\\1 *+(?:,|[;\\t]\\d)");
    /** Unreal adds this to the name of a member of a Blueprint struct. */
    private static final Pattern MEMBER_ID = Pattern.compile("_\\d++_\\p{XDigit}{32}$");

    private static final Pattern LOCALISED =
            Pattern.compile("(?s)(?:NSLOCTEXT\\(\"[^\"]*+\", *+\"[^\"]*+\", *+|INVTEXT\\()\"(.*)\"\\)");
    private static final Pattern STRUCT = Pattern.compile("(?s)\\((?:[(\"\\d)-]|[\\w \\[\\]]++=).*+");

    /** None of its own: it is a CSV file. */
    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public boolean recognises(String text) {
        return START.matcher(text).lookingAt();
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        if (DelimitedText.layoutOf(text).separator() == ';') {
            throw new BadInputException(
                    "this CurveTable has semicolons between its cells, and Unreal reads only commas; save it with commas and decimal points");
        }
        List<Sheet.SheetRow> lines = DelimitedText.read(text).lines();
        Places places = CsvFormat.places(text);
        Sheet.SheetRow header = lines.get(0);
        if ((long) header.entries().size() * lines.size() > Limits.TABLE_CELLS) {
            throw new BadInputException(Numbers.fill("the table is past the limit of {} cells", Limits.TABLE_CELLS));
        }
        List<DataNode> rows = new ArrayList<>();
        for (Sheet.SheetRow line : lines.subList(1, lines.size())) {
            Map<String, DataNode> cells = new LinkedHashMap<>();
            for (int column = 1;
                    column < Math.max(header.entries().size(), line.entries().size());
                    column++) {
                String name = header.get(column).text();
                String value = line.get(column).text();
                if (name.isEmpty() && !value.isEmpty()) {
                    throw new BadInputException(line.cell(column)
                            + ": this cell has no header; put quotes round text or numbers that hold a comma");
                }
                Span span = places.of(line.number(), column)
                        .orElse(Span.refused("this cell's place in the file is in doubt; change it by hand"));
                if (!name.isEmpty() && cells.put(name, cell(text, value, span)) != null) {
                    throw new BadInputException(header.cell(column) + ": the header " + Names.quote(name)
                            + " is given twice; keep one of them");
                }
            }
            if (line.get(0).text().isEmpty()) {
                throw new BadInputException(line.cell(0) + ": the row needs a name");
            }
            rows.add(TextScanner.keyed(line.get(0).text(), new DataNode.Fields(cells, line.number())));
        }
        DataNode.Items table = new DataNode.Items(rows, 1);
        return new DataTree(curves(table, "key").orElse(table));
    }

    /** A CurveTable's keys run across. Here each key is a row and each curve a column. Empty if the list is no CurveTable. */
    static Optional<DataNode> curves(DataNode list, String nameField) {
        Map<BigDecimal, Map<String, DataNode>> levels = new TreeMap<>();
        for (DataNode curve : list instanceof DataNode.Items items ? items.items() : List.<DataNode>of()) {
            String name = TextScanner.textOf(curve, nameField);
            if (name.isEmpty()) {
                return Optional.empty();
            }
            for (Map.Entry<String, DataNode> key :
                    ((DataNode.Fields) curve).fields().entrySet()) {
                if (key.getKey().equals(nameField)) {
                    continue;
                }
                if (!TextScanner.isNumber(key.getKey()) || !(key.getValue() instanceof DataNode.Leaf value)) {
                    return Optional.empty();
                }
                Map<String, DataNode> row = levels.computeIfAbsent(
                        new BigDecimal(key.getKey()).stripTrailingZeros(),
                        level -> new LinkedHashMap<>(Map.of(
                                "level",
                                new DataNode.Leaf(
                                        level.toPlainString(),
                                        DataNode.Type.NUMBER,
                                        Span.refused("this is a curve's key; change it by hand")))));
                // A curve that lacks a key is not 0 there.
                if (!value.text().isEmpty() && row.put(name, Literals.asFloat(value)) != null) {
                    return Optional.empty();
                }
            }
        }
        List<DataNode> rows = levels.values().stream()
                .<DataNode>map(row -> new DataNode.Fields(row, 1))
                .toList();
        return rows.isEmpty() ? Optional.empty() : Optional.of(new DataNode.Items(rows, 1));
    }

    private static DataNode cell(String text, String value, Span span) {
        if (value.startsWith("(")
                && STRUCT.matcher(value).matches()
                && span.refusal().isEmpty()) {
            try {
                return new Struct(text, span).whole();
            } catch (BadInputException e) {
                // It is text that starts with a bracket.
                return new DataNode.Leaf(value, DataNode.Type.STRING, span);
            }
        }
        return localised(value).orElseGet(() -> TextScanner.untyped(value, span));
    }

    private static Optional<DataNode.Leaf> localised(String value) {
        Matcher words = LOCALISED.matcher(value);
        return words.matches()
                ? Optional.of(TextScanner.fixed(
                        words.group(1).replaceAll("\\\\([\"'\\\\])", "$1"),
                        "this text is localised; change it in Unreal"))
                : Optional.empty();
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        char separator = DelimitedText.layoutOf(text).separator();
        return (value, style) -> {
            String written = Literals.bare(value, style);
            if (!CsvFormat.guarded(written).equals(written)) {
                throw new BadInputException("a spreadsheet would run " + Names.quote(written)
                        + " as a formula; start it with another sign");
            }
            return CsvFormat.quoted(written, separator, style.isQuoted());
        };
    }

    /** A cell such as {@code ((Item="Quill",Count=2))}, as it stands in the file, where each quotation mark is doubled. */
    private static final class Struct extends TextScanner {
        private final int offset;

        Struct(String file, Span cell) {
            super(file.substring(cell.start(), cell.end()), "Unreal text");
            offset = cell.start();
        }

        DataNode whole() {
            take("\"");
            DataNode value = value();
            take("\"");
            if (!atEnd()) {
                throw expected("the cell's end");
            }
            return value;
        }

        private DataNode value() {
            if (next() != '(') {
                return plain();
            }
            DataNode.Fields fields = newFields();
            List<DataNode> items = new ArrayList<>();
            at++;
            entries(')', ",", () -> {
                int start = at;
                String name = takeWhile(each -> "=(),\"".indexOf(each) < 0).strip();
                if (take("=")) {
                    put(fields, MEMBER_ID.matcher(name).replaceFirst(""), nested(this::value));
                } else {
                    at = start;
                    items.add(nested(this::value));
                }
            });
            if (!items.isEmpty() && !fields.fields().isEmpty()) {
                throw expected("a name");
            }
            return fields.fields().isEmpty() ? new DataNode.Items(items, 1) : fields;
        }

        private DataNode plain() {
            int start = at;
            boolean quoted = false;
            for (int open = 0; !atEnd() && (quoted || open > 0 || ",)".indexOf(peek()) < 0); ) {
                if (take("\"\"")) {
                    quoted = !quoted;
                } else if (!quoted || !(take("\\\"\"") || take("\\\\"))) {
                    open += quoted ? 0 : peek() == '(' ? 1 : peek() == ')' ? -1 : 0;
                    at++;
                }
            }
            String value = text.substring(start, at).stripTrailing();
            if (isNumber(value) || value.matches("True|False")) {
                return untyped(value, new Span(offset + start, offset + start + value.length()));
            }
            String words = value.replace("\"\"", "\"");
            return localised(words)
                    .orElseGet(() -> fixed(
                            words.replaceAll("(?s)^\"(.*)\"$", "$1"),
                            "this text is inside a struct or an array; change it in Unreal"));
        }
    }
}
