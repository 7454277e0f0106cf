package levelwright.ui.state;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import levelwright.files.PresetLibrary;
import levelwright.files.Versions;
import levelwright.model.GameFormats;

/** Everything that the window's parts act on, wired together. */
public record Desk(
        PresetLibrary library,
        GameFormats games,
        Workspace workspace,
        Memory memory,
        Prompts prompts,
        Places places,
        Versions versions,
        Opening opening,
        Saving saving,
        Exporting exporting,
        Watching watching,
        Recovery recovery,
        Reopening reopening,
        Keeping keeping) {
    public static Desk of(
            PresetLibrary library,
            GameFormats games,
            Path home,
            Prompts prompts,
            FilePicker picker,
            Executor background) {
        Workspace workspace = new Workspace();
        Memory memory = new Memory(home, prompts::warn);
        Places places = new Places(picker, prompts, memory);
        Versions versions = new Versions(home);
        Opening opening = new Opening(library, workspace, places, prompts, memory);
        Recovery recovery = new Recovery(home, library.reader(), workspace, prompts);
        Reopening reopening = new Reopening(home, library.reader(), workspace, prompts);
        return new Desk(
                library,
                games,
                workspace,
                memory,
                prompts,
                places,
                versions,
                opening,
                new Saving(workspace, places, prompts, memory, versions),
                new Exporting(places, prompts, memory),
                new Watching(library.reader(), workspace, prompts),
                recovery,
                reopening,
                new Keeping(recovery, reopening, background));
    }
}
