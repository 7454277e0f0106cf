package levelwright.ui.importing;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import levelwright.core.Merge;
import levelwright.core.Numbers;
import levelwright.preset.Preset;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.source.SourceProject;
import levelwright.ui.actions.SourceActions;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;

/** Writes a preset's changes into its game's project, after showing them. */
public record ProjectActions(SourceActions sources, Dialogs dialogs) {
    private static final String NOT_WRITTEN = "Nothing was written";

    /** Whether the view in sight belongs to a project, and not to a data file of the designer's own. */
    public static boolean isInSight(Document document) {
        return SourceProject.hasTable(
                document.settings(), document.viewModel().view().id());
    }

    public void writeBack(Document document) {
        Preset preset = document.preset();
        SourceProject project = SourcePresets.projectOf(preset).orElseThrow();
        sources.locate(preset)
                .ifPresent(folder -> dialogs.withProgress(
                        "Reading the project",
                        NOT_WRITTEN,
                        monitor -> project.patch(preset.settings().values(), folder, Merge.CONFLICT, false, monitor),
                        patch -> PatchForm.ask(
                                        dialogs,
                                        patch,
                                        "Close RPG Maker first, or its next save will undo this. Sliders whose work is written go back to 100%.")
                                .ifPresent(answer -> write(document, preset, answer))));
    }

    private void write(Document document, Preset preset, PatchForm.Answer<SourceProject.ProjectPatch> answer) {
        SourceProject.ProjectPatch patch = answer.patch();
        Optional<Path> target = answer.asCopy()
                ? sources.choosers().chooseFolder("Choose a folder for the changed files")
                : Optional.of(patch.path());
        target.ifPresent(folder -> dialogs.withProgress(
                "Writing " + folder.getFileName(),
                NOT_WRITTEN,
                monitor -> {
                    Map<Path, byte[]> files = patch.changedFiles(folder, monitor);
                    sources.replacer().writeAll(files, monitor);
                    patch.olderFilesIn(folder, files.keySet()).ifPresent(dialogs::warn);
                    return files.size();
                },
                files -> {
                    dialogs.showStatus("Wrote " + Numbers.count(patch.changes().size(), "value", "values") + " into "
                            + Numbers.count(files, "file", "files") + " in " + folder);
                    if (!answer.asCopy()) {
                        sources.takeUpWritten(document, preset, folder);
                    }
                }));
    }
}
