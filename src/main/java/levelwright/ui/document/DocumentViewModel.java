package levelwright.ui.document;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.util.Subscription;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.compare.ChangeMode;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.chart.Chart;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.ListParameter;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.ViewGroups;
import levelwright.table.Arrangement;
import levelwright.table.CellReference;
import levelwright.table.Table;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.task.BackgroundComputationRunner;
import levelwright.ui.task.ComputationProgress;

/** How a document is being looked at: which view and cell, and against what. It keeps the last result that was computed for that. */
public final class DocumentViewModel {
    private static final String NOT_COMPUTED = "This view cannot be computed";

    private final ReadOnlyObjectProperty<Preset> preset;
    private final ReadOnlyBooleanProperty dragging;
    private final Executor executor;
    private final IntegerProperty revision = new SimpleIntegerProperty();
    private final SideBySideModel sideBySide = new SideBySideModel(this, this::changed);
    private final PinnedBaselines pins = new PinnedBaselines();
    private final LiveEvaluator live;
    private final Map<Baseline, LiveEvaluator> baselineEvaluators = new HashMap<>();
    private final Map<String, CellCursor> cursors = new HashMap<>();
    private final Map<String, Arrangement> arrangements = new HashMap<>();
    private final Map<String, Integer> selectedEntries = new HashMap<>();

    private Optional<ChangeMode> changeMode = Optional.empty();
    private Optional<ListParameter> editedList = Optional.empty();
    private Optional<ViewResult> result = Optional.empty();
    private String viewId;
    private int lastViewIndex;
    private int picks;

    /** Counts the edits and the changes of view together. */
    private int version;

    DocumentViewModel(ReadOnlyObjectProperty<Preset> preset, ReadOnlyBooleanProperty dragging, Executor executor) {
        this.executor = executor;
        this.dragging = dragging;
        this.preset = preset;
        live = new LiveEvaluator(preset.get().settings(), executor);
        viewId = Collections.max(preset.get().settings().views(), Comparator.comparing(View::opensFirst))
                .id();
        preset.subscribe((was, now) -> {
            version++;
            live.update(preset.get().settings());
        });
    }

    /** Calls back whenever the view, the cell, the baseline or the way of comparing changes. */
    public Subscription onChange(Runnable listener) {
        return revision.subscribe((was, now) -> listener.run());
    }

    /** For the present settings. Its tables may not be computed yet, so the window takes them from {@link #result} or {@link #withTable}. */
    public Evaluator evaluator() {
        return live.evaluator();
    }

    /** Brings the evaluators up to date, and says what the next redraw needs of them. */
    public ViewRequest prepareRequest() {
        updateBaselines();
        allLive().forEach(LiveEvaluator::dropRoughResults);
        Optional<ComparedPreset> against = baseline().map(this::asComparedPreset);
        Optional<Comparison> comparison = sideBySide.comparison();
        Optional<ViewRequest.Changes> changes = sideBySide.isOpen()
                ? comparison
                        .filter(Comparison::isOfOneRuleset)
                        .map(all -> new ViewRequest.Changes(
                                sideBySide.mode(),
                                all.presets().get(sideBySide.against() + 1).evaluator()))
                : changeMode()
                        .map(mode -> new ViewRequest.Changes(
                                mode, against.orElseThrow().evaluator()));
        boolean checksAreKnown = result.map(ViewResult::request)
                .filter(last -> last.evaluator().equals(evaluator())
                        && last.preset().checks().equals(preset.get().checks())
                        && last.dragging() == dragging.get())
                .isPresent();
        return new ViewRequest(
                version,
                preset.get(),
                evaluator(),
                allLive().map(LiveEvaluator::runner).toList(),
                view(),
                cursor(),
                against,
                comparison,
                sideBySide.part() == SideBySideModel.Part.SUMMARY,
                changes,
                dragging.get(),
                checkResults(),
                checksAreKnown);
    }

    /** Keeps a result, unless something has changed since it was asked for. Says whether it did. */
    public boolean accept(ViewResult computed) {
        if (computed.request().version() != version) {
            return false;
        }
        result = Optional.of(computed);
        lastViewIndex = evaluator().views().indexOf(view());
        if (computed.selection().isPresent() && computed.table().error().isEmpty()) {
            cursors.put(view().id(), new CellCursor(cursor().cell().or(computed::shownCell), computed.selection()));
        }
        return true;
    }

    /** The last result of the view in sight. While the next is being computed, it is for earlier settings. */
    public Optional<ViewResult> result() {
        return result.filter(last -> last.view().id().equals(view().id()));
    }

