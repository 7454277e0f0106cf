package levelwright.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import levelwright.Fixtures;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.ui.document.Document;
import levelwright.ui.grid.CellSelection;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.plot.ChartPane;
import levelwright.ui.prompt.ScriptedUser;
import levelwright.ui.settings.list.MatrixCell;
import levelwright.ui.shell.MainWindow;
import levelwright.ui.shell.WindowFrame;
import levelwright.ui.task.AppExecutors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;
import org.testfx.service.query.PointQuery;
import org.testfx.util.WaitForAsyncUtils;

/** The real window, with only the system's file dialogs replaced. */
abstract class WindowFixture extends ApplicationTest {
    @TempDir
    Path folder;

    final ScriptedUser user = new ScriptedUser();
    final AppExecutors executors = new AppExecutors();
    Stage stage;
    MainWindow window;

    List<String> presets() {
        return List.of("simple-xp-default");
    }

    @Override
    public void start(Stage unused) throws IOException {
        ShippedTheme.install();
        stage = new Stage();
        WindowFrame frame = new WindowFrame(stage, Fixtures.LIBRARY, executors, folder.resolve("home"), user);
        frame.restore(presets());
        window = new MainWindow(frame, Fixtures.GAMES, "9.9");
        window.show(presets());
    }

    @Override
    public void stop() {
        List.copyOf(Window.getWindows()).forEach(Window::hide);
        executors.close();
    }

    @BeforeEach
    void waitForTheSliders() {
        eventually(() ->
                assertThat(fx(() -> stage.getScene().getFocusOwner())).isInstanceOfAny(Slider.class, MatrixCell.class));
    }

    /** The mouse jumps to its place. TestFX would slide it there, and the window would redraw whatever it passed over. */
    @Override
    public FxRobot moveTo(PointQuery place, Motion motion) {
        // A control that has just appeared has its place only after the next layout.
        robotContext().getMouseRobot().move(fx(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            return place.query();
        }));
        return this;
    }

    @Override
    public FxRobot clickOn(PointQuery place, Motion motion, MouseButton... buttons) {
        return moveTo(place, motion).clickOn(buttons);
    }

    /** On a busy machine, a menu or a dialog opens a little after the click that asks for it. */
    @Override
    public FxRobot clickOn(String query, Motion motion, MouseButton... buttons) {
        eventually(
                () -> assertThat(fx(() -> lookup(query).queryAll())).as(query).isNotEmpty());
        return super.clickOn(query, motion, buttons);
    }

    Document document() {
        return window.services().workspace().active().orElseThrow();
    }

    TableGrid grid() {
        return lookup(".grid").query();
    }

    ChartPane chart() {
        return lookup(".chart-pane").query();
    }

    /** A cell of the grid, as it is drawn. */
    String shown(String row, String column) {
        Position place = grid().table().locate(new CellReference("", row, column));
        return grid().table().show(place.row(), place.column());
    }

    /** Every label in sight, in any window. */
    String words() {
        return fx(() ->
                lookup((Node node) -> node instanceof Labeled && node.isVisible()).queryAllAs(Labeled.class).stream()
                        .map(Labeled::getText)
                        .collect(joining("\n")));
    }

    void enter(String field, String text) {
        clickOn(field).push(KeyCode.SHORTCUT, KeyCode.A).write(text, 0).push(KeyCode.ENTER);
    }

    /** Ticks or unticks the "star" or the "unlock" of a setting that is in sight. */
    void toggleOption(String setting, String option) {
        interact(() -> lookup("#about-" + setting).queryButton().fire());
        clickOn("#" + option).type(KeyCode.ESCAPE);
    }

    /** Brings a setting into sight, wherever it is folded. */
    void findSetting(String words) {
        interact(() -> lookup("#find-setting").queryTextInputControl().setText(words));
    }

    <T> T fx(Supplier<T> read) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(read::get));
    }

    /** Waits for the window to catch up. The limit only keeps a broken window from hanging the build. */
    void eventually(Runnable assertion) {
        for (int tries = 0; ; tries++) {
            try {
                assertion.run();
                return;
            } catch (AssertionError | RuntimeException e) {
                if (tries == 500) {
                    throw e;
                }
                // Ever more seldom, since each try takes time from the work that it waits for.
                sleep(Math.min(100, 10 + tries));
            }
        }
    }

    void sees(String... texts) {
        eventually(() -> assertThat(words()).contains(texts));
    }

    void showsCell(String row, String column, String expected) {
        eventually(() -> assertThat(fx(() -> shown(row, column))).isEqualTo(expected));
    }

    int[] pixels(Node node) {
        return fx(() -> pixelsOf(node.snapshot(null, null)));
    }

    static int[] pixelsOf(Image image) {
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    /** On the screen, of a cell in sight. */
    Point2D placeOf(String row, String column) {
        return fx(() -> {
            TableGrid grid = grid();
            Position cell = grid.table().locate(new CellReference("", row, column));
            Bounds area = grid.localToScene(grid.getLayoutBounds());
            for (double y = area.getMinY(); y < area.getMaxY(); y += 8) {
                for (double x = area.getMinX(); x < area.getMaxX(); x += 8) {
                    if (grid.cellsAt(x, y).equals(Optional.of(CellSelection.of(cell)))) {
                        return stage.getScene().getRoot().localToScreen(x + 4, y + 4);
                    }
                }
            }
            throw new AssertionError(row + ", " + column + " is out of sight");
        });
    }
}
