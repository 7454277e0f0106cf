package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.task.ComputationProgress;

/** Says that the numbers on show are still rough, how far along they are, and lets the designer stop the work. */
final class ComputationProgressBar extends HBox {
    private final Label words = Controls.label("", "faint");
    private final ProgressBar bar = Controls.styled(new ProgressBar(0), Styles.SMALL);
    private final Button button;

    ComputationProgressBar(DocumentViewModel viewModel) {
        getStyleClass().add("refinement");
        setAlignment(Pos.CENTER_LEFT);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        button = Controls.button("", viewModel::toggleComputing, Styles.SMALL);
        getChildren().addAll(words, bar, button);
    }

    /** For a slow table, which has no rough result to show meanwhile. */
    void showLoading(boolean loading) {
        setVisible(loading);
        words.setText("Computing…");
        Controls.setShown(bar, !loading);
        Controls.setShown(button, !loading);
    }

    void show(Optional<ComputationProgress> progress) {
        setVisible(progress.isPresent());
        progress.ifPresent(now -> {
            words.setText(
                    now.done() == 0
                            ? "Not yet for these settings"
                            : now.stopped() ? "Rough result, stopped" : "Rough result, refining");
            bar.setProgress(now.done());
            button.setText(now.stopped() ? "Go on" : "Stop");
        });
    }
}
