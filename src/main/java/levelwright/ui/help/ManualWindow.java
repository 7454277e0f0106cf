package levelwright.ui.help;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.MinimumStageSize;
import levelwright.ui.theme.Theme;

/** The manual, in a window of its own that can stay open beside the work. */
public final class ManualWindow {
    public static final List<String> PAGES = List.of(
            "tutorial",
            "window",
            "tuning",
            "sharing",
            "workbooks",
            "game-data",
            "data-files",
            "importing",
            "game-files",
            "nwn-server",
            "keeping-work",
            "xp-and-classes",
            "simple-xp",
            "classes",
            "learn-by-doing",
            "skill-check",
            "own-formulas",
            "formulas",
            "command-line",
            "files",
            "install",
            "performance",
            "architecture",
            "licences");

    private final Stage stage = new Stage();
    private final ListView<String> contents = Controls.styled(new ListView<>(), "entries");
    private final ScrollPane page = Controls.growing(Controls.scrolling(new VBox()));

    public ManualWindow(Stage owner) {
        contents.getItems()
                .setAll(PAGES.stream()
                        .map(name -> text("/docs/" + name + ".md")
                                .lines()
                                .findFirst()
                                .orElse(name)
                                .replace("# ", ""))
                        .toList());
        contents.setFixedCellSize(28);
        contents.setMinWidth(250);
        contents.setAccessibleText("Pages");
        contents.getSelectionModel()
                .selectedIndexProperty()
                .subscribe((was, index) -> show(PAGES.get(Math.max(0, index.intValue()))));
        page.setFocusTraversable(true);
        Scene scene = new Scene(new HBox(contents, page));
        scene.getStylesheets().add(Theme.stylesheet());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                stage.hide();
            }
        });
        stage.setScene(scene);
        stage.setTitle("Levelwright manual");
        stage.getIcons().setAll(owner.getIcons());
        stage.setWidth(Math.min(1100, owner.getWidth() - 60));
        stage.setHeight(Math.min(820, owner.getHeight() - 40));
        MinimumStageSize.of(stage, 640, 400);
        owner.addEventHandler(WindowEvent.WINDOW_HIDING, event -> stage.hide());
    }

    public void open(String name) {
        contents.getSelectionModel().select(Math.max(0, PAGES.indexOf(name)));
        stage.show();
        stage.toFront();
    }

    private void show(String name) {
        VBox content = new MarkdownPage(this::open).of(text("/docs/" + name + ".md"));
        if (name.equals("licences")) {
            content.getChildren().add(new LicenceTexts());
        }
        page.setContent(content);
        page.setVvalue(0);
    }

    static String text(String resource) {
        return text(requireNonNull(ManualWindow.class.getResource(resource), resource));
    }

    static String text(java.net.URL resource) {
        try (InputStream in = resource.openStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
