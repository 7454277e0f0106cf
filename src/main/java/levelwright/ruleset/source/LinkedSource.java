package levelwright.ruleset.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import levelwright.core.Merge;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;

/** A preset of this ruleset is made from the designer's own file or project. It holds a copy, and can take up a later version. */
public interface LinkedSource extends Capability {
    /**
     * Settings that hold a later version of the file.
     *
     * @param cells what a range of cells, as a check names it, is called now
     * @param setting the same for a setting's name
     * @param reference the same for a reference in one of the designer's formulas, such as {@code Levelling!$B$19}
     * @param conflicts the cells that the designer and the file both changed
     * @param notes what could not be kept, as sentences
     */
    record Reloaded(
            Values values,
            UnaryOperator<String> cells,
            UnaryOperator<String> setting,
            Function<String, Moved> reference,
            List<String> conflicts,
            List<String> notes) {}

    /** A reference as it is written now. The warning is empty if it reads what it read before. */
    record Moved(String text, String warning) {}

    /** What messages call it, such as "workbook". */
    String noun();

    /** The copy that a preset would hold of what is at this path now. */
    byte[] read(Path path, ProgressMonitor monitor);

    Values open(Values defaults, Path path, byte[] bytes, ProgressMonitor monitor);

    /** Where it was when it was opened. */
    Optional<Path> path(Values values);

    boolean contains(Values values, byte[] bytes);

    Reloaded reload(Values values, Path path, byte[] bytes, Merge onConflict, ProgressMonitor monitor);
}
