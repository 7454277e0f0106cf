package levelwright.ui.state;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import levelwright.analysis.Change;
import levelwright.files.PresetReader;
import levelwright.files.PresetWriter;
import levelwright.model.BadInputException;
import levelwright.model.Names;
import levelwright.model.Preset;

/** Records how the window is laid out, and lays it out so again. Whatever cannot be put back is named and passed over. */
public final class Reopening {
    private final StateFile<Layout> file;
    private final PresetReader reader;
    private final Workspace workspace;
    private final DocumentLoader loader;
    private final Prompts prompts;
    private IdentityHashMap<Preset, String> texts = new IdentityHashMap<>();
    private Optional<Layout> written = Optional.empty();

    Reopening(Path home, PresetReader reader, Workspace workspace, Prompts prompts) {
        this.file = new StateFile<>(home.resolve("window.json"), Layout.class, prompts::warn);
        this.reader = reader;
        this.workspace = workspace;
        this.loader = new DocumentLoader(reader, workspace, prompts);
        this.prompts = prompts;
    }

    /** Opens the tabs of the last run, and says where its window was. */
    public Optional<Placement> restore() {
        Optional<Layout> last = file.read();
        last.ifPresent(layout -> {
            Map<String, Document> opened = new HashMap<>();
            layout.tabs().forEach(tab -> orWarn(() -> open(tab).ifPresent(document -> opened.put(tab.id(), document))));
            layout.tabs()
                    .forEach(tab -> Optional.ofNullable(opened.get(tab.id()))
                            .ifPresent(document -> orWarn(() -> look(document, tab, opened))));
            Optional.ofNullable(opened.get(layout.active())).ifPresent(workspace::activate);
        });
        return last.map(Layout::placement);
    }

    Layout layout(Placement placement) {
        IdentityHashMap<Preset, String> known = texts;
        texts = new IdentityHashMap<>();
        Function<Preset, String> text = preset -> texts.computeIfAbsent(
                preset, each -> known.containsKey(each) ? known.get(each) : PresetWriter.text(each));
        Function<Baseline, Layout.Other> other = baseline -> baseline.isSavedVersion()
                ? new Layout.Other(Baseline.SAVED, "")
                : new Layout.Other(
                        baseline.followed().map(Document::id).orElse(""),
                        text.apply(baseline.followed()
                                .filter(workspace.documents()::contains)
                                .map(document -> document.stored().preset())
                                .orElse(baseline.preset())));
        List<Layout.Tab> tabs = workspace.documents().stream()
                .filter(document ->
                        document.file().isPresent() || !document.stored().atRisk())
                .map(document -> {
                    Viewing viewing = document.viewing();
                    return new Layout.Tab(
                            document.id(),
                            document.file().map(Path::toString).orElse(""),
                            document.file().isPresent()
                                    ? ""
                                    : text.apply(document.stored().preset()),
                            viewing.view().id(),
                            viewing.change().map(Change::name).orElse(""),
                            viewing.baseline().map(other).stream().toList(),
                            viewing.sideBySide().others().stream().map(other).toList(),
                            viewing.sideBySide().isOpen(),
                            viewing.pins().all().stream().map(other).toList());
                })
                .toList();
        return new Layout(tabs, workspace.active().map(Document::id).orElse(""), placement);
    }

    /** May be called on any thread. */
    synchronized void keep(Layout layout) {
        if (!written.equals(Optional.of(layout)) && file.write(layout)) {
            written = Optional.of(layout);
        }
    }

    private Optional<Document> open(Layout.Tab tab) {
        if (tab.file().isEmpty()) {
            Preset preset = preset(tab.preset());
            return Optional.of(workspace.add(new Document(tab.id(), preset, Stored.builtIn(preset))));
        }
        return loader.quietly(Path.of(tab.file()));
    }

    private void look(Document document, Layout.Tab tab, Map<String, Document> opened) {
        Viewing viewing = document.viewing();
        // A pin that is also the baseline must come back as one thing, or renaming it would rename half.
        Map<Layout.Other, Baseline> made = new HashMap<>();
        Function<Layout.Other, Baseline> baseline = kept -> made.computeIfAbsent(
                kept,
                other -> Optional.ofNullable(opened.get(other.tab()))
                        .map(Baseline::following)
                        .orElseGet(() -> other.tab().equals(Baseline.SAVED)
                                ? Baseline.saved(document)
                                : Baseline.of(preset(other.preset()))));
        tab.pins().stream().map(baseline).forEach(viewing.pins()::add);
        viewing.show(viewing.results().view(tab.view()).id());
        tab.others().stream().map(baseline).forEach(viewing.sideBySide()::add);
        viewing.sideBySide().setOpen(tab.sideBySide());
        tab.baseline().stream().map(baseline).forEach(viewing::compareWith);
        viewing.showChange(Names.find(tab.change(), List.of(Change.values()), Change::name));
    }

    private Preset preset(String text) {
        return reader.read(text, "Preset").whole("its preset");
    }

    private void orWarn(Runnable step) {
        try {
            step.run();
        } catch (BadInputException e) {
            prompts.warn("A tab could not be put back as it was: " + e.reason());
        }
    }
}
