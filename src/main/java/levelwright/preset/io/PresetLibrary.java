package levelwright.preset.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.preset.Preset;
import levelwright.ruleset.Ruleset;

/** Every preset that can be named: files, the shipped ones, and each ruleset's defaults. */
public record PresetLibrary(List<Ruleset> rulesets) {
    public PresetReader reader() {
        return new PresetReader(rulesets);
    }

    /** The file that a name stands for, if there is one. A folder that happens to share a preset's name is none. */
    public static Optional<Path> file(String name) {
        return FileNames.usable(name).filter(path -> Files.exists(path) && !Files.isDirectory(path));
    }

    /** The folder of a game's project that a name stands for, unless a built-in preset has that name. */
    public Optional<Path> projectFolder(String name) {
        return FileNames.usable(name)
                .filter(path -> Files.isDirectory(path) && builtIn(name).isEmpty() && reader().isProject(path));
    }

    /** A file, a shipped preset, a ruleset's defaults or a project's folder, tried in that order. */
    public Preset find(String name) {
        return file(name)
                .or(() -> projectFolder(name))
                .map(file -> reader().read(file).requireComplete(name))
                .or(() -> builtIn(name))
                .orElseThrow(() -> unknown(name));
    }

    public Optional<Preset> builtIn(String name) {
        return Names.<String>find(name, shippedNames(), Function.identity())
                .map(this::shipped)
                .or(() -> Names.<Ruleset>find(name, rulesets, Ruleset::id).map(Preset::defaults));
    }

    /** What a first start opens. */
    public Preset first() {
        return firstOf(rulesets.get(0));
    }

    public Preset firstOf(Ruleset ruleset) {
        return shipped(ruleset.shippedPresets().get(0));
    }

    /** The defaults of the ruleset that has no base. */
    public Preset blank() {
        return Preset.defaults(rulesets.stream()
                .filter(ruleset -> ruleset.base().parameters().isEmpty())
                .findFirst()
                .orElseThrow());
    }

    public Ruleset ruleset(String id) {
        return Names.require("ruleset", id, rulesets, Ruleset::id);
    }

    public Preset shipped(String name) {
        return reader().read(shippedText(name), name).requireComplete(name);
    }

    public record Caption(String name, String description) {}

    /** Without reading its settings, which for a workbook would load a large library. */
    public Caption captionOf(String shipped) {
        PresetHeader header = PresetHeader.of(shippedText(shipped));
        return new Caption(header.get("name").text(), header.get("description").text());
    }

    private static String shippedText(String name) {
        try (InputStream in = PresetLibrary.class.getResourceAsStream("/presets/" + name + ".json")) {
            return TextFile.decode(requireNonNull(in, name).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> shippedNames() {
        return rulesets.stream()
                .flatMap(ruleset -> ruleset.shippedPresets().stream())
                .toList();
    }

    private BadInputException unknown(String name) {
        if (name.matches("(?s).*[./\\\\].*")) {
            return new BadInputException(name
                    + (Files.isDirectory(FileNames.path(name))
                            ? ": this is a folder, and holds no RPG Maker project; name a preset file"
                            : ": there is no such file; check the name, or run `list` for the shipped presets"));
        }
        List<String> known =
                Lists.concat(shippedNames(), rulesets.stream().map(Ruleset::id).toList());
        return Names.unknown("file, shipped preset or ruleset", name, known);
    }
}
