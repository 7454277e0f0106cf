package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import javafx.util.Subscription;
import levelwright.analysis.checks.CheckResult;
import levelwright.chart.render.Palette;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.ruleset.Diagnostic;
import levelwright.table.CellReference;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LayoutBoundary;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.SimulationEdits;
import levelwright.ui.document.ViewResult;
import levelwright.ui.formula.NamedFormulaBar;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.tuning.ChecksPanel;
import levelwright.ui.tuning.ChecksTile;
import levelwright.ui.tuning.TuningActions;

/** The headline figures and the tabs, over a view or over several presets side by side. */
public final class ResultsPane extends VBox {
    /** What the designer has arranged, which outlasts the pane while its tab is hidden. */
    public record Appearance(TableGrid.Viewport viewport, double divider, Set<String> dismissedNotices) {}

    private final Subscription checksShown;
    private Optional<Node> failure = Optional.empty();
    private final BaselineMenuItems baselines;
    private final Dialogs dialogs;
    private final Document document;
    private final DocumentViewModel viewModel;
    private final HeadlineBar headlines;
    private final Pane headlineRow;
    private final Node top;
    private final HBox tabRow;
    private final ViewBar views;
    private final NoticeBar notices;
    private final ComputationProgressBar progressBar;
    private final ViewPane single;
    /** Made when the preset first has a formula, so that it does not slow a start. */
    private Optional<NamedFormulaBar> formulaBar = Optional.empty();

    private final StringProperty selectionSummary = new SimpleStringProperty("");
    private Optional<SideBySidePane> several = Optional.empty();
    private ResultsLayout front;

    private final TuningActions tuning;
    private final ChecksTile tile;
    private final DiagnosticsModel diagnostics;
    private Optional<ChecksPanel> checks = Optional.empty();

    public ResultsPane(
            BaselineMenuItems baselines,
            Dialogs dialogs,
            Document document,
            TuningActions tuning,
            ChecksTile tile,
            Consumer<Address> showSetting) {
        this.dialogs = dialogs;
        diagnostics = new DiagnosticsModel(document.executor(), this::showDiagnostics);
        this.tuning = tuning;
        this.baselines = baselines;
        this.document = document;
        viewModel = document.viewModel();
        getStyleClass().add("results");
        headlines = new HeadlineBar(this::goTo, headline -> tuning.menu(headline.cells(), headline.cell()));
        this.tile = tile;
        checksShown = tuning.checksShownProperty().subscribe((was, now) -> showDiagnostics());
        views = new ViewBar(viewModel);
        notices = new NoticeBar(notice -> notice.field().ifPresentOrElse(showSetting, () -> {
            goTo(notice.cell());
            // The notice may ask for something to be typed there.
            focusTable();
        }));
        single = Controls.growing(new ViewPane(dialogs, document, tuning, showSetting));
        front = single;
        selectionSummary.bind(single.selectionSummaryProperty());
        progressBar = new ComputationProgressBar(viewModel);
        StackPane.setAlignment(progressBar, Pos.CENTER_RIGHT);
        headlineRow = Controls.row("headline-row", Controls.growing(headlines), tile);
        top = new LayoutBoundary(headlineRow);
        tabRow = new HBox(Controls.growing(new StackPane(views, progressBar)));
        tabRow.setFillHeight(false);
        tabRow.setAlignment(Pos.BOTTOM_LEFT);
        getChildren().addAll(top, tabRow, notices, single);
    }

    /** With no headlines, the checks' tile stands beside the tabs, and the table gets the row. */
    private void placeTile(boolean withHeadlines) {
        Pane row = withHeadlines ? headlineRow : tabRow;
        if (!row.equals(tile.getParent())) {
            row.getChildren().add(tile);
            HBox.setMargin(tile, withHeadlines ? Insets.EMPTY : new Insets(2, 8, 2, 4));
            Controls.setShown(top, withHeadlines);
        }
    }

    public void dispose() {
        single.dispose();
        formulaBar.ifPresent(NamedFormulaBar::dispose);
        checksShown.unsubscribe();
        diagnostics.cancel();
        // The tile outlasts this pane, and would keep it in memory through its parent.
        ((Pane) tile.getParent()).getChildren().remove(tile);
    }

    public Appearance appearance() {
        return new Appearance(single.grid().viewport(), single.getDividerPositions()[0], notices.dismissed());
    }

    public void restore(Appearance appearance) {
        single.grid().restore(appearance.viewport());
        single.restoreDivider(appearance.divider());
        notices.dismiss(appearance.dismissedNotices());
    }

    /** Says why there are no results, until the next refresh. The views' tabs stay, since another view may work. */
    public void showFailure(String reason, Runnable tryAgain) {
        Label words = Controls.paragraph(Controls.sentence(reason));
        words.setMaxWidth(520);
        words.setTextAlignment(TextAlignment.CENTER);
        VBox message = Controls.growing(Controls.column(
                "form",
                Controls.label("This view cannot be shown", "heading"),
                words,
                Controls.label("Your settings are as you left them, and can be changed and saved.", "faint"),
                Controls.button("Try again", tryAgain)));
        message.setAlignment(Pos.CENTER);
        getChildren().set(getChildren().indexOf(failure.orElse(front)), message);
        failure = Optional.of(message);
        headlines.getParent().setVisible(false);
        progressBar.setVisible(false);
        views.refresh();
    }

