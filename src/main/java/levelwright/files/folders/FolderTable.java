package levelwright.files.folders;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    /** A Unity script that was not found is named by the start of its guid. */
    public boolean lacksScript() {
        return name.matches("script_\\p{XDigit}{8}.*");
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

    /** For each file, its name without the extension. Namesakes get as many of their folders as tell them apart, or else their extensions too. */
    List<String> keys() {
        Map<Path, String> keys = new HashMap<>();
        Map<String, List<Path>> byName =
                files.stream().collect(Collectors.groupingBy(file -> Names.fold(FileNames.stem(file))));
        for (List<Path> namesakes : byName.values()) {
            List<String> own = shortestDistinct(namesakes);
            IntStream.range(0, own.size()).forEach(index -> keys.put(namesakes.get(index), own.get(index)));
        }
        return files.stream().map(file -> requireNonNull(keys.get(file))).toList();
    }

    private static List<String> shortestDistinct(List<Path> namesakes) {
        if (namesakes.size() == 1) {
            return List.of(FileNames.stem(namesakes.get(0)));
        }
        Path folder = commonFolder(namesakes);
        List<List<String>> paths = namesakes.stream()
                .map(file -> List.of(FolderListing.relative(folder, file.resolveSibling(FileNames.stem(file)))
                        .split("/")))
                .toList();
        int deepest = paths.stream().mapToInt(List::size).max().orElseThrow();
        for (int depth = 2; depth <= deepest; depth++) {
            List<String> keys = new ArrayList<>();
            for (List<String> path : paths) {
                keys.add(String.join("/", path.subList(Math.max(0, path.size() - depth), path.size())));
            }
            if (Names.foldAll(keys).size() == keys.size()) {
                return keys;
            }
        }
        Set<String> taken = new HashSet<>();
        return namesakes.stream()
                .map(file -> Names.unused(FolderListing.relative(folder, file), taken))
                .toList();
    }
}
