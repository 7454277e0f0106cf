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
 * A table as it was fetched from a file or the clipboard.
 *
 * @param name the file's name without its ending
 * @param sheets empty if the text cannot be read until its encoding is chosen
 * @param textFile present if it is a text file, which can be read again in another encoding
 */
record TableSource(String name, List<Sheet> sheets, Optional<Path> textFile) {
    static TableSource of(Path file) {
        boolean text = SheetFile.isText(file);
        return new TableSource(
                String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""),
                text && TextFile.needsEncoding(TextFile.bytes(file)) ? List.of() : SheetFile.read(file),
                Optional.of(file).filter(path -> text));
    }

    static TableSource pasted(String text) {
        Sheet sheet = DelimitedText.read(text);
        if (sheet.lines().isEmpty()) {
            throw new BadInputException("the clipboard holds no rows; copy them in your spreadsheet first");
        }
        return new TableSource("pasted", List.of(sheet), Optional.empty());
    }
}
