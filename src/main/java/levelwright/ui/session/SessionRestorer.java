package levelwright.ui.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import levelwright.analysis.compare.ChangeMode;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.io.FileNames;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.PresetReader;
import levelwright.preset.io.PresetWriter;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentLoader;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.SavedState;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.task.OutOfMemory;

/** Records how the window is laid out, and lays it out so again. Whatever cannot be put back is named and passed over. */
public final class SessionRestorer {
    private final StateFile<SessionState> file;
    private final PresetReader reader;
    private final ComparedFiles comparedFiles;
    private final Workspace workspace;
    private final DocumentLoader loader;
    private final Prompts prompts;
    /** The tabs whose files this locale cannot name, by their places. They are kept for a later start. */
    private final NavigableMap<Integer, SessionState.Tab> waiting = new TreeMap<>();

    private final IdentityHashMap<Preset, String> texts = new IdentityHashMap<>();
    private final Set<Preset> textsInUse = Collections.newSetFromMap(new IdentityHashMap<>());
    private Optional<SessionState> written = Optional.empty();

    public SessionRestorer(Path home, PresetLibrary library, Workspace workspace, Prompts prompts) {
        this.file = new StateFile<>(home.resolve("window.json"), SessionState.class, prompts::warn);
        this.reader = library.reader();
        this.comparedFiles = new ComparedFiles(library, prompts);
        this.workspace = workspace;
        this.loader = new DocumentLoader(reader, workspace, prompts);
        this.prompts = prompts;
    }

    /** Opens the tabs of the last run, and says where its window was. */
    public Optional<WindowBounds> restore() {
        Optional<SessionState> last = file.readSkippingDamaged("tabs", SessionState.Tab.class);
        last.ifPresent(state -> {
            Map<String, Document> opened = new HashMap<>();
            state.tabs().forEach(tab -> orWarn(() -> open(tab).ifPresent(document -> opened.put(tab.id(), document))));
            state.tabs()
                    .forEach(tab -> Optional.ofNullable(opened.get(tab.id()))
                            .ifPresent(document -> orWarn(() -> restoreView(document, tab, opened))));
            Optional.ofNullable(opened.get(state.active())).ifPresent(workspace::activate);
            for (int place = 0; place < state.tabs().size(); place++) {
                if (FileNames.needsOtherLocale(state.tabs().get(place).file())) {
                    waiting.put(place, state.tabs().get(place));
                }
            }
            if (!waiting.isEmpty()) {
                prompts.warn(Numbers.count(waiting.size(), "tab is", "tabs are")
                        + " kept, with any pins, for a start in a UTF-8 locale.");
            }
        });
        return last.map(SessionState::placement);
    }

    /** Notes the window's state now, and leaves the slow part, turning presets into text, to {@link #save}. */
    Supplier<SessionState> state(WindowBounds placement) {
        List<Supplier<SessionState.Tab>> tabs = new ArrayList<>();
        workspace.documents().stream()
                .filter(document ->
                        document.file().isPresent() || !document.saved().onlyInMemory())
                .forEach(document -> tabs.add(tab(document)));
        waiting.forEach((place, tab) -> tabs.add(Math.min(place, tabs.size()), () -> tab));
        String active = workspace.active().map(Document::id).orElse("");
        return () -> new SessionState(all(tabs), active, placement);
    }

    private Supplier<SessionState.Tab> tab(Document document) {
        DocumentViewModel viewModel = document.viewModel();
        String id = document.id();
        SavedState saved = document.saved();
        String view = viewModel.view().id();
        String change = viewModel.changeMode().map(ChangeMode::name).orElse("");
        boolean sideBySide = viewModel.sideBySide().isOpen();
        List<Supplier<SessionState.ComparedTab>> baseline =
                viewModel.baseline().stream().map(this::compared).toList();
        List<Supplier<SessionState.ComparedTab>> others =
                viewModel.sideBySide().others().stream().map(this::compared).toList();
        List<Supplier<SessionState.ComparedTab>> pins =
                viewModel.pins().all().stream().map(this::compared).toList();
        return () -> new SessionState.Tab(
                id,
                saved.file().map(Path::toString).orElse(""),
                saved.file().isPresent() ? "" : text(saved.preset()),
                view,
                change,
                all(baseline),
                all(others),
                sideBySide,
                all(pins));
    }

