package levelwright.reports;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import levelwright.files.FileFailure;
import levelwright.files.PresetReader;
import levelwright.files.SafeFile;
import levelwright.files.TableCsv;
import levelwright.model.BadInputException;
import levelwright.model.Results;
import levelwright.model.Settings;

/** Every view as a CSV file named for its id. */
public final class CsvFolder {
    private CsvFolder() {}

    public static List<Path> files(Settings settings, Path folder) {
        return settings.views().stream()
                .map(view -> folder.resolve(view.id() + ".csv"))
                .toList();
    }

    public static void write(Results results, Path folder, TableCsv csv) {
        results.views().forEach(view -> results.table(view).sound());
        try {
            if (Files.isRegularFile(folder)) {
                throw new IOException("it is a file, where a folder is needed");
            }
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw FileFailure.writing(folder, e);
        }
        List<Path> files = files(results.settings(), folder);
        files.forEach(file -> PresetReader.checkReplaceable(file, false));
        for (int i = 0; i < files.size(); i++) {
            try {
                SafeFile.write(
                        files.get(i), csv.text(results.table(results.views().get(i))));
            } catch (BadInputException e) {
                throw i == 0 ? e : e.at("After writing " + i + " of the " + files.size() + " files");
            }
        }
    }
}
