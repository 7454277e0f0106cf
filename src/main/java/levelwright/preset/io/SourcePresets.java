package levelwright.preset.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileNames;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.capability.FormulaActions;
import levelwright.ruleset.capability.SourceFile;
import levelwright.ruleset.source.LinkedSource;
import levelwright.ruleset.source.SourceProject;

/** Makes a preset from one of the designer's own files, such as a workbook, and brings it up to date with that file. */
public final class SourcePresets {
    /** {@code conflicts} are the cells that the designer and the file both changed, and {@code notes} say what could not be kept. */
    public record Reloaded(Preset preset, List<String> conflicts, List<String> notes) {}

    /** It may be written only if there are no conflicts, or the designer has decided them. */
    public record Merged(SourceFile.WorkbookExport export, List<String> conflicts) {}

    private SourcePresets() {}

    public static Optional<SourceFile> sourceOf(Preset preset) {
        return preset.ruleset().capability(SourceFile.class);
    }

    public static Optional<LinkedSource> linkOf(Preset preset) {
        return preset.ruleset().capability(LinkedSource.class);
    }

    public static Optional<SourceProject> projectOf(Preset preset) {
        return preset.ruleset().capability(SourceProject.class);
    }

    /** Where the preset's own file or project was when it was opened. */
    public static Optional<Path> pathOf(Preset preset) {
        return linkOf(preset).flatMap(source -> source.path(preset.settings().values()));
    }

    static Preset open(Ruleset ruleset, Path file, byte[] bytes, ProgressMonitor monitor) {
        Preset defaults = Preset.defaults(ruleset);
        Values values = linkOf(defaults).orElseThrow().open(defaults.settings().values(), file, bytes, monitor);
        // The sliders are only our guesses, so no target may move them until the designer says so.
        Map<String, Boolean> locks = new HashMap<>();
        ruleset.lists().stream()
                .filter(ChangeList.class::isInstance)
                .flatMap(list -> Address.within(list, values))
                .forEach(slider -> locks.put(Names.fold(slider.path(values)), true));
        String name = projectOf(defaults).map(project -> project.title(values)).orElseGet(() -> FileNames.stem(file));
        return defaults.with(defaults.settings().with(values)).withLocks(locks).withName(name, "");
    }

    public static Reloaded reload(Preset preset, Path file, byte[] bytes, Merge onConflict, ProgressMonitor monitor) {
        return followed(
                preset,
                linkOf(preset).orElseThrow().reload(preset.settings().values(), file, bytes, onConflict, monitor));
    }

    /** The same from what is at the path now. */
    public static Reloaded reload(Preset preset, Path path, Merge onConflict, ProgressMonitor monitor) {
        byte[] bytes = linkOf(preset).orElseThrow().read(path, monitor);
        return BadInputException.withPlace(path.toString(), () -> reload(preset, path, bytes, onConflict, monitor));
    }

    /** The preset with a later version of its file. Formulas, checks, overlays, locks and stars follow their cells. */
    public static Reloaded followed(Preset preset, LinkedSource.Reloaded later) {
        List<String> notes = new ArrayList<>(later.notes());
        Values values = preset.ruleset()
                .capability(FormulaActions.class)
                .map(formulas -> formulas.afterReload(preset.settings().values(), later, notes))
                .orElse(later.values());
        Map<String, Boolean> locks = new HashMap<>();
        preset.locks()
                .forEach((setting, locked) ->
                        locks.put(Names.fold(later.setting().apply(setting)), locked));
        Preset reloaded = preset.with(preset.settings().with(values))
                .withLocks(locks)
                .withChecks(preset.checks().stream()
                        .map(check -> moved(check, later))
                        .toList())
                .withOverlays(preset.overlays().stream()
                        .map(overlay -> moved(overlay, later))
                        .toList())
                .withStarred(preset.starred().stream().map(later.setting()).toList());
        return new Reloaded(reloaded, later.conflicts(), notes);
    }

    private static Check moved(Check check, LinkedSource.Reloaded later) {
        List<Check.ForEach> cases = check.forEach().stream()
                .map(each -> new Check.ForEach(later.setting().apply(each.setting()), each.values()))
                .toList();
        return check.renamed(later.cells().apply(check.cells()), cases);
    }

    private static Overlay moved(Overlay overlay, LinkedSource.Reloaded later) {
        String column = later.cells()
                .apply(overlay.target().view() + "[*," + overlay.target().column() + "]");
        int open = column.indexOf("[*,");
        Overlay.Target target =
                new Overlay.Target(column.substring(0, open), column.substring(open + 3, column.length() - 1));
        return new Overlay(overlay.name(), target, overlay.points());
    }

    /** The file to write under this name. A spreadsheet refuses a workbook whose name does not fit its format. */
    public static SourceFile.WorkbookExport handBack(Preset preset, Path file, ProgressMonitor monitor) {
        SourceFile source = sourceOf(preset).orElseThrow();
        String extension = source.extension(preset.settings().values());
        if (!FileNames.endsIn(file, extension)) {
            throw new BadInputException(file
                    + ": the workbook is handed back in its own format; give it a name that ends in ." + extension);
        }
        return source.handBack(new Evaluator(preset.settings(), monitor));
    }

    /** The same, except that the preset's own file keeps what has changed in it since it was opened. */
    public static Merged handBackMerged(Preset preset, Path file, Merge onConflict, ProgressMonitor monitor) {
        if (!isSource(preset, file) || !differsFrom(preset, file)) {
            return new Merged(handBack(preset, file, monitor), List.of());
        }
        Reloaded later = reload(preset, file, onConflict, monitor);
        SourceFile.WorkbookExport export = handBack(later.preset(), file, monitor);
        String summary = export.summary() + ". The file's own newer changes were kept";
        List<String> warnings = Lists.concat(later.notes(), export.warnings());
        return new Merged(
                new SourceFile.WorkbookExport(export.bytes(), summary, warnings),
                Lists.concat(later.conflicts(), later.notes()));
    }

    /** If the preset's own file is no longer where it was, one of the same name is taken for it. */
    public static boolean isSource(Preset preset, Path file) {
        return pathOf(preset)
                .filter(own -> Files.exists(own)
                        ? AtomicFile.same(own, file)
                        : own.endsWith(String.valueOf(file.getFileName())))
                .isPresent();
    }

    /** Whether the file is there, and is not what the preset holds. */
    public static boolean differsFrom(Preset preset, Path file) {
        try {
            LinkedSource source = linkOf(preset).orElseThrow();
            return Files.exists(file)
                    && !source.contains(preset.settings().values(), source.read(file, ProgressMonitor.NONE));
        } catch (BadInputException e) {
            // It cannot be read just now, or has grown past the limit. A reload says which.
            return true;
        }
    }
}
