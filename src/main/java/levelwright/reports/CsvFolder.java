package levelwright.reports;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.FileFailure;
import levelwright.core.io.FileNames;
import levelwright.files.FileReplacer;
import levelwright.files.TableCsv;
import levelwright.preset.io.PresetReader;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;

/** Every view as a CSV file named for its id. */
public final class CsvFolder {
    private CsvFolder() {}

    /** A view whose id Windows keeps for a device gets a number: {@code con} is written to {@code con_2.csv}. A sign that no file name may hold becomes an underscore. */
    public static List<Path> files(Settings settings, Path folder) {
        List<String> ids = settings.views().stream().map(view -> view.id()).toList();
        Set<String> taken = ids.stream().map(Names::fold).collect(Collectors.toCollection(HashSet::new));
        return ids.stream()
                .map(id -> {
                    String legal = id.replaceAll("[\\p{Cntrl}\\\\/:*?\"<>|]", "_");
                    return !legal.equals(id) || id.matches("(?i)con|prn|aux|nul|(com|lpt)\\d")
                            ? Names.unused(legal, "_", taken)
                            : id;
                })
                .map(name -> folder.resolve(FileNames.path(name + ".csv")))
                .toList();
    }

    public static void write(Evaluator evaluator, Path folder, TableCsv csv, FileReplacer replacer) {
        evaluator.views().forEach(view -> evaluator.table(view).requireValid());
        try {
            if (Files.isRegularFile(folder)) {
                throw new IOException("it is a file, where a folder is needed");
            }
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw FileFailure.writing(folder, e);
        }
        List<Path> files = files(evaluator.settings(), folder);
        files.forEach(file -> PresetReader.checkReplaceable(file, false));
        for (int i = 0; i < files.size(); i++) {
            try {
                replacer.write(
                        files.get(i), csv.text(evaluator.table(evaluator.views().get(i))));
            } catch (BadInputException e) {
                throw i == 0 ? e : e.at("After writing " + i + " of the " + files.size() + " files");
            }
        }
    }
}
