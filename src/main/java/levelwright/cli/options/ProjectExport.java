package levelwright.cli.options;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.preset.Preset;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.source.SourceProject;

/** {@code export --as rpg-maker}: the changed files of a game's project, into the project itself or into another folder. */
public record ProjectExport(CommandContext context, Preset preset, MergeOptions merge) {
    public static final String KIND = "rpg-maker";

    /** {@code moved} is where the project is now, if the designer said. A folder that holds the project is merged with, and never overwritten. */
    public void write(Optional<Path> moved, Path target, boolean skipMissing) {
        SourceProject source = SourcePresets.projectOf(preset)
                .orElseThrow(() -> new BadInputException(
                        "`--as " + KIND + "` writes into an RPG Maker project, and this preset holds none"));
        Path project = moved.or(() -> Optional.of(target).filter(source::accepts))
                .or(() -> SourcePresets.pathOf(preset).filter(Files::exists))
                .orElseThrow(
                        () -> new BadInputException(
                                "the changed files are made from the project's own, and the preset's project is not where it was; name its folder with `--patch`"));
        SourceProject.ProjectPatch patch = source.patch(
                preset.settings().values(), project, merge.onConflict(), merge.overwrites(), context.monitor());
        merge.checkDecided(patch.path(), patch.conflicts());
        if (patch.missing().isPresent() && !skipMissing) {
            throw new BadInputException(patch.path() + ": " + patch.missing().get()
                    + ". Nothing was written; give `--skip-missing` to write the rest");
        }
        Map<Path, byte[]> files = patch.changedFiles(target, context.monitor());
        context.replacer().writeAll(files, context.monitor());
        DataExport.report(context, patch, files.size());
        patch.notes().forEach(context::warn);
        patch.olderFilesIn(target, files.keySet()).ifPresent(context::warn);
    }
}
