package levelwright.files.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.io.FileFailure;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.WorkbookSheets;
import levelwright.parameter.Value;
import levelwright.ruleset.capability.DataTables;
import levelwright.table.Content;

/** A file of any kind that holds tables, as sheets. This is the one way in for lists, data tables and overlays. */
public final class TableFile {
    private static final List<DataFormat> FORMATS =
            List.of(new UnityFormat(), new GodotFormat(), new JsonFormat(), new YamlFormat(), new PlainListFormat());
    private static final DataFormat CSV = new CsvFormat();

    private static final Pattern SQL = Pattern.compile(
            "(?im)^\\s*+(?:(?:INSERT|REPLACE)\\s++(?:\\w++\\s++){0,2}?INTO|(?:CREATE|DROP)\\s++TABLE)\\s++(?:IF\\b|[`\"\\[\\w.\\]]++\\s*+(?:\\(|VALUES|;|$))");
    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*$");
    /** The first four bytes of a zip archive or an old Excel file, in hexadecimal. */
    private static final Pattern WORKBOOK = Pattern.compile("504b0[0-7]..|d0cf11..");

    private static final int SNIFFED = 20_000;

    /** Finds a sheet's cell in the file's text, by the row's number and the column's index. */
    interface Places {
        Optional<Span> of(int row, int column);
    }

    record Part(Sheet sheet, Places places) {}

    /** New text for one value. */
    public record Edit(Span span, String text) {}

    private final Path path;
    private final Optional<Charset> encoding;
    private final byte[] bytes;
    private final String text;
    private final DataFormat format;
    private final List<Part> parts;

    private TableFile(
            Path path, Optional<Charset> encoding, byte[] bytes, String text, DataFormat format, List<Part> parts) {
        this.path = path;
        this.encoding = encoding;
        this.bytes = bytes;
        this.text = text;
        this.format = format;
        this.parts = parts;
    }

    /** Of the text files that can be read and written back, for file dialogs. */
    public static List<String> extensions() {
        return Stream.concat(Stream.of(CSV), FORMATS.stream())
                .flatMap(format -> format.extensions().stream())
                .toList();
    }

    /** What a file is goes by its content, not its name. A workbook declares its own encoding. */
    public static TableFile read(Path file, Optional<Charset> encoding) {
        if (isText(file)) {
            return TextFile.read(file, bytes -> of(file, bytes, encoding));
        }
        List<Part> sheets = BadInputException.withPlace(file.toString(), () -> WorkbookSheets.read(file)).stream()
                .map(sheet -> new Part(sheet, (row, column) -> Optional.empty()))
                .toList();
        return new TableFile(file, Optional.empty(), new byte[0], "", CSV, sheets);
    }

    public static TableFile pasted(String text) {
        if (text.isBlank()) {
            throw new BadInputException("the clipboard holds no rows; copy them in your spreadsheet first");
        }
        return of(Path.of(""), text.getBytes(UTF_8), Optional.of(UTF_8));
    }

    /** Whether it is a text that cannot be read until its encoding is named. */
    public static boolean needsEncoding(Path file) {
        return isText(file) && TextFile.needsEncoding(TextFile.bytes(file));
    }

    /** Whether it is neither a zip archive nor an old Excel file. A pipe can be read only once, so it is not looked into. */
    private static boolean isText(Path file) {
        if (!Files.isRegularFile(file)) {
            return true;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return !WORKBOOK.matcher(HexFormat.of().formatHex(in.readNBytes(4))).matches();
        } catch (IOException e) {
            throw FileFailure.reading(file, e);
        }
    }

    public static TableFile of(Path file, byte[] bytes, Optional<Charset> encoding) {
        String text = decode(file, bytes, encoding);
        // Text copied from a chat may stand between lines of backticks. Spaces take their place, so that no value
        // moves.
        String bare = text.stripLeading().startsWith("```")
                ? FENCE.matcher(text)
                        .replaceAll(fence -> " ".repeat(fence.group().length()))
                : text;
        DataFormat format = text.isBlank() ? CSV : formatOf(file, bare);
        List<String> notes = encoding.isPresent()
                ? List.of()
                : TextFile.encodingWarning(bytes).stream().toList();
        List<Part> parts = format.parse(bare, file, new GameProjects()).stream()
                .map(part -> new Part(part.sheet().withNotes(notes), part.places()))
                .toList();
        return new TableFile(file, encoding, bytes, text, format, parts);
    }

