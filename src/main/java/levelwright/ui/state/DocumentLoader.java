package levelwright.ui.state;

import java.nio.file.Path;
import java.util.Optional;
import levelwright.files.PresetReader;
import levelwright.files.Reading;
import levelwright.files.TextFile;
import levelwright.model.BadInputException;
import levelwright.model.Names;
import levelwright.model.Preset;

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
    Optional<Document> quietly(Path file) {
        try {
            return workspace.holding(file).or(() -> {
                byte[] bytes = TextFile.bytes(file);
                return Optional.of(add(file, bytes, reader.read(file, bytes)));
            });
        } catch (BadInputException e) {
            prompts.warn("A preset was not reopened. "
                    + e.reason().lines().findFirst().orElse(""));
            return Optional.empty();
        }
    }

    Document add(Path file, byte[] bytes, Reading reading) {
        Preset preset = reading.whole(file.toString());
        if (reading.hasComments()) {
            prompts.warn(aboutComments(file));
        }
        return workspace.add(new Document(preset, Stored.in(file, bytes, preset)));
    }

    static String aboutComments(Path file) {
        return Names.quote(String.valueOf(file.getFileName()))
                + " has comments, which saving will not keep. Notes belong in its description.";
    }
}
