package levelwright.ui.document;

import java.nio.file.Path;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReadResult;
import levelwright.preset.io.PresetReader;
import levelwright.ui.log.EventLog;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.task.OutOfMemory;

/** Adds preset files to the workspace as documents, without asking the designer anything. */
public final class DocumentLoader {
    private final PresetReader reader;
    private final Workspace workspace;
    private final Prompts prompts;

    public DocumentLoader(PresetReader reader, Workspace workspace, Prompts prompts) {
        this.reader = reader;
        this.workspace = workspace;
        this.prompts = prompts;
    }

    /** Opens a file with no question asked, as a start must. Trouble with it is only a warning. */
    public Optional<Document> openWithoutAsking(String name) {
        try {
            Path file = FileNames.path(name);
            return workspace.findByFile(file).or(() -> {
                byte[] bytes = TextFile.bytes(file);
                return Optional.of(add(file, bytes, reader.read(file, bytes)));
            });
        } catch (OutOfMemoryError e) {
            prompts.warn("A preset was not reopened. " + name + ": " + OutOfMemory.REASON);
            return Optional.empty();
        } catch (BadInputException e) {
            prompts.warn("A preset was not reopened. "
                    + e.reason().lines().findFirst().orElse(""));
            return Optional.empty();
        }
    }

    public Document add(Path file, byte[] bytes, PresetReadResult result) {
        Preset preset = result.requireComplete(file.toString());
        EventLog.LOGGER.info("Opened " + file);
        if (result.hasComments()) {
            prompts.warn(commentsWarning(file));
        }
        return workspace.add(preset, SavedState.in(file, bytes, preset));
    }

    public static String commentsWarning(Path file) {
        return Names.quote(String.valueOf(file.getFileName()))
                + " has comments, which saving will not keep. Notes belong in its description.";
    }
}
