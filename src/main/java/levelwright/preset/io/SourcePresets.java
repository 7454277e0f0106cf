package levelwright.preset.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.TextFile;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.capability.SourceFile;

/** Makes a preset from one of the designer's own files, such as a workbook, and brings it up to date with that file. */
public final class SourcePresets {
    /** {@code notes} say what could not be kept. */
    public record Reloaded(Preset preset, List<String> notes) {}

    private SourcePresets() {}

    public static Optional<SourceFile> sourceOf(Preset preset) {
        return preset.ruleset().capability(SourceFile.class);
    }

    /** Where the preset's own file was when it was opened. */
    public static Optional<Path> pathOf(Preset preset) {
        return sourceOf(preset).flatMap(source -> source.path(preset.settings().values()));
    }

    static Preset open(Ruleset ruleset, Path file, byte[] bytes, ProgressMonitor monitor) {
        Preset defaults = Preset.defaults(ruleset);
        Values values =
                sourceOf(defaults).orElseThrow().open(defaults.settings().values(), file, bytes, monitor);
        return defaults.with(defaults.settings().with(values))
                .withName(String.valueOf(file.getFileName()).replaceFirst("(.)\\.\\w{3,4}$", "$1"), "");
    }

    /** Checks, overlays and stars follow their cells. */
    public static Reloaded reload(Preset preset, Path file, byte[] bytes, ProgressMonitor monitor) {
        SourceFile.Reloaded later =
                sourceOf(preset).orElseThrow().reload(preset.settings().values(), file, bytes, monitor);
        return new Reloaded(
                preset.with(preset.settings().with(later.values()))
                        .withChecks(preset.checks().stream()
                                .map(check -> check.renamed(
                                        later.cells().apply(check.cells()),
                                        check.forEach().stream()
                                                .map(each -> new Check.ForEach(
                                                        later.setting().apply(each.setting()), each.values()))
                                                .toList()))
                                .toList())
                        .withOverlays(preset.overlays().stream()
                                .map(overlay -> moved(overlay, later))
                                .toList())
                        .withStarred(
                                preset.starred().stream().map(later.setting()).toList()),
                later.notes());
    }

    private static Overlay moved(Overlay overlay, SourceFile.Reloaded later) {
        String column = later.cells()
                .apply(overlay.target().view() + "[*," + overlay.target().column() + "]");
        int open = column.indexOf("[*,");
        return new Overlay(
                overlay.name(),
                new Overlay.Target(column.substring(0, open), column.substring(open + 3, column.length() - 1)),
                overlay.points());
    }

    /** The file to write under this name. A spreadsheet refuses a workbook whose name does not fit its format. */
    public static SourceFile.HandedBack handBack(Preset preset, Path file, ProgressMonitor monitor) {
        SourceFile source = sourceOf(preset).orElseThrow();
        String extension = source.extension(preset.settings().values());
        if (!Names.fold(file.toString()).endsWith("." + extension)) {
            throw new BadInputException(file
                    + ": the workbook is handed back in its own format; give it a name that ends in ." + extension);
        }
        return source.handBack(new Evaluator(preset.settings(), monitor));
    }

    /** Whether the preset's own file is still there, and no longer what the preset holds. */
    public static boolean differsFromFile(Preset preset) {
        try {
            return pathOf(preset)
                    .filter(Files::isRegularFile)
                    .filter(file -> !sourceOf(preset)
                            .orElseThrow()
                            .holds(preset.settings().values(), TextFile.bytes(file)))
                    .isPresent();
        } catch (BadInputException e) {
            // It cannot be read just now, or has grown past the limit. A reload says which.
            return true;
        }
    }
}