    public boolean showsFailure() {
        return failure.isPresent();
    }

    public TableGrid grid() {
        return front.grid();
    }

    public ReadOnlyStringProperty selectionSummaryProperty() {
        return selectionSummary;
    }

    public void refresh(ViewResult result, Palette palette, boolean holdScales) {
        failure.ifPresent(message -> getChildren().set(getChildren().indexOf(message), front));
        failure = Optional.empty();
        headlines.getParent().setVisible(true);

        if (viewModel.sideBySide().isOpen() && several.isEmpty()) {
            several = Optional.of(
                    Controls.growing(new SideBySidePane(baselines, dialogs, document, tuning.dragSolver())));
        }
        ResultsLayout wanted = viewModel.sideBySide().isOpen()
                ? several.orElseThrow()
                : viewModel.editedList().map(this::listPane).orElse(single);
        if (!wanted.equals(front)) {
            front.showAside(Optional.empty());
            getChildren().set(getChildren().indexOf(front), wanted);
            selectionSummary.bind(wanted.selectionSummaryProperty());
            front = wanted;
            if (front instanceof ListPane || front instanceof SimulationPane) {
                Platform.runLater(front::focus);
            }
        }
        headlines.show(result);
        placeTile(!result.headlines().isEmpty());
        views.refresh();
        front.refresh(result, palette, holdScales);
        refreshFormulaBar();
        showDiagnostics();
        progressBar.show(viewModel.progress());
    }

    /** While the results are being computed, the old ones are faded and cannot be clicked. */
    public void setLoading(boolean loading) {
        ResultsLayout.fade(headlines.getParent(), loading);
        front.setLoading(loading);
        views.refresh();
        progressBar.showLoading(loading);
    }

    /** Has the ruleset's notices and tips worked out for the present settings. They show when they are ready. */
    public void updateDiagnostics() {
        diagnostics.update(document.settings());
    }

    /** If the side-by-side view shows no table, its Add button gets the focus. */
    public void focusTable() {
        Optional.ofNullable(grid().getScene() != null ? grid() : lookup("#add-preset"))
                .ifPresent(Node::requestFocus);
    }

    /** For the keyboard, so it takes the focus along. */
    public void toggleChecks() {
        boolean shown = !tuning.checksShownProperty().get();
        tuning.checksShownProperty().set(shown);
        checks.filter(panel -> shown).ifPresentOrElse(ChecksPanel::focusFirst, this::focusTable);
    }

    public void addCheck() {
        single.selectedCells().ifPresent(cells -> tuning.addCheck(cells.toString()));
    }

    public void findInTable() {
        front.arrangedGrid().find();
    }

    public void filterTable() {
        front.arrangedGrid().filterSelectedColumn();
    }

    private ResultsLayout listPane(ListParameter list) {
        if (SimulationEdits.isList(document, list)) {
            if (document.values().entries(list).isEmpty()) {
                return single;
            }
            return front instanceof SimulationPane
                    ? front
                    : Controls.growing(new SimulationPane(dialogs, document, tuning.dragSolver()));
        }
        return front instanceof ListPane open && open.list().equals(list)
                ? open
                : Controls.growing(new ListPane(dialogs, document, list, tuning.dragSolver()));
    }

    private void refreshFormulaBar() {
        if (formulaBar.isEmpty() && document.formulas().index() >= 0) {
            formulaBar = document.formulas()
                    .actions()
                    .map(actions -> new NamedFormulaBar(document, actions, single.grid(), single, views));
            formulaBar.ifPresent(bar -> getChildren().add(getChildren().indexOf(notices), bar));
        }
        formulaBar.ifPresent(bar -> bar.refresh(front.equals(single)));
    }

    private void showDiagnostics() {
        if (failure.isPresent() || viewModel.result().isEmpty()) {
            return;
        }
        List<CheckResult> checkResults = viewModel.checkResults();
        notices.show(diagnostics.of(Diagnostic.Severity.NOTICE).stream()
                .filter(notice -> !isToldBeside(notice))
                .toList());
        tile.show(checkResults, (int) diagnostics.of(Diagnostic.Severity.ADVICE).stream()
                .filter(advice -> !document.preset().mutedAdvice().contains(advice.id()))
                .count());
        boolean shown = tuning.checksShownProperty().get();
        if (shown) {
            checks = checks.or(() -> Optional.of(new ChecksPanel(tuning, this::goTo, this::addCheck)));
            checks.orElseThrow().show(checkResults, diagnostics.of(Diagnostic.Severity.ADVICE));
        }
        front.showAside(checks.filter(panel -> shown).map(Node.class::cast));
    }

    /** The bar reports the mistakes of its own formula, and the editor those of its simulation. */
    private boolean isToldBeside(Diagnostic notice) {
        if (!(notice.field().orElse(null) instanceof Address.Field field)) {
            return false;
        }
        return front instanceof SimulationPane editor
                ? editor.shows(field)
                : formulaBar.filter(bar -> bar.shows(field)).isPresent();
    }

    private void goTo(CellReference cell) {
        viewModel.sideBySide().setOpen(false);
        viewModel.select(cell);
    }
}
