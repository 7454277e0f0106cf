package levelwright.ui.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.io.TextFile;
import levelwright.files.data.TableFile;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.SheetFile;

/**
 * A table as it was fetched from a file, or else from the clipboard.
 *
 * @param read the file's content; empty for the clipboard, or if the text cannot be read until its encoding is chosen
 * @param text it is no workbook, and so can be read again in another encoding
 */
record TableSource(Optional<Path> file, Optional<TableFile> read, List<Sheet> sheets, boolean text) {
    static TableSource of(Path file) {
        return SheetFile.isText(file) && TextFile.needsEncoding(TextFile.bytes(file))
                ? new TableSource(Optional.of(file), Optional.empty(), List.of(), true)
                : of(file, Optional.empty());
    }

    static TableSource of(Path file, Optional<Charset> encoding) {
        TableFile read = TableFile.read(file, encoding);
        return new TableSource(Optional.of(file), Optional.of(read), read.sheets(), !read.isWorkbook());
    }

    static TableSource pasted(String text) {
        if (text.isBlank()) {
            throw new BadInputException("the clipboard holds no rows; copy them in your spreadsheet first");
        }
        return new TableSource(
                Optional.empty(),
                Optional.empty(),
                TableFile.of(Path.of("pasted"), text.getBytes(UTF_8), Optional.of(UTF_8))
                        .sheets(),
                true);
    }

    /** The file's name without its ending. */
    String name() {
        return file.map(path -> String.valueOf(path.getFileName()).replaceFirst("\\.[^.]*$", ""))
                .orElse("pasted");
    }
}
