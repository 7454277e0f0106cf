package levelwright.ui.actions;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileStamp;
import levelwright.core.io.TextFile;
import levelwright.files.FileReplacer;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.capability.SourceFile;
import levelwright.ui.document.Document;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.prompt.Prompts;

/** Hands a preset's workbook back, and reloads it when its file changes. */
public final class SourceActions {
    private static final String NOT_RELOADED = "The workbook was not reloaded";

    private final Workspace workspace;
    private final FileChoosers choosers;
    private final Prompts prompts;
    private final FileReplacer replacer;
    /** How each document's file looked at the last poll, and when it was last compared. */
    private final Map<Document, String> seen = new HashMap<>();

    private final Map<Document, String> compared = new HashMap<>();

    public SourceActions(Workspace workspace, FileChoosers choosers, Prompts prompts, FileReplacer replacer) {
        this.workspace = workspace;
        this.choosers = choosers;
        this.prompts = prompts;
        this.replacer = replacer;
    }

    public void handBack(Document document) {
        Preset preset = document.preset();
        SourceFile source = SourcePresets.sourceOf(preset).orElseThrow();
        choosers.chooseToSave(
                        "Hand your workbook back",
                        new FilePicker.Kind(
                                "Excel workbooks",
                                List.of(source.extension(preset.settings().values()))),
                        preset.name() + " tuned")
                .filter(file -> !replacesNewer(preset, file)
                        || prompts.ask(
                                        file.getFileName() + " has changed since you opened it",
                                        "Replacing it would undo those changes. To keep them, cancel, and choose File > Reload the workbook first.",
                                        List.of("Replace"))
                                .isPresent())
                .ifPresent(file -> prompts.withProgress(
                        "Writing the workbook",
                        "The workbook was not written",
                        monitor -> SourcePresets.handBack(preset, file, monitor),
                        written -> {
                            PresetReader.checkReplaceable(file, false);
                            replacer.write(file, written.bytes());
                            prompts.showStatus("Wrote " + file + ": " + written.summary());
                            written.warnings().forEach(warning -> prompts.warn(file.getFileName() + ": " + warning));
                            if (isSource(preset, file)) {
                                reload(document, file);
                            }
                        }));
    }

    private static boolean isSource(Preset preset, Path file) {
        return SourcePresets.pathOf(preset)
                .filter(own -> AtomicFile.same(own, file))
                .isPresent();
    }

    private static boolean replacesNewer(Preset preset, Path file) {
        return isSource(preset, file) && SourcePresets.differsFromFile(preset);
    }

    /** From where it was opened, or else from a file that the designer chooses. */
    public void reload(Document document) {
        SourcePresets.pathOf(document.preset())
                .filter(Files::isRegularFile)
                .or(() -> choosers.chooseToOpen(
                        "Choose the newer workbook",
                        new FilePicker.Kind(
                                "Excel workbooks",
                                SourcePresets.sourceOf(document.preset())
                                        .orElseThrow()
                                        .extensions())))
                .ifPresent(file -> reload(document, file));
    }

    private void reload(Document document, Path file) {
        Preset preset = document.preset();
        compared.put(document, FileStamp.of(file));
        prompts.withProgress(
                "Reloading " + file.getFileName(),
                NOT_RELOADED,
                monitor -> TextFile.read(file, bytes -> SourcePresets.reload(preset, file, bytes, monitor)),
                reloaded -> {
                    if (!document.preset().equals(preset)) {
                        throw new BadInputException("the preset changed meanwhile; choose File > Reload the workbook");
                    }
                    document.edit("reload the workbook", reloaded.preset());
                    prompts.showStatus("Reloaded " + file.getFileName());
                    if (!reloaded.notes().isEmpty()) {
                        prompts.showError(
                                "Some of your changes were not kept",
                                reloaded.notes().stream()
                                                .map(note -> "• " + note + ".")
                                                .collect(joining("\n"))
                                        + "\n\nUndo brings back the earlier workbook with all of them.");
                    }
                });
    }

    /** Offers a reload once for each change of the file of the tab in front. */
    public void poll() {
        Stream.of(seen, compared).forEach(stamps -> stamps.keySet().retainAll(workspace.documents()));
        // A preset may come from anyone, so a network path in it is never looked at unasked.
        workspace
                .active()
                .ifPresent(document -> SourcePresets.pathOf(document.preset())
                        .filter(file -> !file.toString().startsWith("\\\\"))
                        .ifPresent(file -> {
                            String stamp = FileStamp.of(file);
                            // A spreadsheet saves in several steps, so the file must first hold still for one poll.
                            if (stamp.equals(seen.put(document, stamp))
                                    && !stamp.equals(compared.put(document, stamp))
                                    && SourcePresets.differsFromFile(document.preset())
                                    && prompts.ask(
                                                    file.getFileName() + " has changed",
                                                    "Reloading keeps your sliders, changes, checks and views, and follows rows and columns that were inserted. You can undo it.",
                                                    List.of("Reload"))
                                            .isPresent()) {
                                reload(document, file);
                            }
                        }));
    }
}
