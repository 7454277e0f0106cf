package levelwright.ui.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.files.importing.TablePresets;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.prompt.Prompts;

/** Keeps the files that a tab is compared with up to date. */
public record ComparedFiles(PresetLibrary library, Prompts prompts) {
    private static final String OUT_OF_DATE = " (out of date)";

    /** A preset, a workbook or a data file. */
    public Preset read(Path file) {
        return TablePresets.isTable(file)
                ? TablePresets.open(library, file, note -> {})
                : library.reader().read(file).requireComplete(file.toString());
    }

    public List<LinkedFiles.Link> links(Document document) {
        List<LinkedFiles.Link> links = new ArrayList<>();
        for (Baseline other : document.viewModel().sideBySide().others()) {
            Preset last = other.preset();
            other.file()
                    .ifPresent(file -> links.add(new LinkedFiles.Link("compared " + file, file, () -> {
                        Preset now = readAgain(file, last);
                        return Optional.of(() -> {
                            other.update(now);
                            document.viewModel().changed();
                        });
                    })));
        }
        return links;
    }

    /** If the file cannot be read any more, its last preset stays, under a name that says so. */
    Preset readAgain(Path file, Preset last) {
        try {
            return read(file);
        } catch (BadInputException e) {
            prompts.warn("The comparison shows " + file.getFileName() + " as it was last read. "
                    + e.reason().lines().findFirst().orElse(""));
            return last.withName(last.name().replace(OUT_OF_DATE, "") + OUT_OF_DATE, last.description());
        }
    }
}
