package levelwright.ui.dialogs;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import levelwright.model.Watch;
import levelwright.ui.look.Errand;
import levelwright.ui.look.Parts;
import org.kordamp.ikonli.feather.Feather;

/** Runs long work off the window's thread, showing what it is with a way to cancel it. */
public final class Progress extends HBox {
    public Progress() {
        getStyleClass().add("progress-list");
    }

    public <T> void run(String label, Function<Watch, T> work, Consumer<Supplier<T>> done) {
        ProgressBar bar = Parts.styled(new ProgressBar(), Styles.SMALL);
        HBox line = Parts.row("progress-list", Parts.label(label, "faint"), bar);
        Errand errand = Errand.start(work, outcome -> {
            getChildren().remove(line);
            done.accept(outcome);
        });
        bar.progressProperty().bind(errand.doneProperty());
        line.parentProperty().subscribe((was, now) -> {
            if (now == null) {
                errand.cancel();
            }
        });
        line.getChildren()
                .add(Parts.iconButton(Feather.X, "Cancel", () -> getChildren().remove(line)));
        getChildren().add(line);
    }

    public void cancelAll() {
        getChildren().clear();
    }
}