    private Supplier<SessionState.ComparedTab> compared(Baseline baseline) {
        if (baseline.isSavedVersion()) {
            return () -> new SessionState.ComparedTab(Baseline.SAVED, "", "");
        }
        String tab = baseline.followed().map(Document::id).orElse("");
        Preset preset = baseline.followed()
                .filter(workspace.documents()::contains)
                .map(document -> document.saved().preset())
                .orElse(baseline.preset());
        String path = baseline.file().map(Path::toString).orElse("");
        return () -> new SessionState.ComparedTab(tab, path, text(preset));
    }

    private static <T> List<T> all(List<Supplier<T>> parts) {
        return parts.stream().map(Supplier::get).toList();
    }

    private String text(Preset preset) {
        textsInUse.add(preset);
        return texts.computeIfAbsent(preset, PresetWriter::text);
    }

    /** May be called on any thread. */
    synchronized void save(Supplier<SessionState> noted) {
        SessionState state;
        try {
            state = noted.get();
            texts.keySet().retainAll(textsInUse);
        } finally {
            textsInUse.clear();
        }
        if (!written.equals(Optional.of(state)) && file.write(state)) {
            written = Optional.of(state);
        }
    }

    private Optional<Document> open(SessionState.Tab tab) {
        if (tab.file().isEmpty()) {
            Preset preset = preset(tab.preset());
            return Optional.of(workspace.add(tab.id(), preset, SavedState.builtIn(preset)));
        }
        return loader.openWithoutAsking(tab.file());
    }

    private void restoreView(Document document, SessionState.Tab tab, Map<String, Document> opened) {
        DocumentViewModel viewModel = document.viewModel();
        // A pinned baseline that is also the current one must be restored as one object, so that renaming it renames
        // both.
        Map<SessionState.ComparedTab, Baseline> made = new HashMap<>();
        Function<SessionState.ComparedTab, Baseline> baseline =
                kept -> made.computeIfAbsent(kept, other -> baseline(other, document, opened));
        tab.pins().forEach(pin -> orWarn(() -> viewModel.pins().add(baseline.apply(pin))));
        orWarn(() -> viewModel.show(viewModel.evaluator().view(tab.view()).id()));
        tab.others().forEach(other -> orWarn(() -> viewModel.sideBySide().add(baseline.apply(other))));
        for (Baseline chosen : tab.baseline().stream().map(baseline).toList()) {
            if (viewModel.sideBySide().isFull()
                    && !viewModel.sideBySide().others().contains(chosen)) {
                viewModel.pins().add(chosen);
            } else {
                viewModel.sideBySide().add(chosen);
                viewModel.compareWith(chosen);
            }
        }
        viewModel.sideBySide().setOpen(tab.sideBySide());
        viewModel.setChangeMode(Names.find(tab.change(), List.of(ChangeMode.values()), ChangeMode::name));
    }

    private Baseline baseline(SessionState.ComparedTab kept, Document document, Map<String, Document> opened) {
        Document followed = opened.get(kept.tab());
        if (followed != null) {
            return Baseline.following(followed);
        }
        if (kept.tab().equals(Baseline.SAVED)) {
            return Baseline.saved(document);
        }
        if (kept.file().isEmpty() || FileNames.needsOtherLocale(kept.file())) {
            return Baseline.of(preset(kept.preset()));
        }
        Path path = FileNames.path(kept.file());
        return Baseline.inFile(path, comparedFiles.readAgain(path, preset(kept.preset())));
    }

    private Preset preset(String text) {
        return reader.read(text, "Preset").requireComplete("its preset");
    }

    private void orWarn(Runnable step) {
        try {
            step.run();
        } catch (BadInputException e) {
            prompts.warn("A tab could not be put back as it was: " + e.reason());
        } catch (OutOfMemoryError e) {
            prompts.warn("A tab could not be put back as it was: " + OutOfMemory.REASON);
        }
    }
}
