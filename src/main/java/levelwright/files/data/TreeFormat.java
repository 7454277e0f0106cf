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
        DataTree tree = tree(text, file, projects);
        if (!tree.kind().isEmpty()) {
            String name = file.toString().isEmpty() ? "pasted" : FileNames.stem(file);
            return List.of(FlatSheet.of(
                    tree.kind(), List.of(new FlatSheet.Entry("key", name, tree.root())), false, tree.notes()));
        }
        return ListFinder.in(tree.root()).stream()
                .map(part -> new TableFile.Part(part.sheet().withNotes(tree.notes()), part.places()))
                .toList();
    }
}
