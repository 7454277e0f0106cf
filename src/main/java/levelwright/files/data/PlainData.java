package levelwright.files.data;

import java.nio.file.Path;
import levelwright.core.BadInputException;
import levelwright.core.io.FileNames;
import levelwright.files.TableCsv;
import levelwright.files.TableJson;
import levelwright.files.formats.text.CsvFormat;
import levelwright.table.Content;
import levelwright.table.Position;
import levelwright.table.Table;

/** A table as a new file that a game can load. */
public final class PlainData {
    private PlainData() {}

    /** JSON or CSV, by the file's ending. A cell that could not be computed is refused, since the game would get a blank. */
    public static String text(Table table, Path file) {
        for (int row = 0; row < table.rows().size(); row++) {
            for (int column = 0; column < table.columns().size(); column++) {
                if (table.cell(row, column).content() instanceof Content.Empty empty && empty.error()) {
                    throw new BadInputException(
                            table.title(new Position(row, column)) + " cannot be computed; mend its formula first");
                }
            }
        }
        if (FileNames.endsIn(file, "json")) {
            return TableJson.records(table);
        }
        if (FileNames.endsIn(file, "csv")) {
            return TableCsv.STANDARD.text(table, CsvFormat::guarded);
        }
        throw new BadInputException(
                file + ": a new data file is JSON or CSV; give it a name that ends in .json or .csv");
    }
}
