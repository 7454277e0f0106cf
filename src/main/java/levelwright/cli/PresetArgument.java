package levelwright.cli;

import java.util.ArrayList;
import java.util.List;
import levelwright.analysis.checks.Relabelling;
import levelwright.model.BadInputException;
import levelwright.model.Names;
import levelwright.model.Preset;
import levelwright.model.Settings;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command's one PRESET, with its {@code --set} changes. */
final class PresetArgument {
    @Parameters(
            index = "0",
            paramLabel = "PRESET",
            description = "A preset file, a shipped preset, or a ruleset id for its defaults.")
    private String name = "";

    @Option(
            names = "--set",
            paramLabel = "ID=VALUE",
            description = "Changes a setting; repeat it for more. A list's field is LIST.ENTRY.FIELD.")
    private List<String> assignments = new ArrayList<>();

    String name() {
        return name;
    }

    Preset load(Terminal terminal) {
        return assigned(terminal.library().find(name), assignments);
    }

    /** Checks and overlays follow whatever is renamed. */
    static Preset assigned(Preset preset, List<String> assignments) {
        try {
            Settings changed = preset.settings().assign(assignments);
            return assignments.stream().anyMatch(each -> Names.fold(each).contains(".name="))
                    ? Relabelling.follow(preset, changed)
                    : preset.with(changed);
        } catch (BadInputException e) {
            throw e.at("--set");
        }
    }
}
