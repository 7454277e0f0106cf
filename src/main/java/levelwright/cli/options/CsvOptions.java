package levelwright.cli.options;

import levelwright.files.TableCsv;
import picocli.CommandLine.Option;

/** The two choices that decide whether Excel reads a CSV file well. */
public final class CsvOptions {
    @Option(names = "--bom", description = "Starts CSV with a byte-order mark, for Excel.")
    private boolean byteOrderMark;

    @Option(names = "--semicolons", description = "Writes CSV with semicolons and decimal commas.")
    private boolean semicolons;

    public TableCsv csv() {
        return TableCsv.file(semicolons, byteOrderMark);
    }
}