    /** Acts on the result for the present settings: at once, or else as soon as it has been computed. */
    public void withResult(Prompts prompts, Consumer<ViewResult> action) {
        if (result.isPresent() && result.get().request().version() == version) {
            action.accept(result.get());
            return;
        }
        prompts.withProgress("Computing", NOT_COMPUTED, prepareRequest()::compute, computed -> {
            accept(computed);
            withResult(prompts, action);
        });
    }

    /** Likewise for the table of any view. */
    public void withTable(Prompts prompts, String view, Consumer<Table> action) {
        withResult(prompts, current -> {
            if (current.view().id().equals(view)) {
                action.accept(current.table());
                return;
            }
            Evaluator asked = current.request().evaluator();
            prompts.withProgress("Computing", NOT_COMPUTED, monitor -> asked.finishedTable(view, monitor), table -> {
                if (asked.settings().equals(preset.get().settings())) {
                    action.accept(table);
                } else {
                    withTable(prompts, view, action);
                }
            });
        });
    }

    /** Lets go of every table. They are computed again for the next redraw. */
    public void releaseTables() {
        allLive().forEach(LiveEvaluator::releaseTables);
        result = Optional.empty();
    }

    /** Lets go of the presets that it is compared with, too. */
    void close() {
        releaseTables();
        baselineEvaluators.clear();
        pins.clear();
        stopComparing();
    }

    /** Those of the last result. */
    public List<CheckResult> checkResults() {
        return result.map(ViewResult::checks).orElse(List.of());
    }

    /** Those of the last result. */
    public List<Chart> charts() {
        return result.map(ViewResult::charts).orElse(List.of());
    }

    /** The selected cell of the view in sight, if it has any. */
    public Optional<CellReference> selectedCell() {
        if (result().isEmpty()) {
            return cursor().cell();
        }
        Table table = result().orElseThrow().table();
        if (table.sheet().isPresent()
                && changeMode().isEmpty()
                && cursor().cell().filter(cell -> table.find(cell).isEmpty()).isPresent()) {
            // It lies in the sheet's margin, and no other cell may stand in for it.
            return Optional.empty();
        }
        return cursor().placeIn(table, view(), table).map(place -> table.reference(view().id(), place));
    }

    /** Empty when the last result is final. */
    public Optional<ComputationProgress> progress() {
        return allLive()
                .flatMap(each -> each.runner().progress().stream())
                .min(Comparator.comparingDouble(ComputationProgress::done));
    }

    public void toggleComputing() {
        boolean stopped = progress().filter(ComputationProgress::stopped).isPresent();
        allLive()
                .map(LiveEvaluator::runner)
                .forEach(stopped ? BackgroundComputationRunner::resume : BackgroundComputationRunner::stop);
        changed();
    }

    /** Does something, such as an export, that must see neither a rough result nor an old one. */
    public void whenFinal(Prompts prompts, Runnable action) {
        updateBaselines();
        if (allLive()
                .allMatch(each -> each.evaluator().settings().computations().isEmpty())) {
            withResult(prompts, current -> action.run());
            return;
        }
        Preset asked = preset.get();
        List<Consumer<ProgressMonitor>> work =
                allLive().map(each -> each.finisher(evaluator())).toList();
        prompts.withProgress(
                "Finishing the simulation",
                "The export failed",
                monitor -> {
                    work.forEach(finisher -> finisher.accept(monitor));
                    return asked;
                },
                finishedFor -> {
                    changed();
                    withResult(prompts, current -> {
                        if (finishedFor.equals(preset.get())) {
                            action.run();
                        } else {
                            whenFinal(prompts, action);
                        }
                    });
                });
    }

    private Stream<LiveEvaluator> allLive() {
        return Stream.concat(Stream.of(live), baselineEvaluators.values().stream());
    }

    /** A baseline may follow another tab, or a file. */
    private void updateBaselines() {
        List<Baseline> compared = sideBySide.others();
        baselineEvaluators.keySet().retainAll(compared);
        for (Baseline other : compared) {
            Settings settings = other.preset().settings();
            baselineEvaluators
                    .computeIfAbsent(other, key -> new LiveEvaluator(settings, executor))
                    .update(settings);
        }
    }

    public ComparedPreset asComparedPreset() {
        return new ComparedPreset(preset.get().name(), evaluator(), preset.get().checks());
    }

    /** It shares the tables that have been computed for the window, if there are any. */
    public ComparedPreset asComparedPreset(Baseline other) {
        Settings settings = other.preset().settings();
        LiveEvaluator known = baselineEvaluators.get(other);
        return new ComparedPreset(
                other.name(),
                known != null && known.evaluator().settings().equals(settings)
                        ? known.evaluator()
                        : new Evaluator(settings),
                other.preset().checks());
    }

