package levelwright.ui.actions;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import levelwright.files.VersionStore;
import levelwright.games.GameFormats;
import levelwright.preset.io.PresetLibrary;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.session.AutosaveService;
import levelwright.ui.session.CrashRecovery;
import levelwright.ui.session.FileChangeMonitor;
import levelwright.ui.session.PreferencesStore;
import levelwright.ui.session.SessionRestorer;

/** Everything that the window's parts act on, wired together. */
public record Desk(
        PresetLibrary library,
        GameFormats games,
        Workspace workspace,
        PreferencesStore preferences,
        Prompts prompts,
        FileChoosers choosers,
        VersionStore versions,
        OpenActions openActions,
        SaveActions saveActions,
        ExportActions exportActions,
        FileChangeMonitor fileMonitor,
        CrashRecovery recovery,
        SessionRestorer sessionRestorer,
        AutosaveService autosave) {
    public static Desk of(
            PresetLibrary library,
            GameFormats games,
            Path home,
            Prompts prompts,
            FilePicker picker,
            Executor background) {
        Workspace workspace = new Workspace();
        PreferencesStore preferences = new PreferencesStore(home, prompts::warn);
        FileChoosers choosers = new FileChoosers(picker, prompts, preferences);
        VersionStore versions = new VersionStore(home);
        OpenActions openActions = new OpenActions(library, workspace, choosers, prompts, preferences);
        CrashRecovery recovery = new CrashRecovery(home, library.reader(), workspace, prompts);
        SessionRestorer sessionRestorer = new SessionRestorer(home, library.reader(), workspace, prompts);
        return new Desk(
                library,
                games,
                workspace,
                preferences,
                prompts,
                choosers,
                versions,
                openActions,
                new SaveActions(workspace, choosers, prompts, preferences, versions),
                new ExportActions(choosers, prompts, preferences),
                new FileChangeMonitor(library.reader(), workspace, prompts),
                recovery,
                sessionRestorer,
                new AutosaveService(recovery, sessionRestorer, background));
    }
}
