package levelwright.files.folders;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import levelwright.core.Names;
import levelwright.core.io.FileNames;
import levelwright.core.io.FolderListing;

/**
 * One table in a folder, before it is read.
 *
 * @param name its script or type, or else the name of its file, its list or its subfolder
 * @param list the list that it is in each of its files; empty where each file is one record
 * @param amounts the fields that hold numbers worth balancing
 * @param nested how many items each list inside its records has in all
 * @param values how many values its files hold
 */
public record FolderTable(
        String name,
        List<Path> files,
        String list,
        int rows,
        List<String> amounts,
        Map<String, Integer> nested,
        long values) {
    /** It is an ordinary file that holds a table, and is read as one. */
    public boolean isOneFile() {
        return !list.isEmpty() && files.size() == 1;
    }

    /** Its one file, or else the innermost folder that holds all its files. */
    public Path place() {
        return isOneFile() ? files.get(0) : commonFolder(files);
    }

    static Path commonFolder(List<Path> files) {
        Path folder = requireNonNull(files.get(0).getParent());
        for (Path file : files) {
            while (!file.startsWith(folder)) {
                folder = requireNonNull(folder.getParent());
            }
        }
        return folder;
    }

    /** For each file, its name without the extension. Namesakes get their subfolders, and then their extensions too. */
    List<String> keys() {
        Map<Path, String> keys = new HashMap<>();
        Map<String, List<Path>> byName =
                files.stream().collect(Collectors.groupingBy(file -> Names.fold(FileNames.stem(file))));
        for (List<Path> namesakes : byName.values()) {
            Path folder = commonFolder(namesakes);
            Function<Path, String> bare =
                    file -> FolderListing.relative(folder, file.resolveSibling(FileNames.stem(file)));
            boolean differ =
                    Names.foldAll(namesakes.stream().map(bare).toList()).size() == namesakes.size();
            Set<String> taken = new HashSet<>();
            namesakes.forEach(file -> keys.put(
                    file, Names.unused(differ ? bare.apply(file) : FolderListing.relative(folder, file), taken)));
        }
        return files.stream().map(file -> requireNonNull(keys.get(file))).toList();
    }
}