    public SideBySideModel sideBySide() {
        return sideBySide;
    }

    /** A view that was renamed or removed gives way to the one in its place. */
    public View view() {
        List<View> views = evaluator().views();
        return views.stream()
                .filter(view -> view.id().equals(viewId))
                .findFirst()
                .orElseGet(() -> views.get(Math.min(lastViewIndex, views.size() - 1)));
    }

    public void show(String view) {
        editList(Optional.empty());
        showBehindList(view);
    }

    /** The same, but a list that is being edited stays open. */
    void showBehindList(String view) {
        if (!view.equals(viewId)) {
            viewId = view;
            changed();
        }
    }

    /** Shows the view that an edit has added to these, if it added one. */
    public void showAddedView(List<View> before) {
        evaluator().views().stream()
                .map(View::id)
                .filter(id -> Names.find(id, before, View::id).isEmpty())
                .findFirst()
                .ifPresent(this::show);
    }

    /** The list that is being edited as a table, in place of the view's table. */
    public Optional<ListParameter> editedList() {
        return editedList.filter(list -> !sideBySide.isOpen());
    }

    public void editList(Optional<ListParameter> list) {
        if (list.isPresent()) {
            sideBySide.setOpen(false);
        }
        if (!list.equals(editedList)) {
            editedList = list;
            changed();
        }
    }

    int selectedEntry(ListParameter list) {
        return selectedEntries.getOrDefault(list.id(), 0);
    }

    void selectEntry(ListParameter list, int index) {
        if (index != selectedEntry(list)) {
            selectedEntries.put(list.id(), index);
            changed();
        }
    }

    /** How each table is sorted and filtered, by its view's id. The grids change this map. */
    public Map<String, Arrangement> arrangements() {
        return arrangements;
    }

    /** Moves by that many views, in the order of their tabs, wrapping around at the ends. */
    public void cycle(int step) {
        List<View> views = ViewGroups.tabsOf(preset.get().settings()).stream()
                .flatMap(tab -> tab.views().stream())
                .toList();
        sideBySide.setOpen(false);
        show(views.get(Math.floorMod(views.indexOf(view()) + step, views.size()))
                .id());
    }

    public Optional<Baseline> baseline() {
        return sideBySide.baseline();
    }

    /** Makes it the baseline. A pin that was the baseline gives way, so that pins do not pile up. */
    public void compareWith(Baseline chosen) {
        Comparison.baselineFor(preset.get(), chosen.preset());
        if (!sideBySide.others().contains(chosen)) {
            baseline().filter(pins.all()::contains).ifPresent(pin -> sideBySide.replace(pin, chosen));
        }
        sideBySide.add(chosen);
        sideBySide.show(
                sideBySide.part(), sideBySide.mode(), sideBySide.others().indexOf(chosen));
    }

    /** The present settings under a name of their own. */
    public Baseline pin() {
        return pins.pin(preset.get(), sideBySide.others());
    }

    public PinnedBaselines pins() {
        return pins;
    }

    public void rename(Baseline fixed, String name) {
        Baseline named = Baseline.named(name, fixed.preset());
        pins.replace(fixed, named);

        sideBySide.replace(fixed, named);
    }

    public void stopComparing() {
        changeMode = Optional.empty();
        sideBySide.clear();
        changed();
    }

    /** How the grid shows its cells against the baseline; empty for the plain values. */
    public Optional<ChangeMode> changeMode() {
        return changeMode.filter(mode -> baseline().isPresent());
    }

    public void setChangeMode(Optional<ChangeMode> mode) {
        changeMode = baseline().isPresent() ? mode : Optional.empty();
        changed();
    }

    public void select(CellReference cell) {
        editList(Optional.empty());
        selectBehindList(cell);
    }

    /** The same, but a list that is being edited stays open. */
    public void selectBehindList(CellReference cell) {
        showBehindList(cell.view());
        cursors.put(cell.view(), new CellCursor(Optional.of(cell), cursor().lastPlace()));
        picks++;
        changed();
    }

    /** How often the designer has picked a cell. A mere change of view is no pick. */
    public int picks() {
        return picks;
    }

    private CellCursor cursor() {
        return cursors.getOrDefault(view().id(), CellCursor.NONE);
    }

    /** Redraws, for when something that it shows has changed elsewhere. */
    public void changed() {
        version++;
        revision.set(version);
    }
}
