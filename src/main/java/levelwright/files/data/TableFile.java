package levelwright.files.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.io.FileFailure;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.files.formats.DataFormat;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Places;
import levelwright.files.formats.Span;
import levelwright.files.formats.ValueStyle;
import levelwright.files.formats.engines.GodotFormat;
import levelwright.files.formats.engines.UnityFormat;
import levelwright.files.formats.text.CastleDbFormat;
import levelwright.files.formats.text.CsvFormat;
import levelwright.files.formats.text.IniFormat;
import levelwright.files.formats.text.Json5Format;
import levelwright.files.formats.text.JsonFormat;
import levelwright.files.formats.text.LuaFormat;
import levelwright.files.formats.text.PlainListFormat;
import levelwright.files.formats.text.TomlFormat;
import levelwright.files.formats.text.UnknownFormats;
import levelwright.files.formats.text.UnrealFormat;
import levelwright.files.formats.text.XmlFormat;
import levelwright.files.formats.text.YamlFormat;
import levelwright.files.sheets.ExtraHeaders;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.WorkbookSheets;
import levelwright.parameter.Value;
import levelwright.ruleset.capability.DataTables;
import levelwright.table.Content;

/** A file of any kind that holds tables, or a folder's files of one kind, as sheets. This is the one way in for lists, data tables and overlays. */
public final class TableFile {
    private static final List<DataFormat> FORMATS = List.of(
            new UnityFormat(),
            new GodotFormat(),
            new UnrealFormat(),
            new TomlFormat(),
            new JsonFormat(),
            new Json5Format(),
            new CastleDbFormat(),
            new XmlFormat(),
            new LuaFormat(),
            new YamlFormat(),
            new PlainListFormat(),
            new IniFormat());
    private static final DataFormat CSV = new CsvFormat();

    /** The first four bytes of a zip archive or an old Excel file, in hexadecimal. */
    private static final Pattern WORKBOOK = Pattern.compile("504b0[0-7]..|d0cf11..");

    /** {@code files} gives, for a row's number, the index of the file that holds it. */
    record Part(Sheet sheet, Places places, IntUnaryOperator files) {
        Part(Sheet sheet, Places places) {
            this(sheet, places, row -> 0);
        }

        /** For a CSV file or a workbook's sheet. */
        static Part underOneHeader(Sheet sheet, Places places) {
            return new Part(
                    ExtraHeaders.removed(sheet),
                    ExtraHeaders.runsAcross(sheet) ? (row, column) -> places.of(column + 1, row - 1) : places);
        }
    }

    /** The texts behind the sheets. */
    public interface Contents {
        List<DataText> texts();

        List<Part> parts();

        /** The same sheets, read from these texts. */
        Contents with(List<DataText> texts);
    }

    private record OneText(DataText text) implements Contents {
        @Override
        public List<DataText> texts() {
            return List.of(text);
        }

        @Override
        public List<Part> parts() {
            List<String> notes = text.notes();
            return text.tables().stream()
                    .map(part -> notes.isEmpty() ? part : new Part(part.sheet().withNotes(notes), part.places()))
                    .toList();
        }

        @Override
        public Contents with(List<DataText> texts) {
            return new OneText(texts.get(0));
        }
    }

    private record Workbook(List<Part> parts) implements Contents {
        @Override
        public List<DataText> texts() {
            return List.of();
        }

        @Override
        public Contents with(List<DataText> texts) {
            return this;
        }
    }

    /** Where one value stands. */
    public record Place(DataText file, Span span) {
        public String text() {
            return file.at(span);
        }
    }

    /** New text for one value. */
    public record Edit(Place place, String text) {}

    /** One file, before and after its values were changed. */
    public record Changed(DataText before, DataText after) {}

    private final Path path;
    private final Optional<Charset> encoding;
    private final Contents contents;
    private final List<DataText> texts;
    private final List<Part> parts;

