package levelwright.ruleset.source;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.core.Merge;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.table.Table;

/** The source is a game's whole project. Its numbers are data tables of the preset, which the ruleset reads and writes back together. */
public interface SourceProject extends LinkedSource {
    interface ProjectPatch extends Patch<ProjectPatch> {
        /**
         * The new contents of the files that change. They are the project's own if {@code target} is its folder, and otherwise
         * at the same paths under that one. It refuses if another program has changed the project meanwhile.
         */
        Map<Path, byte[]> changedFiles(Path target, ProgressMonitor monitor);

        /** A warning if another folder than the project's holds more than those, as after an earlier export. */
        Optional<String> olderFilesIn(Path target, Set<Path> written);
    }

    /** Whether the folder or file is meant as such a project, even if it then cannot be read. This must be quick. */
    boolean accepts(Path path);

    String title(Values values);

    /** With {@code overwrite}, every value that differs is written, whoever changed it. */
    ProjectPatch patch(Values values, Path project, Merge onConflict, boolean overwrite, ProgressMonitor monitor);

    /** Empty unless the data table of this name is one of the project's. */
    Optional<View.Heading> heading(Values values, String table);

    /** Whether the view is one of those tables. */
    static boolean hasTable(Settings settings, String view) {
        return settings.ruleset()
                .capability(SourceProject.class)
                .flatMap(project -> project.heading(settings.values(), view))
                .isPresent();
    }

    /** One of those tables in the project's own words, with the numbers that the sliders make of it. */
    Table presented(Values values, String name, Table table);
}
