package levelwright.files.data;

import java.nio.file.Path;
import java.util.List;
import levelwright.core.io.FileNames;

/** A format whose values are nested in fields and lists. */
interface TreeFormat extends DataFormat {
    /** The file's path is empty for a paste. Files that are read together share their {@code projects}. */
    DataTree tree(String text, Path file, GameProjects projects);

    @Override
    default List<TableFile.Part> parse(String text, Path file, GameProjects projects) {
        return new ListFinder(tree(text, file, projects))
                .tables(file.toString().isEmpty() ? "pasted" : FileNames.stem(file));
    }
}
