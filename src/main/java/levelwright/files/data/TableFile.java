package levelwright.files.data;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.SheetFile;
import levelwright.parameter.Value;
import levelwright.ruleset.capability.DataTables;

/** A file of any kind that holds tables, as sheets. This is the one way in for lists, data tables and overlays. */
public final class TableFile {
    private static final Pattern SQL = Pattern.compile(
            "(?im)^\\s*+(?:(?:INSERT|REPLACE)\\s++(?:\\w++\\s++){0,2}?INTO|(?:CREATE|DROP)\\s++TABLE)\\s++(?:IF\\b|[`\"\\[\\w.\\]]++\\s*+(?:\\(|VALUES|;|$))");
    private static final Pattern JSON = Pattern.compile(
            "(?:\\s++|//.*+)*+(?:\\{\\s*+[\"}/]|\\[\\s*+(?:[\\[{]|null\\b|[-\\d.]++\\s*+,|\"[^\"]*+\"\\s*+,))");
    private static final Pattern YAML =
            Pattern.compile("(?:\\s++|#.*+)*+(?:---|%YAML|- ++[\\w\"{]++[: ]|\\w++: *+\\R\\s*+(?:- |\\w++:\\s))");
    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*$");
    private static final int SNIFFED = 20_000;

    /** Finds a sheet's cell in the file's text, by the row's number and the column's index. */
    interface Places {
        Optional<Span> of(int row, int column);
    }

    record Part(Sheet sheet, Places places) {}

    private final Path path;
    private final Optional<Charset> encoding;
    private final byte[] bytes;
    private final String text;
    private final List<Part> parts;

    private TableFile(Path path, Optional<Charset> encoding, byte[] bytes, String text, List<Part> parts) {
        this.path = path;
        this.encoding = encoding;
        this.bytes = bytes;
        this.text = text;
        this.parts = parts;
    }

    public static TableFile read(Path file, Optional<Charset> encoding) {
        return SheetFile.isText(file)
                ? TextFile.read(file, bytes -> of(file, bytes, encoding))
                : new TableFile(
                        file,
                        Optional.empty(),
                        new byte[0],
                        "",
                        SheetFile.read(file).stream()
                                .map(sheet -> new Part(sheet, (row, column) -> Optional.empty()))
                                .toList());
    }

    /** The file's ending says what the text is. Where it does not, the text's start does. */
    public static TableFile of(Path file, byte[] bytes, Optional<Charset> encoding) {
        String text = TextFile.decode(bytes, encoding);
        String name = Names.fold(file.toString());
        // Text copied from a chat may stand between lines of backticks. Spaces take their place, so that no value
        // moves.
        String bare = text.stripLeading().startsWith("```")
                ? FENCE.matcher(text)
                        .replaceAll(fence -> " ".repeat(fence.group().length()))
                : text;
        String start = bare.substring(0, Math.min(SNIFFED, bare.length()));
        Optional<DataNode> tree;
        if (text.isBlank()) {
            tree = Optional.empty();
        } else if (name.matches("(?s).*\\.ya?ml")) {
            tree = Optional.of(TreeParser.yaml(bare));
        } else if (name.matches("(?s).*\\.json[lc5]?") || JSON.matcher(start).lookingAt()) {
            tree = Optional.of(TreeParser.json(bare));
        } else if (name.endsWith(".sql") || SQL.matcher(start).find()) {
            throw new BadInputException(
                    "this is SQL, which Levelwright does not read; export the table as CSV from your database tool, such as HeidiSQL or DBeaver, and import that");
        } else {
            tree = YAML.matcher(start).lookingAt() ? Optional.of(TreeParser.yaml(bare)) : PlainList.read(bare);
        }
        List<String> notes = encoding.isPresent() || tree.isEmpty()
                ? List.of()
                : TextFile.encodingWarning(bytes).stream().toList();
        return new TableFile(
                file,
                encoding,
                bytes,
                text,
                tree.map(root -> ListFinder.in(root).stream()
                                .map(part -> new Part(part.sheet().withNotes(notes), part.places()))
                                .toList())
                        .orElseGet(
                                () -> List.of(new Part(SheetFile.ofText(text, bytes, encoding), new CsvSpans(text)))));
    }

    /** The file that a table came from, as it is now. */
    public static TableFile of(DataTables.Source source) {
        return read(FileNames.path(source.file()), encodingOf(source));
    }

    public static Optional<Charset> encodingOf(DataTables.Source source) {
        return Optional.of(source.encoding()).filter(name -> !name.isEmpty()).map(TextFile::charsetNamed);
    }

    public Path path() {
        return path;
    }

    public List<Sheet> sheets() {
        return parts.stream().map(Part::sheet).toList();
    }

    public boolean isWorkbook() {
        return text.isEmpty();
    }

    /** What a table that was read from one of the sheets remembers. A pipe cannot be read again, so nothing is remembered of one. */
    public DataTables.Source source(Sheet sheet, String cells, Value.DataTable imported) {
        return Files.isRegularFile(path)
                ? new DataTables.Source(
                        path.toAbsolutePath().normalize().toString(),
                        sheet.name(),
                        cells.strip(),
                        sheet.isTurned(),
                        encoding.map(Charset::name).orElse(""),
                        imported)
                : DataTables.Source.NONE;
    }

    List<Part> parts() {
        return parts;
    }

    String text() {
        return text;
    }

    /** The same file with other text, in the same encoding and with the same byte-order mark. */
    TableFile withText(String changed) {
        Charset charset = encoding.orElseGet(() -> TextFile.encoding(bytes));
        byte[] before = text.getBytes(charset);
        int mark = bytes.length - before.length;
        if (mark < 0 || !Arrays.equals(bytes, mark, bytes.length, before, 0, before.length)) {
            throw new BadInputException(
                    "its text would not come back byte for byte in " + charset.name() + "; save it as UTF-8 first");
        }
        if (!charset.newEncoder().canEncode(changed)) {
            throw new BadInputException(
                    "the new text has letters that " + charset.name() + " cannot hold; save the file as UTF-8 first");
        }
        byte[] after = changed.getBytes(charset);
        return of(
                path,
                ByteBuffer.allocate(mark + after.length)
                        .put(bytes, 0, mark)
                        .put(after)
                        .array(),
                Optional.of(charset));
    }

    public byte[] bytes() {
        return bytes.clone();
    }
}
