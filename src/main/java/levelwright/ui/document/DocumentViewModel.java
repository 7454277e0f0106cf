package levelwright.ui.document;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.util.Subscription;
import levelwright.analysis.checks.CheckBands;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.compare.ChangeMode;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.analysis.compare.PacingComparison;
import levelwright.analysis.compare.ViewCharts;
import levelwright.analysis.sensitivity.SettingMove;
import levelwright.chart.Chart;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.ListParameter;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.ViewGroups;
import levelwright.table.Arrangement;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.task.BackgroundComputationRunner;
import levelwright.ui.task.ComputationProgress;

/** How a document is being looked at: which view and cell, and against what. Tables are computed only when asked for. */
public final class DocumentViewModel {
    private final ReadOnlyObjectProperty<Preset> preset;
    private final StringProperty viewId;
    private final ObjectProperty<Optional<Baseline>> baseline = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<ChangeMode>> changeMode = new SimpleObjectProperty<>(Optional.empty());
    private final Map<String, CellReference> selected = new HashMap<>();
    private final Map<String, Position> lastPlace = new HashMap<>();
    private final IntegerProperty revision = new SimpleIntegerProperty();
    private final SideBySideModel sideBySide = new SideBySideModel(this, this::changed);
    private final LiveEvaluator live;
    private final Map<Baseline, LiveEvaluator> baselineEvaluators = new HashMap<>();
    private final Executor executor;
    private LiveChecks checks;
    private final ReadOnlyBooleanProperty dragging;
    private final PinnedBaselines pins = new PinnedBaselines();
    private final Map<String, Arrangement> arrangements = new HashMap<>();
    private Optional<ListParameter> editedList = Optional.empty();
    private boolean picked = true;
    private int viewPlace;

    DocumentViewModel(ReadOnlyObjectProperty<Preset> preset, ReadOnlyBooleanProperty dragging, Executor executor) {
        this.executor = executor;
        this.dragging = dragging;
        this.preset = preset;
        this.live = new LiveEvaluator(() -> preset.get().settings(), executor);
        this.checks = new LiveChecks(live);
        this.viewId = new SimpleStringProperty(
                Collections.max(preset.get().settings().views(), Comparator.comparing(View::opensFirst))
                        .id());
    }

    /** Calls back whenever the view, the cell, the baseline or the way of comparing changes. */
    public Subscription onChange(Runnable listener) {
        return Stream.of(viewId, baseline, changeMode, revision)
                .map(each -> each.subscribe((was, now) -> listener.run()))
                .reduce(Subscription.EMPTY, Subscription::and);
    }

    public Evaluator evaluator() {
        return live.get();
    }

    public Evaluator evaluatorOf(Baseline other) {
        return liveOf(other).get();
    }

    /** Work for any thread, which computes the tables that the next redraw will read. */
    public Consumer<ProgressMonitor> tablesToDraw() {
        String shown = view().id();
        List<Evaluator> evaluators = allLive().map(LiveEvaluator::get).toList();
        Evaluator own = evaluators.get(0);
        Optional<Runnable> changes = changeMode()
                .filter(mode -> !sideBySide.isOpen())
                .flatMap(mode -> baseline()
                        .map(this::evaluatorOf)
                        .filter(against -> against.has(shown))
                        .map(against -> () -> mode.between(against, own, own.view(shown))));
        return monitor -> {
            for (Evaluator each : evaluators) {
                if (each.has(shown)
                        && each.settings()
                                .ruleset()
                                .id()
                                .equals(own.settings().ruleset().id())) {
                    each.withDisplaySettingsOf(own).precompute(shown, monitor);
                }
            }
            changes.ifPresent(Runnable::run);
        };
    }

    /**
     * Work for any thread, which computes the view in sight one step further in either direction, so that the next key press
     * need not wait for it. A large table would take too much memory, and a simulation too much time.
     */
    public Consumer<ProgressMonitor> tablesForNextStep(SettingMove move) {
        boolean light = move.after().computations().isEmpty()
                && !evaluator().table(view()).isLarge();
        return live.prefetch(light ? move.nextSteps() : List.of(), view().id());
    }

    /** Lets go of every table. They are computed again when they are next asked for. */
    public void releaseTables() {
        live.releaseTables();
        baselineEvaluators.values().forEach(LiveEvaluator::releaseTables);
        checks = new LiveChecks(live);
    }

    /** Lets go of the presets that it is compared with, too. */
    void close() {
        releaseTables();
        baselineEvaluators.clear();
        pins.clear();
        sideBySide.clear();
        stopComparing();
    }

    public List<CheckResult> checkResults() {
        return checks.checkResults(preset.get().checks(), dragging.get());
    }

    /** The selected cell of the current view, if it has any. */
    public Optional<CellReference> selectedCell() {
        Table table = evaluator().table(view());
        return selection(table).map(place -> table.reference(view().id(), place));
    }

    /** Makes the next redraw use the newest results of the background computations. */
    public void dropRoughResults() {
        allLive().forEach(LiveEvaluator::dropRoughResults);
    }

    /** Empty when everything drawn since {@link #dropRoughResults} is final. */
    public Optional<ComputationProgress> progress() {
        return allLive()
                .flatMap(live -> live.runner().progress().stream())
                .min(Comparator.comparingDouble(ComputationProgress::done));
    }

    public void toggleComputing() {
        boolean stopped = progress().filter(ComputationProgress::stopped).isPresent();
        allLive()
                .map(LiveEvaluator::runner)
                .forEach(stopped ? BackgroundComputationRunner::resume : BackgroundComputationRunner::stop);
        changed();
    }

