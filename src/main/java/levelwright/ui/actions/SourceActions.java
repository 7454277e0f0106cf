package levelwright.ui.actions;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.files.FileReplacer;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.capability.SourceFile;
import levelwright.ui.document.Document;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.session.LinkedFiles;

/** Hands a preset's workbook back, and reloads its workbook or project when that changes. */
public record SourceActions(FileChoosers choosers, Prompts prompts, FileReplacer replacer) {

    private static final String NOT_WRITTEN = "The workbook was not written";

    public void handBack(Document document) {
        Preset preset = document.preset();
        SourceFile source = SourcePresets.sourceOf(preset).orElseThrow();
        choosers.chooseToSave(
                        "Hand your workbook back",
                        new FilePicker.Kind(
                                "Excel workbooks",
                                List.of(source.extension(preset.settings().values()))),
                        preset.name() + " tuned",
                        source.path(preset.settings().values()))
                .ifPresent(file -> handBack(document, preset, file));
    }

    private void handBack(Document document, Preset preset, Path file) {
        MergePrompt<SourcePresets.Merged> merge = new MergePrompt<>(
                prompts,
                file,
                NOT_WRITTEN,
                (choice, monitor) -> SourcePresets.handBackMerged(preset, file, choice, monitor),
                SourcePresets.Merged::conflicts);
        merge.run(merged -> {
            PresetReader.checkReplaceable(file, false);
            replacer.write(file, merged.export().bytes());
            prompts.showStatus("Wrote " + file + ": " + merged.export().summary());
            merged.export().warnings().forEach(warning -> prompts.warn(file.getFileName() + ": " + warning));
            if (SourcePresets.isSource(preset, file)) {
                takeUpWritten(document, preset, file);
            }
        });
    }

    /** After a write into the preset's own source, whose values are then the preset's. */
    public void takeUpWritten(Document document, Preset preset, Path path) {
        prompts.withProgress(
                "Reloading " + nameOf(preset, path),
                notReloaded(preset),
                monitor -> SourcePresets.reload(preset, path, Merge.THEIRS, monitor),
                reloaded -> apply(document, preset, reloaded));
    }

    /** From where it was opened, or else from a file that the designer chooses. */
    public void reload(Document document) {
        locate(document.preset()).ifPresent(file -> reload(document, file));
    }

    /** The preset's own file or folder. If that is gone, the designer is asked for it. */
    public Optional<Path> locate(Preset preset) {
        return SourcePresets.pathOf(preset).filter(Files::exists).or(() -> {
            Optional<SourceFile> workbook = SourcePresets.sourceOf(preset);
            return workbook.isEmpty()
                    ? choosers.chooseFolder("Choose your project's folder")
                    : choosers.chooseToOpen(
                            "Choose the newer workbook",
                            new FilePicker.Kind(
                                    "Excel workbooks", workbook.get().extensions()));
        });
    }

    private static String nounOf(Preset preset) {
        return SourcePresets.linkOf(preset).orElseThrow().noun();
    }

    /** A project's watched folder is called data, which would say nothing. */
    private static String nameOf(Preset preset, Path path) {
        return SourcePresets.projectOf(preset)
                .map(project -> project.title(preset.settings().values()))
                .orElse(String.valueOf(path.getFileName()));
    }

    private static String notReloaded(Preset preset) {
        return "The " + nounOf(preset) + " was not reloaded";
    }

    private void reload(Document document, Path file) {
        Preset preset = document.preset();
        MergePrompt<SourcePresets.Reloaded> merge = new MergePrompt<>(
                prompts,
                file,
                notReloaded(preset),
                (choice, monitor) -> SourcePresets.reload(preset, file, choice, monitor),
                SourcePresets.Reloaded::conflicts);
        merge.run(reloaded -> {
            apply(document, preset, reloaded);
            prompts.showStatus("Reloaded " + nameOf(preset, file));
            if (!reloaded.notes().isEmpty()) {
                prompts.showError(
                        "Not everything could follow the " + nounOf(preset),
                        reloaded.notes().stream().map(note -> "• " + note + ".").collect(joining("\n"))
                                + "\n\nUndo brings back the earlier " + nounOf(preset) + " with all of them.");
            }
        });
    }

    private static void apply(Document document, Preset before, SourcePresets.Reloaded reloaded) {
        if (!document.preset().equals(before)) {
            throw new BadInputException("the preset changed meanwhile; choose File > Reload the " + nounOf(before));
        }
        document.edit("reload the " + nounOf(before), reloaded.preset());
    }

    public List<LinkedFiles.Link> links(Document document) {
        Preset preset = document.preset();
        return SourcePresets.pathOf(preset).stream()
                .map(file -> new LinkedFiles.Link(
                        nounOf(preset),
                        file,
                        () -> SourcePresets.differsFrom(preset, file)
                                ? Optional.of(() -> offerReload(document, file))
                                : Optional.empty()))
                .toList();
    }

    private void offerReload(Document document, Path file) {
        prompts.ask(
                        nameOf(document.preset(), file) + " has changed",
                        "Reloading keeps your sliders, changes, formulas, checks and views"
                                + (SourcePresets.sourceOf(document.preset()).isPresent()
                                        ? ", and follows rows and columns that were inserted"
                                        : "")
                                + ". You can undo it.",
                        List.of("Reload"))
                .ifPresent(answer -> reload(document, file));
    }
}
