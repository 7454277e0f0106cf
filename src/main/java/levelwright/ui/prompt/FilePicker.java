package levelwright.ui.prompt;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The system's file dialogs. */
public interface FilePicker {
    /** A kind of file. The first extension is the one that a new file gets. */
    record Kind(String label, List<String> extensions) {
        public static final Kind OPENABLE = new Kind(
                "Presets, workbooks, projects and data files",
                List.of("json", "xlsx", "xlsm", "xls", "csv", "tsv", "yaml", "yml", "rpgproject", "rmmzproject"));
        public static final Kind PRESET = new Kind("Levelwright presets", List.of("json"));
    }

    Optional<Path> open(String title, Kind kind, Optional<Path> folder);

    Optional<Path> folder(String title, Optional<Path> start);

    /** The dialog itself asks before it picks a file that exists. */
    Optional<Path> save(String title, Kind kind, Optional<Path> folder, String suggestedName);
}
