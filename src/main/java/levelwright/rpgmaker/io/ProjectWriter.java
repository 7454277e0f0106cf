package levelwright.rpgmaker.io;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import levelwright.core.io.TextFile;
import levelwright.files.data.DataText;
import levelwright.table.Content;

/** Puts new values into a project's files. Every other byte stays. */
public final class ProjectWriter {
    private ProjectWriter() {}

    /** The new contents of the files that change, by their paths in the project. {@code copy} is of the project as it is now. */
    public static Map<Path, byte[]> changedFiles(ProjectFolder project, ProjectCopy copy, Map<Place, Content> values) {
        Map<String, Map<String, Content>> byFile = new TreeMap<>();
        values.forEach((place, value) -> {
            Place onDisk = copy.onDisk(place);
            byFile.computeIfAbsent(onDisk.file(), file -> new HashMap<>()).put(onDisk.pointer(), value);
        });
        Map<Path, byte[]> files = new LinkedHashMap<>();
        byFile.forEach((name, byPointer) -> {
            Path file = project.file(name);
            files.put(file, TextFile.read(file, bytes -> DataText.withJsonValues(file, bytes, byPointer)));
        });
        return files;
    }
}
