package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import levelwright.charts.Palette;
import levelwright.model.CellReference;
import levelwright.ui.grid.Grid;
import levelwright.ui.look.Island;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;
import levelwright.ui.state.Viewing;

/** The headline figures and the tabs, over a view or over several presets side by side. */
public final class ResultsPane extends VBox {
    private final Desk desk;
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

    public ResultsPane(Desk desk, Document document) {
        this.desk = desk;
        this.document = document;
        viewing = document.viewing();
        getStyleClass().add("results");
        headlines = new HeadlineBar(this::goTo);
        views = new ViewBar(viewing);
        notices = new NoticeBar(this::goTo);
        single = Parts.growing(new ViewPane(viewing));
        front = single;
        selectionSummary.bind(single.selectionSummaryProperty());
        refinement = new RefinementBar(viewing);
        StackPane.setAlignment(refinement, Pos.CENTER_RIGHT);
        getChildren().addAll(new Island(headlines), new StackPane(views, refinement), notices, single);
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
            several = Optional.of(Parts.growing(new SideBySidePane(desk, document)));
        }
        Stack wanted = viewing.sideBySide().isOpen() ? several.orElseThrow() : single;
        if (!wanted.equals(front)) {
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
        refinement.show(viewing.refinement());
        if (!holding) {
            notices.check(viewing.results().settings());
        }
    }

    private void goTo(CellReference cell) {
        viewing.sideBySide().setOpen(false);
        viewing.select(cell);
    }
}
