package levelwright.ui.session;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.io.FileFailure;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentLoader;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.task.OutOfMemory;
import org.jspecify.annotations.Nullable;

/** Keeps unsaved work on disk while the program runs, and offers back what a crash left there. */
public final class CrashRecovery {
    private static final String RECOVER = "Recover";

    private final Path root;
    private final PresetReader reader;
    private final Workspace workspace;
    private final DocumentLoader loader;
    private final Prompts prompts;
    private @Nullable DraftFolder own;
    private boolean failing;

    public CrashRecovery(Path home, PresetReader reader, Workspace workspace, Prompts prompts) {
        this.root = home.resolve("recovery");
        this.reader = reader;
        this.workspace = workspace;
        this.loader = new DocumentLoader(reader, workspace, prompts);
        this.prompts = prompts;
    }

    /** With no answer, the work stays on disk and is offered again at the next start. */
    public void offer() {
        try {
            List<DraftFolder> folders = DraftFolder.abandoned(root, prompts::warn);
            try {
                offer(folders);
            } finally {
                for (DraftFolder folder : folders) {
                    folder.release();
                }
            }
        } catch (IOException e) {
            prompts.warn("Levelwright could not look for unsaved work from an earlier run. "
                    + FileFailure.reading(root, e).reason());
        }
    }

    private void offer(List<DraftFolder> folders) throws IOException {
        List<RecoveryDraft> drafts = new ArrayList<>();
        for (DraftFolder folder : folders) {
            drafts.addAll(folder.read(reader));
        }
        String names =
                drafts.stream().map(draft -> "• " + draft.preset().name()).collect(joining("\n"));
        String detail = "Levelwright did not close normally. It kept your changes to:\n" + names
                + "\n\nCancel keeps them for the next start.";
        Optional<String> answer = drafts.isEmpty()
                ? Optional.of(RECOVER)
                : prompts.ask("Recover your unsaved work?", detail, List.of(RECOVER, "Discard"));
        boolean recovering = answer.equals(Optional.of(RECOVER));
        if (recovering) {
            drafts.forEach(this::recover);
        }
        // The old drafts go only once the new ones are on disk.
        if (answer.isPresent() && (!recovering || save(drafts()))) {
            for (DraftFolder folder : folders) {
                folder.delete();
            }
        }
    }

    List<RecoveryDraft> drafts() {
        return workspace.documents().stream()
                .filter(Document::isModified)
                .map(RecoveryDraft::of)
                .toList();
    }

    /** May be called on any thread. */
    synchronized boolean save(List<RecoveryDraft> drafts) {
        try {
            if (drafts.isEmpty()) {
                deleteOwn();
            } else {
                own = own == null ? DraftFolder.create(root, prompts::warn) : own;
                own.replaceAll(drafts);
            }
            failing = false;
        } catch (IOException e) {
            fail(FileFailure.writing(root, e));
        } catch (BadInputException e) {
            fail(e);
        } catch (OutOfMemoryError e) {
            fail(OutOfMemory.refusal(e));
        }
        return !failing;
    }

    /** The lock file is open only while there are drafts, since Windows cannot move or remove a folder with an open file. */
    private void deleteOwn() throws IOException {
        DraftFolder folder = own;
        own = null;
        if (folder != null) {
            folder.delete();
        }
    }

    private void fail(BadInputException e) {
        if (!failing) {
            prompts.warn("Unsaved work is not protected against a crash, so save often. " + e.reason());
        }
        failing = true;
    }

    /** Into its old tab or file if that is as it was; otherwise beside it, so that nothing newer is covered. */
    private void recover(RecoveryDraft draft) {
        Optional<Document> sourceTab = draft.source().file().isEmpty()
                ? workspace.documents().stream()
                        .filter(document -> document.id().equals(draft.tab()))
                        .findFirst()
                : loader.openWithoutAsking(draft.source().file());
        Preset preset = draft.preset();
        Document tab = sourceTab.orElse(null);
        if (tab == null) {
            workspace.addUnsaved(preset);
            return;
        }
        if (tab.preset().equals(preset)) {
            return;
        }
        boolean asItWas = !tab.isModified()
                && tab.saved().fingerprint().equals(draft.source().fingerprint());
        if (asItWas && tab.preset().ruleset().id().equals(preset.ruleset().id())) {
            tab.edit("recovered work", preset);
            workspace.activate(tab);
        } else {
            workspace.addUnsaved(preset.withName(preset.name() + " (recovered)", preset.description()));
        }
    }
}
