package levelwright.ui.shell;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import levelwright.files.FileReplacer;
import levelwright.files.VersionStore;
import levelwright.preset.io.PresetLibrary;
import levelwright.ui.actions.ExportActions;
import levelwright.ui.actions.FileChoosers;
import levelwright.ui.actions.OpenActions;
import levelwright.ui.actions.SaveActions;
import levelwright.ui.actions.SourceActions;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.session.AutosaveService;
import levelwright.ui.session.ComparedFiles;
import levelwright.ui.session.CrashRecovery;
import levelwright.ui.session.LinkedFiles;
import levelwright.ui.session.PreferencesStore;
import levelwright.ui.session.PresetReloader;
import levelwright.ui.session.SessionRestorer;

/** Creates the services that need no window. Only {@link MainWindow} holds this; it hands each part the services that it uses. */
public record AppServices(
        Workspace workspace,
        PreferencesStore preferences,
        FileChoosers choosers,
        VersionStore versions,
        FileReplacer replacer,
        OpenActions openActions,
        SaveActions saveActions,
        ExportActions exportActions,
        SourceActions sourceActions,
        LinkedFiles linkedFiles,
        CrashRecovery recovery,
        SessionRestorer sessionRestorer,
        AutosaveService autosave) {
    public static AppServices of(
            PresetLibrary library, Path home, Prompts prompts, FilePicker picker, Executor compute, Executor autosave) {
        Workspace workspace = new Workspace(compute);
        PreferencesStore preferences = new PreferencesStore(home, prompts::warn);
        FileChoosers choosers = new FileChoosers(picker, prompts, preferences);
        VersionStore versions = new VersionStore(home);
        FileReplacer replacer = new FileReplacer(() -> versions, prompts::warn);
        OpenActions openActions = new OpenActions(library, workspace, choosers, prompts, preferences);
        CrashRecovery recovery = new CrashRecovery(home, library.reader(), workspace, prompts);
        SessionRestorer sessionRestorer = new SessionRestorer(home, library, workspace, prompts);
        SourceActions sourceActions = new SourceActions(choosers, prompts, replacer);
        LinkedFiles linkedFiles = new LinkedFiles(workspace, compute);
        linkedFiles.watchInEveryTab(new PresetReloader(library.reader(), workspace, prompts)::links);
        linkedFiles.watchInEveryTab(new ComparedFiles(library, prompts)::links);
        linkedFiles.watchInFrontTab(sourceActions::links);
        return new AppServices(
                workspace,
                preferences,
                choosers,
                versions,
                replacer,
                openActions,
                new SaveActions(workspace, choosers, prompts, preferences, replacer),
                new ExportActions(choosers, prompts, preferences, replacer),
                sourceActions,
                linkedFiles,
                recovery,
                sessionRestorer,
                new AutosaveService(recovery, sessionRestorer, autosave, prompts));
    }
}
