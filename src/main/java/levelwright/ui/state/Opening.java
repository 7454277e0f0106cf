package levelwright.ui.state;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import levelwright.files.PresetLibrary;
import levelwright.files.Reading;
import levelwright.files.TextFile;
import levelwright.model.Preset;

/** Opens presets as tabs or as baselines. A file that cannot be read changes nothing. */
public final class Opening {
    private final PresetLibrary library;
    private final Workspace workspace;
    private final DocumentLoader loader;
    private final Places places;
    private final Prompts prompts;
    private final Memory memory;

    public Opening(PresetLibrary library, Workspace workspace, Places places, Prompts prompts, Memory memory) {
        this.library = library;
        this.workspace = workspace;
        this.loader = new DocumentLoader(library.reader(), workspace, prompts);
        this.places = places;
        this.prompts = prompts;
        this.memory = memory;
    }

    public void openBuiltIn(Preset preset) {
        workspace.add(Document.builtIn(preset));
    }

    /** Opens what a command line names: a file, a shipped preset or a ruleset. */
    public void openNamed(String name) {
        Optional<Path> file = PresetLibrary.file(name);
        if (file.isPresent()) {
            open(file.get());
        } else {
            prompts.attempt("The preset was not opened", () -> openBuiltIn(library.find(name)));
        }
    }

    public void chooseAndOpen() {
        places.toRead("Open a preset", FilePicker.Kind.PRESET).ifPresent(this::open);
    }

    public void open(Path file) {
        workspace
                .holding(file)
                .ifPresentOrElse(
                        workspace::activate, () -> prompts.attempt("The preset was not opened", () -> read(file)));
    }

    public void chooseToCompare(Consumer<Baseline> use) {
        places.toRead("Compare with a preset", FilePicker.Kind.PRESET)
                .ifPresent(file -> prompts.attempt(
                        "That preset cannot be compared",
                        () -> use.accept(Baseline.of(library.reader().read(file).whole(file.toString())))));
    }

    private void read(Path file) {
        byte[] bytes = TextFile.bytes(file);
        Reading reading = library.reader().read(file, bytes);
        Preset preset = reading.preset();
        if (reading.problems().isEmpty()) {
            loader.add(file, bytes, reading);
            memory.used(file);
            return;
        }
        String detail =
                reading.problems().stream().map(problem -> "• " + problem).collect(joining("\n"))
                        + "\n\nA copy takes everything else, with defaults in these places. The file stays as it is.";
        if (prompts.ask(
                        "Parts of " + file.getFileName() + " cannot be used",
                        detail,
                        List.of("Open the rest as a copy"))
                .isPresent()) {
            Preset copy = preset.described(preset.name() + " (copy)", preset.description());
            workspace.add(new Document(copy, Stored.nowhere(copy)));
        }
    }
}
