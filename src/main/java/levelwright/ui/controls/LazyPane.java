package levelwright.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;

/**
 * Keeps the place of a part that is slow to make. In a window that is just opening, the part is made straight after the
 * first frame, so that the table need not wait for it. Anywhere else it is there at once.
 */
public final class LazyPane<N extends Node> extends StackPane {

    private final Supplier<N> maker;
    private final List<Consumer<N>> waiting = new ArrayList<>();
    private Optional<N> made = Optional.empty();

    public LazyPane(Supplier<N> maker) {
        this.maker = maker;
        if (Window.getWindows().isEmpty()) {
            FirstFrame.then(this, this::content);
        } else {
            content();
        }
    }

    /** The part, made now if it is not there yet. */
    public N content() {
        if (made.isEmpty()) {
            N content = maker.get();
            made = Optional.of(content);
            getChildren().add(content);
            waiting.forEach(action -> action.accept(content));
            waiting.clear();
        }
        return made.orElseThrow();
    }

    public void whenCreated(Consumer<N> action) {
        made.ifPresentOrElse(action, () -> waiting.add(action));
    }
}
