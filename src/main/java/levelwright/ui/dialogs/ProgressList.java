package levelwright.ui.dialogs;

import atlantafx.base.theme.Styles;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import levelwright.core.ProgressMonitor;
import levelwright.ui.controls.Controls;
import levelwright.ui.task.BackgroundTask;
import org.kordamp.ikonli.feather.Feather;

/** Runs long work off the window's thread, showing what it is with a way to cancel it. */
public final class ProgressList extends HBox {
    private final Executor executor;

    public ProgressList(Executor executor) {
        this.executor = executor;
        getStyleClass().add("progress-list");
    }

    public <T> void run(String label, Function<ProgressMonitor, T> work, Consumer<Supplier<T>> done) {
        ProgressBar bar = Controls.styled(new ProgressBar(), Styles.SMALL);
        HBox line = Controls.row("progress-list", Controls.label(label, "faint"), bar);
        BackgroundTask<T> task = BackgroundTask.start(executor, work, outcome -> {
            getChildren().remove(line);
            done.accept(outcome);
        });
        bar.progressProperty().bind(task.progressProperty());
        line.parentProperty().subscribe((was, now) -> {
            if (now == null) {
                task.cancel();
            }
        });
        line.getChildren()
                .add(Controls.iconButton(
                        Feather.X, "Cancel", () -> getChildren().remove(line)));
        getChildren().add(line);
    }

    public void cancelAll() {
        getChildren().clear();
    }
}
