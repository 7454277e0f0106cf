package levelwright.ui.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import levelwright.analysis.sensitivity.MovingSettings;
import levelwright.parameter.Address;
import levelwright.parameter.Values;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.table.CellReference;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.StarredSettings;
import levelwright.ui.document.ViewResult;
import levelwright.ui.task.CoalescingTaskRunner;

/** Finds, in the background, the settings that move the selected number. Until the designer picks one, it has the ruleset's main settings. */
final class SelectionFollower {
    private static final String MAIN = "Main settings";
    private static final Duration PAUSE = Duration.millis(300);

    /** The search holds two more copies of the table. */
    private static final int MAX_CELLS = 200_000;

    private final Document document;
    private final Supplier<Predicate<Address>> candidates;
    private final BooleanSupplier inUse;
    private final Runnable changed;
    private final CoalescingTaskRunner runner;
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private String title = MAIN;
    private List<String> paths;
    private String followed;

    /** While {@code inUse}, the designer is at work in the panel, so nothing in it may move. */
    SelectionFollower(
            Document document, Supplier<Predicate<Address>> candidates, BooleanSupplier inUse, Runnable changed) {
        this.document = document;
        this.candidates = candidates;
        this.inUse = inUse;
        this.changed = changed;
        runner = new CoalescingTaskRunner(document.executor());
        paths = mainPaths();
        followed = selection();
    }

    String title() {
        return title;
    }

    /** They are kept as paths, so that a removed entry's setting drops out. */
    List<Address> addresses() {
        return StarredSettings.addresses(document.preset().withStarred(paths));
    }

    /** Call this for each redraw. The search waits until they stop, so that it never slows a drag. */
    void refresh() {
        stop();
        if (selection().equals(followed)) {
            return;
        }
        // A simulation's search takes seconds, for which another view's settings must not stand in.
        View view = document.viewModel().view();
        if (view instanceof ProgressiveView
                && !followed.startsWith(view.id() + " ")
                && !title.equals(MAIN)
                && !inUse.getAsBoolean()) {
            title = MAIN;
            paths = mainPaths();
            Platform.runLater(changed);
        }
        later(this::search);
    }

    void stop() {
        pause.stop();
        runner.cancel();
    }

    private String selection() {
        DocumentViewModel viewModel = document.viewModel();
        return viewModel.view().id() + " " + viewModel.picks() + " "
                + viewModel.sideBySide().selection();
    }

    private void later(Runnable action) {
        pause.setOnFinished(event -> action.run());
        pause.playFromStart();
    }

    private void search() {
        Optional<ViewResult> result = document.viewModel()
                .result()
                .filter(last -> last.table().error().isEmpty())
                .filter(last -> (long) last.table().rows().size()
                                * last.table().columns().size()
                        <= MAX_CELLS);
        if (result.isEmpty()) {
            return;
        }
        Optional<CellReference> cell = document.viewModel().sideBySide().cellInSight(result.get());
        if (cell.isEmpty()) {
            show(MAIN, mainPaths());
            return;
        }
        Settings settings = result.get().request().evaluator().settings();
        Predicate<Address> wanted = candidates.get();
        runner.runCancellable(
                monitor -> MovingSettings.find(settings, cell.get(), wanted, monitor),
                outcome -> take(outcome.get(), settings.values()));
    }

    private void take(MovingSettings found, Values values) {
        show(
                found.ofCell() ? "For the selected number" : "For this table",
                found.addresses().stream().map(address -> address.path(values)).toList());
    }

    private List<String> mainPaths() {
        return document.preset().starred().isEmpty()
                ? document.preset().ruleset().starred()
                : List.of();
    }

    private void show(String heading, List<String> found) {
        if (inUse.getAsBoolean()) {
            later(() -> show(heading, found));
            return;
        }
        followed = selection();
        title = heading;
        paths = found;
        changed.run();
    }
}
