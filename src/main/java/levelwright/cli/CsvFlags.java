package levelwright.cli;

import levelwright.files.TableCsv;
import picocli.CommandLine.Option;

/** The two choices that decide whether Excel reads a CSV file well. */
final class CsvFlags {
    @Option(names = "--bom", description = "Starts CSV with a byte-order mark, for Excel.")
    private boolean byteOrderMark;

    @Option(names = "--semicolons", description = "Writes CSV with semicolons and decimal commas.")
    private boolean semicolons;

    TableCsv csv() {
        return TableCsv.file(semicolons, byteOrderMark);
    }
}
