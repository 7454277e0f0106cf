package levelwright.cli.options;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.preset.Preset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.QuickEdit;
import levelwright.ruleset.capability.QuickEditProvider;
import picocli.CommandLine.Option;

/** A ruleset's one-step edits, for the commands that write a preset. */
public final class QuickEditOption {
    @Option(
            names = "--apply",
            paramLabel = "EDIT=CHOICE",
            description = "Makes an edit that `describe` lists, such as \"add-area=Crypt\".")
    private List<String> edits = new ArrayList<>();

    public Preset applied(Preset preset) {
        Settings settings = preset.settings();
        for (String edit : edits) {
            settings = applied(settings, edit.split("=", 2));
        }
        return preset.with(settings);
    }

    private static Settings applied(Settings settings, String[] parts) {
        return BadInputException.withPlace("--apply", () -> {
            QuickEdit edit = Names.require("edit", parts[0], QuickEditProvider.quickEditsOf(settings), QuickEdit::id);
            String choice = Names.require("choice", parts.length == 1 ? "" : parts[1], edit.choices(), each -> each);
            return settings.with(edit.apply().apply(settings.values(), choice));
        });
    }
}