    private static String decode(Path file, byte[] bytes, Optional<Charset> encoding) {
        try {
            return TextFile.decode(bytes, encoding);
        } catch (BadInputException e) {
            String advice = byExtension(file).map(DataFormat::adviceIfBinary).orElse("");
            throw advice.isEmpty() || encoding.isPresent() || TextFile.needsEncoding(bytes)
                    ? e
                    : new BadInputException(advice, e);
        }
    }

    private static Optional<DataFormat> byExtension(Path file) {
        return FORMATS.stream()
                .filter(format -> format.extensions().stream().anyMatch(extension -> FileNames.endsIn(file, extension)))
                .findFirst();
    }

    /** The file's extension says what the text is. Where it does not, as .txt and .csv do not, the text does. */
    private static DataFormat formatOf(Path file, String text) {
        if (text.startsWith("version https://git-lfs")) {
            throw new BadInputException(
                    "this is only Git LFS's placeholder for the file; download it with `git lfs pull`, and import it again");
        }
        Optional<DataFormat> named = byExtension(file);
        if (named.isPresent()) {
            return named.get();
        }
        if (FileNames.endsIn(file, "sql")
                || SQL.matcher(text).region(0, Math.min(SNIFFED, text.length())).find()) {
            throw new BadInputException(
                    "this is SQL, which Levelwright does not read; export the table as CSV from your database tool, such as HeidiSQL or DBeaver, and import that");
        }
        return FORMATS.stream()
                .filter(format -> format.recognises(text))
                .findFirst()
                .orElse(CSV);
    }

    public static Optional<Charset> encodingOf(DataTables.Source source) {
        return Optional.of(source.encoding()).filter(name -> !name.isEmpty()).map(TextFile::charsetNamed);
    }

    public Path path() {
        return path;
    }

    /** The file's name without its extension. */
    public String name() {
        return path.toString().isEmpty() ? "pasted" : FileNames.stem(path);
    }

    /** Those that hold anything, hidden ones too. */
    public List<Sheet> sheets() {
        return parts.stream().map(Part::sheet).toList();
    }

    public boolean isWorkbook() {
        return text.isEmpty();
    }

    /** The link to one of the sheets, which remembers no values yet. A pipe cannot be read again, so it gets none. */
    public DataTables.Source source(Sheet sheet, String cells) {
        if (!Files.isRegularFile(path)) {
            return DataTables.Source.NONE;
        }
        String file = path.toAbsolutePath().normalize().toString();
        String charset = encoding.map(Charset::name).orElse("");
        Value.DataTable none = Value.DataTable.EMPTY;
        return new DataTables.Source(file, sheet.name(), cells.strip(), sheet.isTransposed(), charset, none, none);
    }

    /** Where a sheet's cell stands, by the row's number and the column's index. Empty if the file has no such field. */
    public Optional<Span> span(int sheet, int row, int column) {
        return parts.get(sheet).places().of(row, column);
    }

    public String textAt(Span span) {
        return span.in(text);
    }

    /** Gives the text for a new value of one of the sheets. */
    public BiFunction<Content, ValueStyle, String> writer(Sheet sheet) {
        return format.writer(text, sheet)::write;
    }

    /** The same file with other values, in the same encoding and with the same byte-order mark. */
    public TableFile with(List<Edit> edits) {
        return withText(Span.edited(text, edits));
    }

    private TableFile withText(String changed) {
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
        ByteBuffer whole =
                ByteBuffer.allocate(mark + after.length).put(bytes, 0, mark).put(after);
        return of(path, whole.array(), Optional.of(charset));
    }

    public byte[] bytes() {
        return bytes.clone();
    }
}
