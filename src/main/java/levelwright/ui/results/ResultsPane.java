package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import levelwright.analysis.checks.Verdict;
import levelwright.charts.Palette;
import levelwright.model.Address;
import levelwright.model.CellReference;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.grid.Grid;
import levelwright.ui.look.Island;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;
import levelwright.ui.state.Viewing;
import levelwright.ui.tuning.ChecksPanel;
import levelwright.ui.tuning.ChecksTile;
import levelwright.ui.tuning.Tuning;

/** The headline figures and the tabs, over a view or over several presets side by side. */
public final class ResultsPane extends VBox {
    private final Desk desk;
    private final Dialogs dialogs;
    private final Document document;
    private final Viewing viewing;
    private final HeadlineBar headlines;
    private final ViewBar views;
    private final NoticeBar notices;
    private final RefinementBar refinement;
    private final ViewPane single;
    private final StringProperty selectionSummary = new SimpleStringProperty("");
    private Optional<SideBySidePane> several = Optional.empty();
    private Stack front;

    private final Tuning tuning;
    private final ChecksTile tile;
    private final Remarks remarks = new Remarks(this::showRemarks);
    private Optional<ChecksPanel> checks = Optional.empty();

    public ResultsPane(
            Desk desk, Dialogs dialogs, Document document, Tuning tuning, Consumer<Address.Field> showField) {
        this.dialogs = dialogs;
        this.tuning = tuning;
        this.desk = desk;
        this.document = document;
        viewing = document.viewing();
        getStyleClass().add("results");
        headlines = new HeadlineBar(this::goTo, headline -> tuning.menu(headline.cells(), headline.cell()));
        tile = new ChecksTile(tuning);
        tuning.checksShownProperty().subscribe((was, now) -> showRemarks());
        views = new ViewBar(viewing);
        notices = new NoticeBar(notice -> notice.field().ifPresentOrElse(showField, () -> goTo(notice.cell())));
        single = Parts.growing(new ViewPane(viewing, tuning));
        front = single;
        selectionSummary.bind(single.selectionSummaryProperty());
        refinement = new RefinementBar(viewing);
        StackPane.setAlignment(refinement, Pos.CENTER_RIGHT);
        getChildren()
                .addAll(
                        new Island(Parts.row("headline-row", Parts.growing(headlines), tile)),
                        new StackPane(views, refinement),
                        notices,
                        single);
    }

    public Grid grid() {
        return front.grid();
    }

    public ReadOnlyStringProperty selectionSummaryProperty() {
        return selectionSummary;
    }

    public void refresh(Palette palette, boolean holding) {
        viewing.renew();
        if (viewing.sideBySide().isOpen() && several.isEmpty()) {
            several = Optional.of(Parts.growing(new SideBySidePane(desk, dialogs, document, tuning.following())));
        }
        Stack wanted = viewing.sideBySide().isOpen() ? several.orElseThrow() : single;
        if (!wanted.equals(front)) {
            front.showAside(Optional.empty());
            getChildren().set(getChildren().indexOf(front), wanted);
            selectionSummary.bind(wanted.selectionSummaryProperty());
            front = wanted;
        }
        headlines.show(
                viewing.results().headlines(),
                viewing.baseline()
                        .map(baseline -> baseline.results()
                                .lookingLike(viewing.results())
                                .headlines())
                        .orElse(List.of()));
        views.refresh();
        front.refresh(palette, holding);
        showRemarks();
        refinement.show(viewing.refinement());
    }

    /** Has the ruleset's notices and tips worked out for the present settings. They show when they are ready. */
    public void seekRemarks() {
        remarks.lookAt(viewing.results().settings());
    }

    /** Side by side may have no table in sight, and then its way to add a preset stands in. */
    public void focusTable() {
        (grid().getScene() != null ? grid() : front.lookup("#add-preset")).requestFocus();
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

    private void showRemarks() {
        List<Verdict> verdicts = viewing.verdicts();
        notices.show(remarks.notices());
        tile.show(verdicts, (int) remarks.advice().stream()
                .filter(advice -> !document.preset().mutedAdvice().contains(advice.id()))
                .count());
        boolean shown = tuning.checksShownProperty().get();
        if (shown) {
            checks = checks.or(() -> Optional.of(new ChecksPanel(tuning, this::goTo, this::addCheck)));
            checks.orElseThrow().show(verdicts, remarks.advice());
        }
        front.showAside(checks.filter(panel -> shown).map(Node.class::cast));
    }

    private void goTo(CellReference cell) {
        viewing.sideBySide().setOpen(false);
        viewing.select(cell);
    }
}
