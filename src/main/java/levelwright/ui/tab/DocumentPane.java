package levelwright.ui.tab;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import javafx.util.Subscription;
import levelwright.core.BadInputException;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.RedrawScheduler;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.ViewResult;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.results.ResultsPane;
import levelwright.ui.settings.SettingsPanel;
import levelwright.ui.settings.list.MatrixEditor;
import levelwright.ui.task.OutOfMemory;
import levelwright.ui.task.ResultLoader;
import levelwright.ui.theme.Theme;
import levelwright.ui.tuning.ChecksTile;
import levelwright.ui.tuning.TuningActions;

/** One tab's content: the settings beside the results, redrawn at most once a frame. */
public final class DocumentPane extends SplitPane {
    private static final Duration RESCALE_DELAY = Duration.millis(600);

    private static final Duration DIAGNOSTICS_DELAY = Duration.millis(500);
    private static final Duration FIRST_RESULT = Duration.millis(5);
    private static final Duration REFINED_RESULT = Duration.millis(150);

    private final Document document;
    private final Theme theme;
    private final SettingsPanel settings;
    private final Supplier<ResultsPane> resultsMaker;
    private final StackPane resultsPlace = new StackPane();
    private final StringProperty selectionSummary = new SimpleStringProperty("");

    /** Empty while the tab is hidden. */
    private Optional<ResultsPane> results = Optional.empty();

    private Optional<ResultsPane.Appearance> appearance = Optional.empty();
    private final RedrawScheduler redraw = new RedrawScheduler(this::refresh);
    private final PauseTransition rescaleTimer = new PauseTransition(RESCALE_DELAY);
    /** Notices and tips read every view, so they wait until a new view has been drawn. */
    private final PauseTransition diagnosticsTimer = new PauseTransition(DIAGNOSTICS_DELAY);

    private final PauseTransition pollTimer = new PauseTransition();
    private final ResultLoader loader;
    private final Subscription subscriptions;

    private boolean holdScales;
    private boolean viewHasChanged = true;
    private int followedPicks = -1;

    private final TuningActions tuning;

    public DocumentPane(BaselineMenuItems baselines, Dialogs dialogs, Document document, Theme theme) {
        tuning = new TuningActions(baselines, theme, dialogs, document);
        this.document = document;
        this.theme = theme;
        loader = new ResultLoader(document.executor());
        settings = Controls.styled(new SettingsPanel(document), "settings-place");
        ChecksTile tile = new ChecksTile(tuning);
        resultsMaker = () -> new ResultsPane(
                baselines,
                dialogs,
                document,
                tuning,
                tile,
                address -> settings().show(address));
        if (document.preset().ruleset().lists().stream().anyMatch(MatrixEditor::suits)) {
            settings.getStyleClass().add("with-matrix");
        }
        getItems().addAll(settings, resultsPlace);
        SplitPane.setResizableWithParent(settings, false);
        setDividerPositions(0.2);
        rescaleTimer.setOnFinished(event -> rescale());
        diagnosticsTimer.setOnFinished(event -> results.ifPresent(ResultsPane::updateDiagnostics));
        pollTimer.setOnFinished(event -> redraw.start());
        subscriptions = Subscription.combine(
                loader.loadingProperty().subscribe((was, now) -> results.ifPresent(shown -> shown.setLoading(now))),
                document.presetProperty().subscribe((was, now) -> edited()),
                document.savedProperty().subscribe((was, now) -> redraw.start()),
                document.viewModel().onChange(this::viewChanged),
                theme.paletteProperty().subscribe((was, now) -> redraw.start()));
    }

    public SettingsPanel settings() {
        return settings;
    }

    /** Only for the tab in front. */
    public ResultsPane results() {
        return results.orElseThrow();
    }

    public ReadOnlyStringProperty selectionSummaryProperty() {
        return selectionSummary;
    }

    public TableGrid grid() {
        return results().grid();
    }

    public TuningActions tuning() {
        return tuning;
    }

    /** Asks something about the selected cell. */
    public void withSelectedCell(BiConsumer<TuningActions, CellReference> question) {
        tuning.withSelectedCell(cell -> question.accept(tuning, cell));
    }

    /** Its baseline may be a tab that was edited meanwhile. */
    public void activated() {
        boolean first = getSkin() == null;
        if (results.isEmpty()) {
            createResults();
            refresh();
        } else {
            redraw.start();
        }
        Platform.runLater(() -> {
            if (getScene() != null
                    && (first || !(getScene().getFocusOwner() instanceof TabPane tabs && tabs.isFocusVisible()))) {
                // The sliders are in the scene only once this has its skin, and has been laid out.
                if (getSkin() == null) {
                    getScene().getRoot().applyCss();
                }
                getScene().getRoot().layout();
                settings.focusFirstSlider();
            }
        });
    }

