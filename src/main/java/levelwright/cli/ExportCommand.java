package levelwright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import levelwright.model.BadInputException;
import levelwright.model.GameFormats;
import levelwright.model.GameWriter;
import levelwright.model.Names;
import levelwright.model.Preset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Writes a game's own file.")
final class ExportCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Option(names = "--as", required = true, paramLabel = "KIND", description = "nss, 2da or ini.")
    private String kind = "";

    @Option(
            names = "--patch",
            paramLabel = "FILE",
            description =
                    "Your own file, of which only the values are changed. It stays as it is, unless --out names it too.")
    private @Nullable Path original;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The file to write.")
    private Path file = Path.of("");

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Preset preset = argument.load(terminal);
        GameFormats formats = terminal.games().get();
        String extension = Names.<String>require(
                "kind of file",
                kind,
                formats.writers().stream().map(GameWriter::extension).distinct().toList(),
                Function.identity());
        List<GameWriter> fitting = formats.writersFor(preset.ruleset()).stream()
                .filter(writer -> writer.extension().equals(extension))
                .toList();
        if (fitting.isEmpty()) {
            throw new BadInputException(
                    "`--as " + extension + "` is not for " + preset.ruleset().title() + "; it needs a preset for "
                            + Names.quote(formats.writers().stream()
                                    .filter(writer -> writer.extension().equals(extension))
                                    .findFirst()
                                    .orElseThrow()
                                    .rulesetId()));
        }
        GameWriter.Written written = fitting.stream()
                .filter(writer -> writer.patches() == (original != null))
                .findFirst()
                .orElseThrow(() -> new BadInputException("`--as " + extension
                        + (original == null
                                ? "` changes your own file; name it with `--patch`"
                                : "` writes a whole file; leave `--patch` out")))
                .write()
                .apply(new GameWriter.Job(preset, Optional.ofNullable(original), file));
        terminal.deliver(written.bytes(), file);
        written.summary().forEach(terminal.out()::println);
        written.warnings().forEach(terminal::warn);
    }
}
