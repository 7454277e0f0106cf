package levelwright.files.importing;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.FileNames;
import levelwright.files.data.TableFile;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.PresetReader;

/** Opens a data file where a preset is asked for. It becomes a preset that holds only its table, linked to the file. */
public final class TablePresets {
    private TablePresets() {}

    /** Whether it can be opened as a table with no question asked. A preset that lacks its ruleset must be refused instead. */
    public static boolean isTable(Path file) {
        return isTable(file, true);
    }

    /** Whether it is worth showing in the Import dialog. */
    public static boolean mayBeTable(Path file) {
        return isTable(file, false);
    }

    /** SQL counts, since reading it says what to do with it. */
    private static boolean isTable(Path file, boolean beyondDoubt) {
        if (FileNames.endsIn(file, "json")) {
            return PresetReader.isOtherJson(file, beyondDoubt);
        }
        boolean named = TableFile.extensions().stream().anyMatch(extension -> FileNames.endsIn(file, extension));
        return (named || FileNames.endsIn(file, "sql")) && PresetReader.isOtherFile(file);
    }

    /** The table as the import would guess it. {@code warn} is told what was guessed or left out. */
    public static Preset open(PresetLibrary library, Path path, Consumer<String> warn) {
        try {
            TableFile file = TableFile.read(path, Optional.empty());
            Destination table = new TableImport(file, file.sheets(), "").asData(library.blank(), true);
            ImportPlan plan = table.plan(table.suggestedName());
            plan.notes().forEach(note -> warn.accept(note.text()));
            if (!table.sheet().isGathered()
                    && file.sheets().stream()
                                    .filter(sheet -> !sheet.isGathered())
                                    .count()
                            > 1) {
                warn.accept("Only the list " + Names.quote(table.sheet().name())
                        + " was read. Import the file to choose another");
            }
            return plan.result();
        } catch (BadInputException e) {
            String cause = e.reason().replace(path + ": ", "");
            throw new BadInputException(
                    path + ": this is not a Levelwright preset: it names no `ruleset`. Nor can it be read as a table: "
                            + cause);
        }
    }
}