    public TableFile(Path path, Optional<Charset> encoding, Contents contents) {
        this.path = path;
        this.encoding = encoding;
        this.contents = contents;
        texts = contents.texts();
        parts = contents.parts();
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
                .map(sheet -> Part.underOneHeader(sheet, (row, column) -> Optional.empty()))
                .toList();
        return new TableFile(file, Optional.empty(), new Workbook(sheets));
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
        return new TableFile(file, encoding, new OneText(new DataText(file, bytes, encoding, new GameProjects())));
    }

    static String decode(Path file, byte[] bytes, Optional<Charset> encoding) {
        try {
            return TextFile.decode(bytes, encoding);
        } catch (BadInputException e) {
            String advice = UnknownFormats.adviceForBinary(file).orElse("");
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
    static DataFormat formatOf(Path file, String text) {
        if (text.isBlank()) {
            return CSV;
        }
        if (text.startsWith("version https://git-lfs")) {
            throw new BadInputException(
                    "this is only Git LFS's placeholder for the file; download it with `git lfs pull`, and import it again");
        }
        Optional<DataFormat> named = byExtension(file);
        if (named.isPresent()) {
            return named.get();
        }
        UnknownFormats.refuseSql(file, text);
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

    /** The file's name without its extension, or the kind of a folder's files. */
    public String name() {
        if (isFolder()) {
            return parts.get(0).sheet().name();
        }

        return path.toString().isEmpty() ? "pasted" : FileNames.stem(path);
    }

    /** Those that hold anything, hidden ones too. */
    public List<Sheet> sheets() {
        return parts.stream().map(Part::sheet).toList();
    }

    public boolean isWorkbook() {
        return texts.isEmpty();
    }

    /** Notes on the files of a folder that were left out, since they cannot be read. */
    public List<String> unreadable() {
        return contents instanceof FolderFile.Joined folder ? folder.notes() : List.of();
    }

    public boolean isFolder() {
        return contents instanceof FolderFile.Joined;
    }

    /** The link to one of the sheets, which remembers no values yet. A pipe cannot be read again, so it gets none. */
    public DataTables.Source source(Sheet sheet, String cells) {
        if (!isFolder() && !Files.isRegularFile(path)) {
            return DataTables.Source.NONE;
        }
        String file = path.toAbsolutePath().normalize().toString();
        String charset = encoding.map(Charset::name).orElse("");
        Value.DataTable none = Value.DataTable.EMPTY;
        return new DataTables.Source(file, sheet.name(), cells.strip(), sheet.isTransposed(), charset, none, none);
    }

    /** Where a sheet's cell stands, by the row's number and the column's index. Empty if the file has no such field. */
    public Optional<Place> place(int sheet, int row, int column) {
        Part part = parts.get(sheet);
        return part.places()
                .of(row, column)
                .map(span -> new Place(texts.get(part.files().applyAsInt(row)), span));
    }

    /** Gives the text for a new value of one of the sheets, in one of the files. */
    public BiFunction<Content, ValueStyle, String> writer(Sheet sheet, DataText file) {
        return file.writer(sheet)::write;
    }

    /** The same files with other values. */
    public TableFile with(List<Edit> edits) {
        Map<DataText, List<Edit>> byFile = edits.stream()
                .collect(Collectors.groupingBy(edit -> edit.place().file()));
        List<DataText> changed = new ArrayList<>();
        for (DataText text : texts) {
            List<Edit> own = byFile.getOrDefault(text, List.of());
            Supplier<DataText> edited = () -> own.isEmpty() ? text : text.with(own);
            changed.add(
                    isFolder()
                            ? BadInputException.withPlace(
                                    String.valueOf(text.path().getFileName()), edited)
                            : edited.get());
        }
        return new TableFile(path, encoding, contents.with(changed));
    }

    /** The files that differ from those of the original, from which this was made by {@link #with}. */
    public List<Changed> changedFrom(TableFile original) {
        return IntStream.range(0, texts.size())
                .filter(index -> !texts.get(index).equals(original.texts.get(index)))
                .mapToObj(index -> new Changed(original.texts.get(index), texts.get(index)))
                .toList();
    }

    /** Of a single text file. */
    public byte[] bytes() {
        return texts.get(0).bytes();
    }
}
