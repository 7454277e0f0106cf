package levelwright.cli.options;

import java.nio.file.Path;
import java.util.List;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that decides between the designer's value and their file's, where both changed one. */
public class ConflictOption {
    @Option(
            names = "--conflicts",
            paramLabel = "mine|file",
            description = "Whose value stays where you and your data file, workbook or project both changed one.")
    private @Nullable String side;

    public boolean isGiven() {
        return side != null;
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
