package levelwright.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileNames;
import levelwright.files.FileReplacer;
import levelwright.files.VersionStore;
import levelwright.files.importing.TablePresets;
import levelwright.games.GameFormats;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.PresetReader;
import levelwright.preset.io.PresetWriter;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.SourceFile;
import levelwright.table.Content;
import org.jspecify.annotations.Nullable;

/**
 * What every command works with: the presets that it can name, and where its words go.
 *
 * @param sources starts empty, and gathers the files that {@code --out} must not replace
 */
public record CommandContext(
        PresetLibrary library,
        Supplier<GameFormats> games,
        Supplier<VersionStore> versions,
        PrintWriter out,
        PrintWriter err,
        Executor executor,
        Set<Path> sources) {

    /** The preset that a name stands for. The workbook or data file that it was made from, if any, is then safe from {@code --out}. */
    public Preset find(String name) {
        Optional<Path> table = PresetLibrary.file(name).filter(TablePresets::isTable);
        if (table.isPresent()) {
            sources.add(table.get());
            return TablePresets.open(library, table.get(), this::warn);
        }
        Preset preset = library.find(name);
        SourcePresets.pathOf(preset).ifPresent(sources::add);
        return preset;
    }

    public void checkNotSource(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null
                && Files.exists(file)
                && sources.stream().anyMatch(source -> AtomicFile.same(source, folder))) {
            throw new BadInputException(
                    file + ": this is a file of your own project, which would be lost; give `--out` another name");
        }
        if (sources.stream().anyMatch(source -> AtomicFile.same(source, file))) {
            boolean table = TablePresets.isTable(file);
            throw new BadInputException(file + ": this is your own " + (table ? "data file" : "workbook")
                    + ", which would be lost; give `--out` another name, or use `export --as "
                    + (table ? "data --patch" : "xlsx") + "` to put your changes into it");
        }
    }

    public void warn(String warning) {
        err.println("levelwright: warning: " + warning);
    }

    /** Lends long work the command's threads, and shows how far it has come if a person is watching. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other way to ask.
    public ProgressMonitor monitor() {
        return (System.console() == null ? ProgressMonitor.NONE : new ProgressLine(err)).using(executor);
    }

    /** A cell as a script would read it. */
    public static String plain(Content content) {
        String value = content instanceof Content.Empty empty ? empty.word() : content.plain();
        return value.isEmpty() ? "empty" : value;
    }

    /** Passes on what a reader of this view must be told. */
    public void warnAbout(Evaluator evaluator, List<View> views) {
        evaluator.settings().ruleset().notices(evaluator, views).forEach(notice -> warn(notice.text()));
    }

    public FileReplacer replacer() {
        return new FileReplacer(versions, this::warn);
    }

    /** Writes to the file, or else to standard output. */
    public void write(String text, @Nullable Path file) {
        if (file == null) {
            out.print(text);
        } else {
            write(text.getBytes(UTF_8), file);
        }
    }

    /** A data file may be patched in place, even if it was given as the preset. */
    public void writePatched(byte[] bytes, Path original, Path file) {
        sources.removeIf(source -> AtomicFile.same(source, original));
        write(bytes, file);
    }

    public void write(byte[] bytes, Path file) {
        checkNotSource(file);
        PresetReader.checkReplaceable(file, false);
        replacer().write(file, bytes);
    }

    /** Saves a preset that was made from the one with the given name. */
    public void save(Preset preset, String origin, Path file) {
        boolean losesComments = PresetLibrary.file(origin)
                .filter(source -> Files.isRegularFile(source) && !sources.contains(source))
                .filter(source -> library.reader().read(source).hasComments())
                .isPresent();
        if (Files.isRegularFile(file) && games.get().readerOf(file).isPresent()) {
            throw new BadInputException(file
                    + ": this is a game's own file, which a preset would replace; choose a name that ends in .json");
        }
        checkNotSource(file);
        List<String> workbooks =
                SourcePresets.sourceOf(preset).map(SourceFile::extensions).orElse(List.of());
        if (workbooks.stream().anyMatch(extension -> FileNames.endsIn(file, extension))) {
            throw new BadInputException(
                    file
                            + ": this command writes a preset; give `--out` a name that ends in .json, and then use `export --as xlsx` for the workbook");
        }
        PresetReader.checkReplaceable(file, true);
        replacer().write(file, PresetWriter.bytes(preset));
        if (losesComments) {
            warn(origin + " had comments, which a saved preset does not keep; notes belong in its `description`");
        }
    }

    /** A shipped preset that was changed must not go on under its old name and description. */
    public Preset renamed(Preset changed, String origin, Path file) {
        return library.builtIn(origin)
                .filter(start -> PresetLibrary.file(origin).isEmpty()
                        && !start.settings().equals(changed.settings()))
                .map(start -> changed.withName(PresetReader.nameOf(file), changed.descriptionSince(start)))
                .orElse(changed);
    }
}
