package levelwright.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import levelwright.model.BadInputException;
import levelwright.model.Names;
import levelwright.model.Preset;
import levelwright.model.Settings;
import levelwright.model.Shortcut;
import picocli.CommandLine.Option;

/** A ruleset's one-step edits, for the commands that write a preset. */
final class ShortcutFlag {
    @Option(
            names = "--apply",
            paramLabel = "EDIT=CHOICE",
            description = "Makes an edit that `describe` lists, such as \"add-area=Crypt\".")
    private List<String> edits = new ArrayList<>();

    Preset applied(Preset preset) {
        Settings settings = preset.settings();
        for (String edit : edits) {
            String[] parts = edit.split("=", 2);
            try {
                Shortcut shortcut =
                        Names.require("edit", parts[0], settings.ruleset().shortcuts(settings.values()), Shortcut::id);
                settings = settings.with(shortcut.apply()
                        .apply(
                                settings.values(),
                                Names.<String>require(
                                        "choice",
                                        parts.length == 1 ? "" : parts[1],
                                        shortcut.choices(),
                                        Function.identity())));
            } catch (BadInputException e) {
                throw e.at("--apply");
            }
        }
        return preset.with(settings);
    }
}