    /** Does something, such as an export, that must not see a rough result. */
    public void whenFinal(Prompts prompts, Runnable action) {
        if (allLive().allMatch(live -> live.get().settings().computations().isEmpty())) {
            action.run();
            return;
        }
        Preset asked = preset.get();
        List<Consumer<ProgressMonitor>> work =
                allLive().map(live -> live.finisher(evaluator())).toList();
        prompts.withProgress(
                "Finishing the simulation",
                "The export failed",
                monitor -> {
                    work.forEach(finisher -> finisher.accept(monitor));
                    return asked;
                },
                finishedFor -> {
                    if (finishedFor.equals(preset.get())) {
                        dropRoughResults();
                        changed();
                        action.run();
                    } else {
                        whenFinal(prompts, action);
                    }
                });
    }

    private Stream<LiveEvaluator> allLive() {
        List<Baseline> compared =
                Stream.concat(baseline().stream(), sideBySide.others().stream()).toList();
        baselineEvaluators.keySet().retainAll(compared);
        return Stream.concat(Stream.of(live), compared.stream().map(this::liveOf));
    }

    private LiveEvaluator liveOf(Baseline other) {
        return baselineEvaluators.computeIfAbsent(
                other, key -> new LiveEvaluator(() -> key.preset().settings(), executor));
    }

    public ComparedPreset asComparedPreset() {
        return new ComparedPreset(preset.get().name(), evaluator());
    }

    public ComparedPreset asComparedPreset(Baseline other) {
        return new ComparedPreset(other.name(), evaluatorOf(other));
    }

    public SideBySideModel sideBySide() {
        return sideBySide;
    }

    public View view() {
        List<View> views = evaluator().views();
        // A view that was renamed or removed gives way to the one in its place.
        viewPlace = IntStream.range(0, views.size())
                .filter(i -> views.get(i).id().equals(viewId.get()))
                .findFirst()
                .orElse(Math.min(viewPlace, views.size() - 1));
        return views.get(viewPlace);
    }

    public void show(String view) {
        editList(Optional.empty());
        viewId.set(view);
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
        return baseline.get();
    }

    public void compareWith(Baseline chosen) {
        Comparison.baselineFor(preset.get(), chosen.preset());
        baseline.set(Optional.of(chosen));
    }

    /** The present settings under a name of their own. */
    public Baseline pin() {
        return pins.pin(
                preset.get(),
                Stream.concat(sideBySide.others().stream(), baseline().stream()).toList());
    }

    public PinnedBaselines pins() {
        return pins;
    }

    public void rename(Baseline fixed, String name) {
        Baseline named = Baseline.named(name, fixed.preset());
        pins.replace(fixed, named);
        baseline().filter(fixed::equals).ifPresent(old -> baseline.set(Optional.of(named)));
        sideBySide.replace(fixed, named);
    }

    public void stopComparing() {
        changeMode.set(Optional.empty());
        baseline.set(Optional.empty());
    }

    /** How the grid shows its cells against the baseline; empty for the plain values. */
    public Optional<ChangeMode> changeMode() {
        return changeMode.get();
    }

    public void setChangeMode(Optional<ChangeMode> mode) {
        changeMode.set(baseline().isPresent() ? mode : Optional.empty());
    }

    /** A view's table as the grid shows it. */
    public Table table(View view) {
        Table now = evaluator().table(view);
        return changeMode()
                .flatMap(mode -> baseline().map(against -> mode.between(evaluatorOf(against), evaluator(), view)))
                .orElse(now);
    }

    public void select(CellReference cell) {
        show(cell.view());
        selected.put(cell.view(), cell);
        picked = true;
        changed();
    }

    /** Whether the designer has picked a cell since this was last asked. A mere change of view is no pick. */
    public boolean consumeSelectionEvent() {
        boolean was = picked;
        picked = false;
        return was;
    }

    /** The selected cell's place in a table of the current view; the nearest place if that cell has gone. */
    public Optional<Position> selection(Table table) {

        if (table.rows().isEmpty()) {
            return Optional.empty();
        }
        View view = view();
        Table own = evaluator().table(view);
        CellReference cell = selected.get(view.id());
        Position near = lastPlace.computeIfAbsent(view.id(), id -> view.initialSelection(own));
        Position place = new Position(
                (cell == null ? OptionalInt.empty() : table.findRow(cell.row()))
                        .orElse(Math.min(near.row(), table.rows().size() - 1)),
                (cell == null ? OptionalInt.empty() : table.findColumn(cell.column()))
                        .orElse(Math.min(near.column(), table.columns().size() - 1)));
        lastPlace.put(view.id(), place);
        // From here on it follows its row, in a table that ranks them.
        selected.putIfAbsent(view.id(), table.reference(view.id(), place));
        return Optional.of(place);
    }

    /** The charts in sight: the current view's with the baseline's curves, or those of all the presets side by side. */
    public List<Chart> charts() {
        View view = view();
        Position place = selection(evaluator().table(view)).orElse(new Position(0, 0));
        return sideBySide
                .comparison()
                .map(comparison -> comparison.isOfOneRuleset()
                        ? comparison.charts(view, place)
                        : List.of(new PacingComparison(comparison.presets()).chart()))
                .orElseGet(() -> CheckBands.over(
                        ViewCharts.of(
                                evaluator(),
                                view,
                                place,
                                baseline().map(this::asComparedPreset).stream().toList(),
                                preset.get().overlays()),
                        checkResults(),
                        evaluator()));
    }

    /** Redraws, for when something that it shows has changed elsewhere. */
    public void changed() {
        revision.set(revision.get() + 1);
    }
}
