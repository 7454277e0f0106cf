package levelwright.cli.commands;

import java.nio.file.Path;
import java.util.Objects;
import levelwright.analysis.CarryOver;
import levelwright.cli.console.CommandContext;
import levelwright.cli.options.QuickEditOption;
import levelwright.core.BadInputException;
import levelwright.preset.Preset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "save", description = "Writes a preset with every setting.")
public final class SaveCommand extends PresetCommand {

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The preset file to write.")
    private Path file = Path.of("");

    @Option(names = "--name", paramLabel = "TEXT", description = "A new name for the preset.")
    private @Nullable String name;

    @Option(names = "--description", paramLabel = "TEXT", description = "A new description.")
    private @Nullable String description;

    @Option(
            names = "--carry-over",
            paramLabel = "RULESET",
            description = "Carries the preset over into a ruleset that is built on its own, such as xp-and-classes.")
    private @Nullable String rulesetId;

    @Mixin
    private QuickEditOption quickEdits = new QuickEditOption();

    @Override
    public void run(CommandContext context) {
        Preset preset = context.renamed(quickEdits.applied(load(context)), presetName(), file);
        if (rulesetId != null) {
            CarryOver carried = CarryOver.of(
                    preset, context.library().firstOf(context.library().ruleset(rulesetId)));
            carried.notes().forEach(context::warn);
            preset = carried.preset();
        }
        if (name != null && name.isBlank()) {
            throw new BadInputException("`--name` is empty; give a name, or leave the option out");
        }
        String text = Objects.requireNonNullElse(description, preset.description());
        context.save(preset.withName(Objects.requireNonNullElse(name, preset.name()), text), presetName(), file);
    }
}
