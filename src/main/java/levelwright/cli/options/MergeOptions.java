package levelwright.cli.options;

import levelwright.core.BadInputException;
import picocli.CommandLine.Option;

/** The options of {@code export} for a data file or a workbook that has changed since it was read. */
public final class MergeOptions extends ConflictOption {
    @Option(
            names = "--overwrite",
            description = "Writes all your values, and so undoes whatever has changed in the file since it was read.")
    private boolean overwrite;

    public boolean anyGiven() {
        return isGiven() || overwrite;
    }

    public boolean overwrites() {
        if (overwrite && isGiven()) {
            throw new BadInputException("`--overwrite` leaves no conflicts to decide; give either it or `--conflicts`");
        }
        return overwrite;
    }
}
