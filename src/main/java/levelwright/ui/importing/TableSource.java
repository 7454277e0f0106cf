package levelwright.ui.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.io.TextFile;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.SheetFile;

/**
 * A table as it was fetched from a file, or else from the clipboard.
 *
 * @param sheets empty if the text cannot be read until its encoding is chosen
 * @param text it is no workbook, and so can be read again in another encoding
 */
record TableSource(Optional<Path> file, List<Sheet> sheets, boolean text) {
    static TableSource of(Path file) {
        boolean text = SheetFile.isText(file);
        return new TableSource(
                Optional.of(file),
                text && TextFile.needsEncoding(TextFile.bytes(file)) ? List.of() : SheetFile.read(file),
                text);
    }

    static TableSource pasted(String text) {
        Sheet sheet = DelimitedText.read(text);
        if (sheet.lines().isEmpty()) {
            throw new BadInputException("the clipboard holds no rows; copy them in your spreadsheet first");
        }
        return new TableSource(Optional.empty(), List.of(sheet), true);
    }

    /** The file's name without its ending. */
    String name() {
        return file.map(path -> String.valueOf(path.getFileName()).replaceFirst("\\.[^.]*$", ""))
                .orElse("pasted");
    }
}