    /** Lets go of the tables and pictures, and stops computing, until the tab is in front again. */
    void hide() {
        redraw.stop();
        loader.stop();
        settings.stop();
        rescaleTimer.stop();
        pollTimer.stop();
        holdScales = false;
        results.ifPresent(shown -> {
            appearance = Optional.of(shown.appearance());
            shown.dispose();
        });
        results = Optional.empty();
        selectionSummary.unbind();
        resultsPlace.getChildren().clear();
        document.viewModel().releaseTables();
    }

    void dispose() {
        subscriptions.unsubscribe();
        hide();
    }

    void showOutOfMemory() {
        showFailure(OutOfMemory.REASON);
    }

    /** The reason takes the place of the results. Any change, such as another view, is a new try. */
    private void showFailure(String reason) {
        if (results.filter(ResultsPane::showsFailure).isEmpty()) {
            hide();
            createResults();
        }
        loader.stop();
        document.viewModel().releaseTables();
        results().showFailure(reason, redraw::start);
    }

    private void createResults() {
        ResultsPane made = resultsMaker.get();
        appearance.ifPresent(made::restore);
        results = Optional.of(made);
        selectionSummary.bind(made.selectionSummaryProperty());
        resultsPlace.getChildren().setAll(made);
    }

    private void edited() {
        holdScales = true;
        rescaleTimer.playFromStart();
        redraw.start();
    }

    private void viewChanged() {
        loader.forgetSpeed();
        holdScales = false;
        viewHasChanged = true;
        redraw.start();
    }

    private void rescale() {
        if (document.draggingProperty().get()) {
            rescaleTimer.playFromStart();
        } else {
            holdScales = false;
            redraw.start();
        }
    }

    private void refresh() {
        if (results.isEmpty()) {
            return;
        }
        // The panel asks the evaluator for the mistakes in formulas, and would have to wait for all its other work.
        boolean panelFirst = document.preset()
                .ruleset()
                .capability(FormulaEditorSupport.class)
                .filter(support -> support.hasEntries(document.values()))
                .isPresent();
        if (panelFirst) {
            settings.refresh();
        }
        loader.load(
                document.viewModel().prepareRequest()::compute,
                panelFirst ? () -> {} : this::refreshSettings,
                this::drawOrSayWhyNot);
    }

    private void refreshSettings() {
        settings.refresh();
        if (holdScales && getScene() != null) {
            // After an edit, the frame then has only the results left to lay out.
            getScene().getRoot().layout();
        }
    }

    private void drawOrSayWhyNot(Supplier<ViewResult> outcome) {
        try {
            ViewResult result = outcome.get();
            // A result is turned down only after a change, whose own redraw is on its way.
            if (document.viewModel().accept(result)) {
                draw(result);
            }
        } catch (BadInputException e) {
            showFailure(e.reason());
        } catch (OutOfMemoryError e) {
            showOutOfMemory();
        }
    }

    private void draw(ViewResult result) {
        boolean held = holdScales && !viewHasChanged;
        results().refresh(result, theme.palette(), held);
        if (viewHasChanged) {
            Platform.runLater(diagnosticsTimer::playFromStart);
        } else if (!held) {
            results().updateDiagnostics();
        }
        document.viewModel().progress().filter(rough -> !rough.stopped()).ifPresent(rough -> {
            pollTimer.setDuration(rough.done() == 0 ? FIRST_RESULT : REFINED_RESULT);
            pollTimer.playFromStart();
        });
        if (viewHasChanged) {
            viewHasChanged = false;
            followView(result);
        }
    }

    /** Selects the entry that the picked cell is about. */
    private void followView(ViewResult result) {
        View view = result.view();

        // A change of view must not take away the entry that the designer is tuning.
        boolean picked = followedPicks != document.viewModel().picks();
        followedPicks = document.viewModel().picks();
        Optional<Position> cell = result.ownSelection();
        if (picked
                && cell.isPresent()
                && view.entries().isPresent()
                && (view.heading().editor().isPresent() || getScene() != null)) {
            view.entryAt(cell.get(), result.request().evaluator())
                    .ifPresent(index -> settings.selectEntry(view.entries().orElseThrow(), index));
        }
    }
}
