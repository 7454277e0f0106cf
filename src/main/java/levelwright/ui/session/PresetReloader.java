package levelwright.ui.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.io.TextFile;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReadResult;
import levelwright.preset.io.PresetReader;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentLoader;
import levelwright.ui.document.SavedState;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.Prompts;

/** Reloads a tab whose preset file another program has changed. */
public record PresetReloader(PresetReader reader, Workspace workspace, Prompts prompts) {
    private static final String LOAD = "Load the file";
    private static final String BOTH = "Open both";

    public List<LinkedFiles.Link> links(Document document) {
        SavedState saved = document.saved();
        return saved.file().stream()
                .map(file -> new LinkedFiles.Link("preset", file, () -> Optional.of(read(document, saved, file))))
                .toList();
    }

    /** Runs off the window's thread, and gives what is then to be done on it. */
    private Runnable read(Document document, SavedState saved, Path file) {
        if (!Files.exists(file)) {
            return () -> unusable(document, file + " has been removed or moved");
        }
        try {
            byte[] bytes = TextFile.bytes(file);
            if (SavedState.fingerprint(bytes).equals(saved.fingerprint())) {
                return () -> document.setSaved(SavedState.in(file, bytes, saved.preset()));
            }
            PresetReadResult result = reader.read(file, bytes);
            Preset theirs = result.requireComplete(file.toString());
            if (!theirs.ruleset().id().equals(saved.preset().ruleset().id())) {
                throw new BadInputException(
                        file + " is now a preset for " + theirs.ruleset().title());
            }
            if (result.hasComments()) {
                prompts.warn(DocumentLoader.commentsWarning(file));
            }
            return () -> merge(document, SavedState.in(file, bytes, theirs), file);
        } catch (BadInputException e) {
            String cause = e.reason().lines().findFirst().orElse("");
            return () -> unusable(document, "Another program left a file that cannot be loaded. " + cause);
        }
    }

    private void merge(Document document, SavedState now, Path file) {
        switch (Merge.of(document.saved().preset(), document.preset(), now.preset())) {
            case SAME, THEIRS -> load(document, now);
            case MINE -> document.setSaved(now);
            case CONFLICT -> ask(document, now, file);
        }
    }

    /** With no answer nothing changes, and a save will ask again. */
    private void ask(Document document, SavedState now, Path file) {
        workspace.activate(document);
        prompts.ask(
                        file.getFileName() + " was changed by another program",
                        "You have unsaved changes too. If you load the file, Undo brings yours back. If you keep yours, your next save replaces the file.",
                        List.of(BOTH, LOAD, "Keep mine"))
                .ifPresent(answer -> {
                    if (answer.equals(BOTH)) {
                        Preset mine = document.preset()
                                .withName(
                                        document.preset().name() + " (mine)",
                                        document.preset().description());
                        workspace.addUnsaved(mine).viewModel().compareWith(Baseline.following(document));
                    }
                    if (answer.equals(BOTH) || answer.equals(LOAD)) {
                        load(document, now);
                    } else {
                        document.setSaved(now);
                    }
                });
    }

    private void load(Document document, SavedState now) {
        document.setSaved(now);
        document.edit("reload", now.preset());
        workspace.active().ifPresent(front -> front.viewModel().changed());
        prompts.showStatus("Reloaded " + now.file().orElseThrow().getFileName() + ", which another program changed");
    }

    private void unusable(Document document, String why) {
        SavedState saved = document.saved();
        if (!saved.onlyInMemory()) {
            document.setSaved(new SavedState(saved.preset(), saved.file(), saved.fingerprint(), true));
            prompts.warn(Names.quote(document.preset().name()) + " stays as it is here, unsaved. " + why);
        }
    }
}
