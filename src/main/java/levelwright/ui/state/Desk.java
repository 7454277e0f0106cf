package levelwright.ui.state;

import java.nio.file.Path;
import levelwright.files.PresetLibrary;

/** Everything that the window's parts act on, wired together. */
public record Desk(
        PresetLibrary library,
        Workspace workspace,
        Memory memory,
        Prompts prompts,
        Opening opening,
        Saving saving,
        Exporting exporting) {
    public static Desk of(PresetLibrary library, Path home, Prompts prompts, FilePicker picker) {
        Workspace workspace = new Workspace();
        Memory memory = new Memory(home, prompts::warn);
        Places places = new Places(picker, prompts, memory);
        return new Desk(
                library,
                workspace,
                memory,
                prompts,
                new Opening(library, workspace, places, prompts, memory),
                new Saving(workspace, places, prompts, memory),
                new Exporting(workspace, places, prompts, memory));
    }
}
