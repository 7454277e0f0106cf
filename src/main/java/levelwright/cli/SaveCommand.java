package levelwright.cli;

import java.nio.file.Path;
import java.util.Objects;
import levelwright.model.BadInputException;
import levelwright.model.Preset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "save", description = "Writes a preset with every setting.")
final class SaveCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The preset file to write.")
    private Path file = Path.of("");

    @Option(names = "--name", paramLabel = "TEXT", description = "A new name for the preset.")
    private @Nullable String name;

    @Option(names = "--description", paramLabel = "TEXT", description = "A new description.")
    private @Nullable String description;

    @Mixin
    private ShortcutFlag shortcuts = new ShortcutFlag();

    SaveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Preset preset = terminal.renamed(shortcuts.applied(argument.load(terminal)), argument.name(), file);
        if (name != null && name.isBlank()) {
            throw new BadInputException("`--name` is empty; give a name, or leave the option out");
        }
        terminal.save(
                preset.described(
                        Objects.requireNonNullElse(name, preset.name()),
                        Objects.requireNonNullElse(description, preset.description())),
                argument.name(),
                file);
    }
}
