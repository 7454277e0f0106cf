package levelwright.ui.session;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.FileStamp;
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

/** Notices when another program changes an open file. */
public final class FileChangeMonitor {

    private static final String LOAD = "Load the file";
    private static final String BOTH = "Open both";

    private final PresetReader reader;
    private final Workspace workspace;
    private final Prompts prompts;
    private final Map<Document, String> stamps = new HashMap<>();

    public FileChangeMonitor(PresetReader reader, Workspace workspace, Prompts prompts) {
        this.reader = reader;
        this.workspace = workspace;
        this.prompts = prompts;
    }

    public void poll() {
        stamps.keySet().retainAll(workspace.documents());
        List.copyOf(workspace.documents()).forEach(document -> document.file().ifPresent(file -> poll(document, file)));
    }

    private void poll(Document document, Path file) {
        String stamp = FileStamp.of(file);
        boolean same = stamp.equals(stamps.put(document, stamp));
        // An editor may remove a file for a moment while it saves, so only a second miss counts.
        if (stamp.equals(FileStamp.GONE) && same) {
            unusable(document, file + " has been removed or moved");
        } else if (!stamp.equals(FileStamp.GONE) && !same) {
            try {
                compare(document, file, TextFile.bytes(file));
            } catch (BadInputException e) {
                unusable(
                        document,
                        "Another program left a file that cannot be loaded. "
                                + e.reason().lines().findFirst().orElse(""));
            }
        }
    }

    private void compare(Document document, Path file, byte[] bytes) {
        SavedState saved = document.saved();
        if (SavedState.fingerprint(bytes).equals(saved.fingerprint())) {
            document.setSaved(SavedState.in(file, bytes, saved.preset()));
            return;
        }
        PresetReadResult result = reader.read(file, bytes);
        Preset theirs = result.requireComplete(file.toString());
        SavedState now = SavedState.in(file, bytes, theirs);
        if (!theirs.ruleset().id().equals(document.preset().ruleset().id())) {
            throw new BadInputException(
                    file + " is now a preset for " + theirs.ruleset().title());
        }
        if (result.hasComments()) {
            prompts.warn(DocumentLoader.commentsWarning(file));
        }
        if (document.preset().equals(saved.preset()) || document.preset().equals(theirs)) {
            load(document, now);
        } else if (theirs.equals(saved.preset())) {
            document.setSaved(now);
        } else {
            ask(document, now, file);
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
