package levelwright.files.data;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
import levelwright.core.Names;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.files.TableJson;
import levelwright.files.formats.DataFormat;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Places;
import levelwright.files.formats.Span;
import levelwright.files.formats.TreeFormat;
import levelwright.files.formats.text.CsvFormat;
import levelwright.files.sheets.Sheet;
import levelwright.table.Content;

/** One text file as it was read, in which values can be replaced while every other byte stays. */
public final class DataText {
    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*$");

    private final Path path;
    private final Optional<Charset> encoding;
    private final byte[] bytes;
    private final String text;
    private final String bare;
    private final DataFormat format;
    private final GameProjects projects;

    DataText(Path path, byte[] bytes, Optional<Charset> encoding, GameProjects projects) {
        this.path = path;
        this.projects = projects;
        this.encoding = encoding;
        this.bytes = bytes;
        text = TableFile.decode(path, bytes, encoding);
        // Text copied from a chat may stand between lines of backticks. Spaces take their place, so that no value
        // moves.
        bare = text.stripLeading().startsWith("```")
                ? FENCE.matcher(text)
                        .replaceAll(fence -> " ".repeat(fence.group().length()))
                : text;
        format = TableFile.formatOf(path, bare);
    }

    public Path path() {
        return path;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    int size() {
        return bytes.length;
    }

    /** What the designer must be told about its encoding. */
    List<String> notes() {
        return encoding.isPresent()
                ? List.of()
                : TextFile.encodingWarning(bytes).stream().toList();
    }

    List<TableFile.Part> tables() {
        if (format instanceof TreeFormat nested) {
            DataTree tree = nested.tree(bare, path, projects);
            return nested.mayBeRecord()
                    ? new ListFinder(tree).tables(path.toString().isEmpty() ? "pasted" : FileNames.stem(path))
                    : ListFinder.in(tree.root());
        }
        // Only writing back needs the places.
        Lazy<Places> places = new Lazy<>(() -> CsvFormat.places(bare));
        return List.of(TableFile.Part.underOneHeader(
                CsvFormat.sheet(bare, path), (row, column) -> places.get().of(row, column)));
    }

    /** Empty for a format such as CSV, whose file cannot be one record. */
    Optional<DataTree> tree() {
        return format instanceof TreeFormat nested ? Optional.of(nested.tree(bare, path, projects)) : Optional.empty();
    }

    String at(Span span) {
        return span.in(text);
    }

    DataFormat.Writer writer(Sheet sheet) {
        return format.writer(text, sheet);
    }

    /** The bytes of a JSON file with other values at some JSON pointers, such as {@code /6/params/0}. */
    public static byte[] withJsonValues(Path path, byte[] bytes, Map<String, Content> byPointer) {
        DataText file = new DataText(path, bytes, Optional.empty(), new GameProjects());
        DataNode root = file.tree().orElseThrow().root();
        List<Map.Entry<Span, String>> edits = new ArrayList<>();
        byPointer.forEach((pointer, value) -> {
            DataNode.Leaf leaf = root.leafAt(pointer)
                    .orElseThrow(() -> new BadInputException("it has no value at " + Names.quote(pointer)));
            edits.add(Map.entry(
                    leaf.span(), leaf.is(DataNode.Type.STRING) ? TableJson.quoted(value.plain()) : value.plain()));
        });
        return file.edited(edits).bytes;
    }

    DataText with(List<TableFile.Edit> edits) {
        return edited(edits.stream()
                .map(edit -> Map.entry(edit.place().span(), edit.text()))
                .toList());
    }

    /** With other values, in the same encoding and with the same byte-order mark. */
    private DataText edited(List<Map.Entry<Span, String>> edits) {
        String changed = Span.edited(text, edits);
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
        return new DataText(path, whole.array(), Optional.of(charset), projects);
    }
}
