package levelwright.ui.session;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import levelwright.analysis.compare.ChangeMode;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.preset.io.PresetWriter;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentLoader;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.SavedState;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.Prompts;

/** Records how the window is laid out, and lays it out so again. Whatever cannot be put back is named and passed over. */
public final class SessionRestorer {
    private final StateFile<SessionState> file;
    private final PresetReader reader;
    private final Workspace workspace;
    private final DocumentLoader loader;
    private final Prompts prompts;
    private IdentityHashMap<Preset, String> texts = new IdentityHashMap<>();
    private Optional<SessionState> written = Optional.empty();

    public SessionRestorer(Path home, PresetReader reader, Workspace workspace, Prompts prompts) {
        this.file = new StateFile<>(home.resolve("window.json"), SessionState.class, prompts::warn);
        this.reader = reader;
        this.workspace = workspace;
        this.loader = new DocumentLoader(reader, workspace, prompts);
        this.prompts = prompts;
    }

    /** Opens the tabs of the last run, and says where its window was. */
    public Optional<WindowBounds> restore() {
        Optional<SessionState> last = file.read();
        last.ifPresent(state -> {
            Map<String, Document> opened = new HashMap<>();
            state.tabs().forEach(tab -> orWarn(() -> open(tab).ifPresent(document -> opened.put(tab.id(), document))));
            state.tabs()
                    .forEach(tab -> Optional.ofNullable(opened.get(tab.id()))
                            .ifPresent(document -> orWarn(() -> restoreView(document, tab, opened))));
            Optional.ofNullable(opened.get(state.active())).ifPresent(workspace::activate);
        });
        return last.map(SessionState::placement);
    }

    SessionState state(WindowBounds placement) {
        IdentityHashMap<Preset, String> known = texts;
        texts = new IdentityHashMap<>();
        Function<Preset, String> text = preset -> texts.computeIfAbsent(
                preset, each -> known.containsKey(each) ? known.get(each) : PresetWriter.text(each));
        Function<Baseline, SessionState.ComparedTab> other = baseline -> baseline.isSavedVersion()
                ? new SessionState.ComparedTab(Baseline.SAVED, "")
                : new SessionState.ComparedTab(
                        baseline.followed().map(Document::id).orElse(""),
                        text.apply(baseline.followed()
                                .filter(workspace.documents()::contains)
                                .map(document -> document.saved().preset())
                                .orElse(baseline.preset())));
        List<SessionState.Tab> tabs = workspace.documents().stream()
                .filter(document ->
                        document.file().isPresent() || !document.saved().onlyInMemory())
                .map(document -> {
                    DocumentViewModel viewModel = document.viewModel();
                    return new SessionState.Tab(
                            document.id(),
                            document.file().map(Path::toString).orElse(""),
                            document.file().isPresent()
                                    ? ""
                                    : text.apply(document.saved().preset()),
                            viewModel.view().id(),
                            viewModel.changeMode().map(ChangeMode::name).orElse(""),
                            viewModel.baseline().map(other).stream().toList(),
                            viewModel.sideBySide().others().stream().map(other).toList(),
                            viewModel.sideBySide().isOpen(),
                            viewModel.pins().all().stream().map(other).toList());
                })
                .toList();
        return new SessionState(tabs, workspace.active().map(Document::id).orElse(""), placement);
    }

    /** May be called on any thread. */
    synchronized void save(SessionState state) {
        if (!written.equals(Optional.of(state)) && file.write(state)) {
            written = Optional.of(state);
        }
    }

    private Optional<Document> open(SessionState.Tab tab) {
        if (tab.file().isEmpty()) {
            Preset preset = preset(tab.preset());
            return Optional.of(workspace.add(tab.id(), preset, SavedState.builtIn(preset)));
        }
        return loader.openWithoutAsking(Path.of(tab.file()));
    }

    private void restoreView(Document document, SessionState.Tab tab, Map<String, Document> opened) {
        DocumentViewModel viewModel = document.viewModel();
        // A pinned baseline that is also the current one must be restored as one object, so that renaming it renames
        // both.
        Map<SessionState.ComparedTab, Baseline> made = new HashMap<>();
        Function<SessionState.ComparedTab, Baseline> baseline = kept -> made.computeIfAbsent(
                kept,
                other -> Optional.ofNullable(opened.get(other.tab()))
                        .map(Baseline::following)
                        .orElseGet(() -> other.tab().equals(Baseline.SAVED)
                                ? Baseline.saved(document)
                                : Baseline.of(preset(other.preset()))));
        tab.pins().stream().map(baseline).forEach(viewModel.pins()::add);
        viewModel.show(viewModel.evaluator().view(tab.view()).id());
        tab.others().stream().map(baseline).forEach(viewModel.sideBySide()::add);
        viewModel.sideBySide().setOpen(tab.sideBySide());
        tab.baseline().stream().map(baseline).forEach(viewModel::compareWith);
        viewModel.setChangeMode(Names.find(tab.change(), List.of(ChangeMode.values()), ChangeMode::name));
    }

    private Preset preset(String text) {
        return reader.read(text, "Preset").requireComplete("its preset");
    }

    private void orWarn(Runnable step) {
        try {
            step.run();
        } catch (BadInputException e) {
            prompts.warn("A tab could not be put back as it was: " + e.reason());
        }
    }
}
