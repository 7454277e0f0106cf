package levelwright.ui.dialogs;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import levelwright.model.BadInputException;
import levelwright.ui.look.Parts;
import org.kordamp.ikonli.feather.Feather;

/** Runs long work off the window's thread, showing what it is with a way to cancel it. */
public final class Progress extends HBox {
    Progress() {
        getStyleClass().add("progress-list");
    }

    /** Cancelled work runs to its end unseen, and its result is dropped. */
    <T> void run(String label, Supplier<T> work, Consumer<Supplier<T>> done) {
        HBox line =
                Parts.row("progress-list", Parts.label(label, "faint"), Parts.styled(new ProgressBar(), Styles.SMALL));
        line.getChildren()
                .add(Parts.iconButton(Feather.X, "Cancel", () -> getChildren().remove(line)));
        getChildren().add(line);
        Thread worker = new Thread(
                () -> {
                    Supplier<T> outcome = outcome(work);
                    Platform.runLater(() -> {
                        if (getChildren().remove(line)) {
                            done.accept(outcome);
                        }
                    });
                },
                label);
        worker.setDaemon(true);
        worker.start();
    }

    private static <T> Supplier<T> outcome(Supplier<T> work) {
        try {
            T result = work.get();
            return () -> result;
        } catch (RuntimeException e) {
            return () -> {
                throw e;
            };
        } catch (OutOfMemoryError e) {
            return () -> {
                throw new BadInputException("there is not enough memory for this", e);
            };
        }
    }
}
