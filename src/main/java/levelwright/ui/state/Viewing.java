package levelwright.ui.state;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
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
import levelwright.analysis.Change;
import levelwright.analysis.Comparison;
import levelwright.analysis.Pace;
import levelwright.analysis.Side;
import levelwright.analysis.ViewCharts;
import levelwright.analysis.checks.Bands;
import levelwright.analysis.checks.Verdict;
import levelwright.model.CellReference;
import levelwright.model.Chart;
import levelwright.model.Position;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.Table;
import levelwright.model.View;

/** How a document is being looked at: which view and cell, and against what. Tables are computed only when asked for. */
public final class Viewing {
    private final ReadOnlyObjectProperty<Preset> preset;
    private final StringProperty viewId;
    private final ObjectProperty<Optional<Baseline>> baseline = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Change>> change = new SimpleObjectProperty<>(Optional.empty());
    private final Map<String, CellReference> selected = new HashMap<>();
    private final Map<String, Position> lastPlace = new HashMap<>();
    private final IntegerProperty revision = new SimpleIntegerProperty();
    private final SideBySide sideBySide = new SideBySide(this, this::changed);
    private final LiveResults results;
    private final LiveChecks checks;
    private final ReadOnlyBooleanProperty dragging;
    private final Pins pins = new Pins();
    private boolean picked = true;
    private int viewPlace;

    Viewing(ReadOnlyObjectProperty<Preset> preset, ReadOnlyBooleanProperty dragging) {
        this.dragging = dragging;
        this.preset = preset;
        this.results = new LiveResults(() -> preset.get().settings());
        this.checks = new LiveChecks(results);
        this.viewId =
                new SimpleStringProperty(preset.get().settings().views().get(0).id());
    }

    /** Calls back whenever the view, the cell, the baseline or the way of comparing changes. */
    public Subscription onChange(Runnable listener) {
        return Stream.of(viewId, baseline, change, revision)
                .map(each -> each.subscribe((was, now) -> listener.run()))
                .reduce(Subscription.EMPTY, Subscription::and);
    }

    public Results results() {
        return results.get();
    }

    public List<Verdict> verdicts() {
        return checks.verdicts(preset.get().checks(), dragging.get());
    }

    /** The selected cell of the current view, if it has any. */
    public Optional<CellReference> selectedCell() {
        Table table = results().table(view());
        return selection(table).map(place -> table.reference(view().id(), place));
    }

    /** Lets the next drawing use whatever the studies have come to since the last. */
    public void renew() {
        allLive().forEach(LiveResults::renew);
    }

    /** Empty when everything drawn since {@link #renew} is final. */
    public Optional<Refinement> refinement() {
        return allLive()
                .flatMap(live -> live.studies().refinement().stream())
                .min(Comparator.comparingDouble(Refinement::done));
    }

    public void toggleRefining() {
        boolean stopped = refinement().filter(Refinement::stopped).isPresent();
        allLive().map(LiveResults::studies).forEach(stopped ? LiveStudies::resume : LiveStudies::stop);
        changed();
    }

    /** Does something, such as an export, that must not see a rough result. */
    public void whenFinal(Prompts prompts, Runnable action) {
        if (allLive().allMatch(live -> live.get().settings().studies().isEmpty())) {
            action.run();
            return;
        }
        Preset asked = preset.get();
        List<Runnable> work = allLive().map(live -> live.finisher(results())).toList();
        prompts.inBackground(
                "Finishing the simulation",
                "The export failed",
                () -> {
                    work.forEach(Runnable::run);
                    return asked;
                },
                finishedFor -> {
                    if (finishedFor.equals(preset.get())) {
                        renew();
                        changed();
                        action.run();
                    } else {
                        whenFinal(prompts, action);
                    }
                });
    }

    private Stream<LiveResults> allLive() {
        return Stream.concat(
                Stream.of(results),
                Stream.concat(baseline().stream(), sideBySide.others().stream()).map(Baseline::live));
    }

    public Side side() {
        return new Side(preset.get().name(), results());
    }

    public SideBySide sideBySide() {
        return sideBySide;
    }

    public View view() {
        List<View> views = results().views();
        // A view that was renamed or removed gives way to the one in its place.
        viewPlace = IntStream.range(0, views.size())
                .filter(i -> views.get(i).id().equals(viewId.get()))
                .findFirst()
                .orElse(Math.min(viewPlace, views.size() - 1));
        return views.get(viewPlace);
    }

    public void show(String view) {
        viewId.set(view);
    }

    /** Goes that many views on, round the end. */
    public void cycle(int step) {
        List<View> views = results().views();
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

    public Pins pins() {
        return pins;
    }

    public void rename(Baseline fixed, String name) {
        Baseline named = Baseline.named(name, fixed.preset());
        pins.replace(fixed, named);
        baseline().filter(fixed::equals).ifPresent(old -> baseline.set(Optional.of(named)));
        sideBySide.replace(fixed, named);
    }

    public void stopComparing() {
        change.set(Optional.empty());
        baseline.set(Optional.empty());
    }

    /** How the grid shows its cells against the baseline; empty for the plain values. */
    public Optional<Change> change() {
        return change.get();
    }

    public void showChange(Optional<Change> way) {
        change.set(baseline().isPresent() ? way : Optional.empty());
    }

    /** A view's table as the grid shows it. */
    public Table table(View view) {
        Table now = results().table(view);
        return change().flatMap(way -> baseline().map(against -> way.between(against.results(), results(), view)))
                .orElse(now);
    }

    public void select(CellReference cell) {
        show(cell.view());
        selected.put(cell.view(), cell);
        picked = true;
        changed();
    }

    /** Whether the designer has picked a cell since this was last asked. A mere change of view is no pick. */
    public boolean takePick() {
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
        Table own = results().table(view);
        CellReference cell = selected.get(view.id());
        Position near = lastPlace.computeIfAbsent(view.id(), id -> view.start(own));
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
        Position place = selection(results().table(view)).orElse(new Position(0, 0));
        return sideBySide
                .comparison()
                .map(comparison -> comparison.isOfOneRuleset()
                        ? comparison.charts(view, place)
                        : List.of(new Pace(comparison.sides()).chart()))
                .orElseGet(() -> Bands.over(
                        ViewCharts.of(
                                results(),
                                view,
                                place,
                                baseline().map(Baseline::side).stream().toList(),
                                preset.get().overlays()),
                        verdicts(),
                        results()));
    }

    /** Redraws, for when something that it shows has changed elsewhere. */
    public void changed() {
        revision.set(revision.get() + 1);
    }
}
