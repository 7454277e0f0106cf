package levelwright.ui.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Supplier;
import levelwright.files.SafeFile;
import levelwright.files.TableCsv;
import levelwright.model.BadInputException;
import levelwright.model.Table;

/** Writes a document's results to files. */
public final class Exporting {
    private static final FilePicker.Kind CSV = new FilePicker.Kind("CSV tables", List.of("csv"));

    private final Workspace workspace;
    private final Places places;
    private final Prompts prompts;
    private final Memory memory;

    public Exporting(Workspace workspace, Places places, Prompts prompts, Memory memory) {
        this.workspace = workspace;
        this.places = places;
        this.prompts = prompts;
        this.memory = memory;
    }

    public void csv(String name, Table table, TableCsv options) {
        memory.useCsv(options);
        write("Export the table", CSV, name, () -> options.text(table).getBytes(UTF_8));
    }

    private void write(String title, FilePicker.Kind kind, String name, Supplier<byte[]> content) {
        places.toWrite(title, kind, name)
                .ifPresent(file -> prompts.attempt("Nothing was exported", () -> {
                    if (workspace.holding(file).isPresent()) {
                        throw new BadInputException(
                                file + " is an open preset, which would be lost; choose another name");
                    }
                    SafeFile.write(file, content.get());
                    prompts.report("Exported " + file);
                }));
    }
}
