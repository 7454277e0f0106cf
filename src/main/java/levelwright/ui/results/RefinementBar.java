package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Refinement;
import levelwright.ui.state.Viewing;

/** Says that the numbers on show are still rough, how far along they are, and lets the designer stop the work. */
final class RefinementBar extends HBox {
    private final Label words = Parts.label("", "faint");
    private final ProgressBar bar = Parts.styled(new ProgressBar(0), Styles.SMALL);
    private final Button button;

    RefinementBar(Viewing viewing) {
        getStyleClass().add("refinement");
        setAlignment(Pos.CENTER_LEFT);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        button = Parts.button("", viewing::toggleRefining, Styles.SMALL);
        getChildren().addAll(words, bar, button);
    }

    void show(Optional<Refinement> refinement) {
        setVisible(refinement.isPresent());
        refinement.ifPresent(now -> {
            words.setText(
                    now.done() == 0
                            ? "Not yet for these settings"
                            : now.stopped() ? "Rough result, stopped" : "Rough result, refining");
            bar.setProgress(now.done());
            button.setText(now.stopped() ? "Go on" : "Stop");
        });
    }
}
