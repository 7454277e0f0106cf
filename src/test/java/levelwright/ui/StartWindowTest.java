package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import levelwright.Fixtures;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.shell.MainWindow;
import levelwright.ui.shell.WindowFrame;
import org.junit.jupiter.api.Test;

/** A start after the first one, when the table is drawn before the rest of the window. */
class StartWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of();
    }

    private static Bounds place(TableGrid grid) {
        return grid.localToScene(grid.getLayoutBounds());
    }

    private WindowFrame startAgain() {
        eventually(() -> assertThat(folder.resolve("home/table-places.json")).exists());
        return fx(() -> {
            stage.hide();
            stage = new Stage();
            WindowFrame frame = new WindowFrame(stage, Fixtures.LIBRARY, executors, folder.resolve("home"), user);
            frame.restore(presets());
            return frame;
        });
    }

    @Test
    void theTableComesFirstWhereItStaysAndNoEarlyKeyIsLost() {
        WindowFrame frame = startAgain();
        CompletableFuture<Void> drawn = new CompletableFuture<>();
        interact(() -> frame.showTableThen(() -> drawn.complete(null)));
        drawn.join();
        assertThat(lookup(".menu-bar").queryAll()).isEmpty();
        TableGrid early = grid();
        Bounds earlyPlace = fx(() -> place(early));
        for (int press = 0; press < 2; press++) {
            interact(() -> Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                    .forEach(type -> stage.getScene()
                            .getRoot()
                            .fireEvent(new KeyEvent(type, "", "", KeyCode.RIGHT, false, false, false, false))));
        }

        interact(() -> {
            window = new MainWindow(frame, Fixtures.GAMES, "9.9");
            window.show(presets());
            assertThat(grid().table().isSameAs(early.table())).isTrue();
        });

        // The first slider is the encounters per level, at 21.
        eventually(() -> assertThat(fx(() -> document().settings()))
                .isEqualTo(Fixtures.LIBRARY.first().settings().assign(List.of("encounters-per-level=23"))));
        assertThat(fx(() -> place(grid()))).isEqualTo(earlyPlace);
    }
}
