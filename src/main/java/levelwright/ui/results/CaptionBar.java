package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import levelwright.analysis.Change;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Baseline;
import levelwright.ui.state.Viewing;

/** Says what the grid shows, and with a baseline switches it between values and changes. */
final class CaptionBar extends HBox {
    private final Viewing viewing;
    private final Label summary = Parts.growing(Parts.paragraph("", "faint"));
    private final HBox ways = Parts.unsqueezed(Parts.row("ways"));
    private final Map<Optional<Change>, ToggleButton> buttons = new HashMap<>();

    CaptionBar(Viewing viewing) {
        this.viewing = viewing;
        getStyleClass().add("caption-bar");
        setAlignment(Pos.CENTER_LEFT);
        summary.setMaxWidth(Double.MAX_VALUE);
        add("Values", Optional.empty(), Styles.LEFT_PILL);
        add("Difference", Optional.of(Change.DIFFERENCE), Styles.CENTER_PILL);
        add("Percent", Optional.of(Change.PERCENTAGE), Styles.RIGHT_PILL);
        getChildren().addAll(summary, ways);
    }

    void refresh() {
        String against = viewing.baseline().map(Baseline::name).orElse("");
        summary.setText(viewing.change()
                .map(way -> (way == Change.DIFFERENCE ? "This preset minus “" : "The change in percent from “")
                        + against + "”.")
                .orElse(viewing.view().heading().summary()));
        Parts.show(ways, viewing.baseline().isPresent());
        buttons.forEach((way, button) -> button.setSelected(way.equals(viewing.change())));
    }

    private void add(String text, Optional<Change> way, String pill) {
        ToggleButton button = Parts.styled(new ToggleButton(text), pill, Styles.SMALL);
        button.setOnAction(event -> {
            viewing.showChange(way);
            refresh();
        });
        buttons.put(way, button);
        ways.getChildren().add(button);
    }
}
