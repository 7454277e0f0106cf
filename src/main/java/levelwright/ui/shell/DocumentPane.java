package levelwright.ui.shell;

import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.util.Duration;
import javafx.util.Subscription;
import levelwright.ruleset.View;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.ui.actions.Desk;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LazyPane;
import levelwright.ui.controls.RedrawScheduler;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.results.ResultsPane;
import levelwright.ui.settings.SettingsPanel;
import levelwright.ui.theme.Theme;
import levelwright.ui.tuning.TuningActions;

/** One tab's content: the settings beside the results, redrawn at most once a frame. */
final class DocumentPane extends SplitPane {
    private static final Duration SETTLE = Duration.millis(600);

    private static final Duration FIRST_RESULT = Duration.millis(5);
    private static final Duration REFINED_RESULT = Duration.millis(150);

    private final Document document;
    private final Theme theme;
    private final LazyPane<SettingsPanel> settings;
    private final ResultsPane results;
    private final RedrawScheduler redraw = new RedrawScheduler(this::refresh);
    private final PauseTransition settle = new PauseTransition(SETTLE);
    private final PauseTransition refine = new PauseTransition();
    private final Subscription subscriptions;

    private boolean holdScales;
    private boolean looksElsewhere = true;

    private final TuningActions tuning;

    DocumentPane(Desk desk, Dialogs dialogs, Document document, Theme theme) {
        tuning = new TuningActions(desk, dialogs, document);
        this.document = document;
        this.theme = theme;
        settings = Controls.styled(new LazyPane<>(() -> new SettingsPanel(document)), "settings-place");
        results = new ResultsPane(
                desk, dialogs, document, tuning, field -> settings().show(field));
        getItems().addAll(settings, results);
        SplitPane.setResizableWithParent(settings, false);
        setDividerPositions(0.2);
        settle.setOnFinished(event -> settled());
        // A tab that is not in front stops asking, and so its studies stop.
        refine.setOnFinished(event -> Optional.ofNullable(getScene()).ifPresent(shown -> redraw.start()));
        subscriptions = Subscription.combine(
                document.presetProperty().subscribe((was, now) -> edited()),
                document.savedProperty().subscribe((was, now) -> redraw.start()),
                document.viewModel().onChange(this::lookedElsewhere),
                theme.paletteProperty().subscribe((was, now) -> redraw.start()));
        refresh();
    }

    SettingsPanel settings() {
        return settings.content();
    }

    ResultsPane results() {
        return results;
    }

    TableGrid grid() {
        return results.grid();
    }

    /** Asks something about the selected cell, if there is one. */
    void withSelectedCell(BiConsumer<TuningActions, CellReference> question) {
        document.viewModel().selectedCell().ifPresent(cell -> question.accept(tuning, cell));
    }

    /** Its baseline may be a tab that was edited meanwhile. */
    void activated() {
        boolean first = getSkin() == null;
        redraw.start();
        settings.whenCreated(panel -> Platform.runLater(() -> {
            if (getScene() != null
                    && (first || !(getScene().getFocusOwner() instanceof TabPane tabs && tabs.isFocusVisible()))) {
                // The sliders exist in the scene only once it has been laid out.
                getScene().getRoot().applyCss();
                getScene().getRoot().layout();
                panel.focusFirstSlider();
            }
        }));
    }

    void dispose() {
        subscriptions.unsubscribe();
        redraw.stop();
        settle.stop();
        refine.stop();
    }

    private void edited() {
        holdScales = true;
        settle.playFromStart();
        redraw.start();
    }

    private void lookedElsewhere() {
        holdScales = false;
        looksElsewhere = true;
        redraw.start();
    }

    private void settled() {
        if (document.draggingProperty().get()) {
            settle.playFromStart();
        } else {
            holdScales = false;
            redraw.start();
        }
    }

    private void refresh() {
        settings.whenCreated(panel -> panel.refresh(theme.palette()));
        boolean held = holdScales && !looksElsewhere;
        results.refresh(theme.palette(), held);
        if (!held) {
            // They read every view, which must not hold up a start.
            settings.whenCreated(panel -> results.updateDiagnostics());
        }
        document.viewModel().progress().filter(rough -> !rough.stopped()).ifPresent(rough -> {
            refine.setDuration(rough.done() == 0 ? FIRST_RESULT : REFINED_RESULT);
            refine.playFromStart();
        });
        if (looksElsewhere) {
            looksElsewhere = false;
            settings.whenCreated(this::followView);
        }
    }

    /** Brings the settings that belong to the view, and to its selected cell, into sight. */
    private void followView(SettingsPanel panel) {
        DocumentViewModel viewModel = document.viewModel();
        View view = viewModel.view();
        panel.reveal(view.heading().editor());
        Optional<Position> cell = viewModel.selection(viewModel.evaluator().table(view));
        // A change of view must not take away the entry that the designer is tuning.
        if (viewModel.consumeSelectionEvent() && (view.heading().editor().isPresent() || getScene() != null)) {
            view.entries()
                    .ifPresent(group -> cell.ifPresent(at -> view.entryAt(at, viewModel.evaluator())
                            .ifPresent(index -> panel.selectEntry(group, index))));
        }
    }
}
