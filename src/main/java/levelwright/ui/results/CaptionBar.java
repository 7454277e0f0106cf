package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import levelwright.analysis.Change;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Pills;
import levelwright.ui.settings.TrialButton;
import levelwright.ui.state.Baseline;
import levelwright.ui.state.Viewing;

/** Says what the grid shows, and with a baseline switches it between values and changes. */
final class CaptionBar extends HBox {
    private final Viewing viewing;
    private final Label summary = Parts.growing(Parts.paragraph("", "faint"));
    private final Pills<Optional<Change>> ways;

    CaptionBar(Viewing viewing) {
        this.viewing = viewing;
        getStyleClass().add("caption-bar");
        setAlignment(Pos.CENTER_LEFT);
        summary.setMaxWidth(Double.MAX_VALUE);
        ways = new Pills<>(
                List.of(Optional.empty(), Optional.of(Change.DIFFERENCE), Optional.of(Change.PERCENTAGE)),
                way -> way.map(Change::label).orElse("Values"),
                viewing::showChange);
        getChildren().addAll(summary, ways);
        viewing.results()
                .settings()
                .ruleset()
                .trials()
                .forEach(trial -> getChildren()
                        .add(TrialButton.of(trial, () -> viewing.results().values())));
    }

    void refresh() {
        String against = viewing.baseline().map(Baseline::name).orElse("");
        String subject = viewing.results().table(viewing.view()).subject();
        summary.setText((subject.isEmpty() ? "" : subject + ". ")
                + viewing.change()
                        .map(way -> (way == Change.DIFFERENCE ? "This preset minus “" : "The change in percent from “")
                                + against + "”.")
                        .orElse(viewing.view().heading().summary()));
        Parts.show(ways, viewing.baseline().isPresent());
        ways.show(viewing.change());
    }
}
