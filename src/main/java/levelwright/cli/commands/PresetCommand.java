package levelwright.cli.commands;

import java.util.ArrayList;
import java.util.List;
import levelwright.analysis.checks.ReferenceRenamer;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.preset.Preset;
import levelwright.ruleset.Settings;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that works on one PRESET, with its {@code --set} changes. */
abstract class PresetCommand implements Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "PRESET",
            description =
                    "A preset file, a workbook, an RPG Maker project, a data file, a shipped preset, or a ruleset id for its defaults.")
    private String name = "";

    @Option(
            names = "--set",
            paramLabel = "ID=VALUE",
            description = "Changes a setting; repeat it for more. A list's field is LIST.ENTRY.FIELD.")
    private List<String> assignments = new ArrayList<>();

    /** As it was typed. */
    String presetName() {
        return name;
    }

    Preset load(CommandContext context) {
        return assigned(context.find(name), assignments);
    }

    /** Checks and overlays follow whatever is renamed. */
    static Preset assigned(Preset preset, List<String> assignments) {
        try {
            Settings changed = preset.settings().assign(assignments);
            return assignments.stream().anyMatch(each -> Names.fold(each).contains(".name="))
                    ? ReferenceRenamer.applyRenames(preset, changed)
                    : preset.with(changed);
        } catch (BadInputException e) {
            throw e.at("--set");
        }
    }
}
