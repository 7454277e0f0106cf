package levelwright.preset.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.preset.Preset;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.capability.SourceFile;
import levelwright.ruleset.source.SourceProject;

/** Reads preset files, hand-edited ones included. */
public record PresetReader(List<Ruleset> rulesets) {

    public PresetReadResult read(Path file) {
        return read(file, ProgressMonitor.NONE);
    }

    /** A preset, or what can be made into one, such as a workbook or a game's project. */
    public PresetReadResult read(Path path, ProgressMonitor monitor) {
        Ruleset ruleset = rulesetForProject(path).orElse(null);
        if (ruleset == null) {
            return read(path, TextFile.bytes(path), monitor);
        }
        byte[] bytes = ruleset.capability(SourceProject.class).orElseThrow().read(path, monitor);
        Preset preset =
                BadInputException.withPlace(path.toString(), () -> SourcePresets.open(ruleset, path, bytes, monitor));
        return new PresetReadResult(preset, List.of(), false);
    }

    /** Whether it is a game's project: its folder, or its project file. */
    public boolean isProject(Path path) {
        return rulesetForProject(path).isPresent();
    }

    private Optional<Ruleset> rulesetForProject(Path path) {
        // Asking a ruleset for its capabilities builds it, which a plain preset must not pay for.
        if (FileNames.endsIn(path, "json") && !Files.isDirectory(path)) {
            return Optional.empty();
        }
        return rulesets.stream()
                .filter(ruleset ->
                        ruleset.capabilities(SourceProject.class).stream().anyMatch(project -> project.accepts(path)))
                .findFirst();
    }

    /** The ruleset that makes a preset of this file, if it is one of the designer's own, such as a workbook. */
    private Optional<Ruleset> rulesetFor(Path file, byte[] bytes) {
        // Asking a ruleset for its capabilities builds it, which a plain preset must not pay for.
        if (bytes.length > 0 && bytes[0] == '{') {
            return Optional.empty();
        }
        Predicate<SourceFile> accepts = source -> source.accepts(file, bytes);
        return rulesets.stream()
                .filter(ruleset ->
                        ruleset.capabilities(SourceFile.class).stream().anyMatch(accepts))
                .findFirst();
    }

    /** Whether {@link #read} would make a new preset of it. Such a file must never be saved over. */
    public boolean isSource(Path file, byte[] bytes) {
        return rulesetFor(file, bytes).isPresent();
    }

    public PresetReadResult read(Path file, byte[] bytes) {
        return read(file, bytes, ProgressMonitor.NONE);
    }

    public PresetReadResult read(Path file, byte[] bytes, ProgressMonitor monitor) {
        try {
            Optional<Ruleset> own = rulesetFor(file, bytes);
            if (own.isPresent()) {
                return new PresetReadResult(SourcePresets.open(own.get(), file, bytes, monitor), List.of(), false);
            }
            return read(TextFile.decode(bytes), nameOf(file));
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    /** What a preset in this file is called, if it does not say. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(.)\\.json$", "$1");
    }

    public PresetReadResult read(String text, String fallbackName) {
        PresetHeader header = PresetHeader.of(text);
        PresetBuilder parts = new PresetBuilder(header.ruleset(rulesets), header.has("settings"));
        JsonCursor.walk(text, parts::read);
        return new PresetReadResult(parts.preset(fallbackName), parts.problems(), JsonCursor.hasComments(text));
    }

    /**
     * Whether the file is JSON and no preset, as a game's data is.
     *
     * @param beyondDoubt false also if it may be a preset that lacks its ruleset, since it has a key such as {@code name}
     */
    public static boolean isOtherJson(Path file, boolean beyondDoubt) {
        try {
            String text = TextFile.read(file).strip();
            PresetHeader header = PresetHeader.readLeniently(text);
            boolean likePreset =
                    beyondDoubt ? !header.found().isEmpty() : header.has("ruleset") || header.has("settings");
            return text.startsWith("[") || (text.endsWith("}") && !likePreset && !text.contains("\"ruleset\""));
        } catch (BadInputException e) {
            return false;
        }
    }

    /** Refuses to let anything but a preset replace a preset, and anything at all replace one of a newer format. */
    public static void checkReplaceable(Path file, boolean byPreset) {
        if (presetHeaderOf(file).filter(header -> !byPreset || header.isNewer()).isPresent()) {
            throw new BadInputException(file + ": this is a preset" + (byPreset ? " from a newer Levelwright" : "")
                    + ", which would be lost; choose another name");
        }
    }

    /** Whether a file of this name is there and is something other than a preset, such as a game's own JSON. */
    public static boolean isOtherFile(Path file) {
        return Files.isRegularFile(file) && presetHeaderOf(file).isEmpty();
    }

    private static Optional<PresetHeader> presetHeaderOf(Path file) {
        try {
            return Optional.of(file)
                    .filter(Files::isRegularFile)
                    .map(TextFile::read)
                    .map(PresetHeader::readLeniently)
                    .filter(header -> header.has("ruleset"));
        } catch (BadInputException e) {
            return Optional.empty(); // It is not even text.
        }
    }
}
