package levelwright.cli.options;

import java.nio.file.Path;
import java.util.List;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code export} for a data file or a workbook that has changed since it was read. */
public final class MergeOptions {
    @Option(
            names = "--conflicts",
            paramLabel = "mine|file",
            description = "Whose value stays where you and your data file or workbook both changed one.")
    private @Nullable String side;

    @Option(
            names = "--overwrite",
            description = "Writes all your values, and so undoes whatever has changed in the file since it was read.")
    private boolean overwrite;

    public boolean anyGiven() {
        return side != null || overwrite;
    }

    public boolean overwrites() {
        if (overwrite && side != null) {
            throw new BadInputException("`--overwrite` leaves no conflicts to decide; give either it or `--conflicts`");
        }
        return overwrite;
    }

    public Merge onConflict() {
        if (side == null) {
            return Merge.CONFLICT;
        }
        return Names.indexOf("choice", side, List.of("mine", "file")) == 0 ? Merge.MINE : Merge.THEIRS;
    }

    /** Refuses if there are conflicts that no option decides. */
    public void checkDecided(Path file, List<String> conflicts) {
        if (!conflicts.isEmpty() && side == null) {
            throw new BadInputException(file + ": you and the file both changed "
                    + Numbers.count(conflicts.size(), "value", "values") + ". " + Names.brief(conflicts)
                    + ". Nothing was written; give `--conflicts mine` or `--conflicts file`");
        }
    }
}
