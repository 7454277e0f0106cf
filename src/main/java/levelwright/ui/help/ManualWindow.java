package levelwright.ui.help;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static levelwright.ui.help.ManualContents.PAGES;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ListCell;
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
import org.jspecify.annotations.Nullable;

/** The manual, in a window of its own that can stay open beside the work. */
final class ManualWindow {
    private final Stage stage = new Stage();
    private final ListView<String> contents = Controls.styled(new ListView<>(), "entries");
    private final ScrollPane page = Controls.growing(Controls.scrolling(new VBox()));

    ManualWindow(Stage owner) {
        for (String name : PAGES) {
            contents.getItems()
                    .add(text("/docs/" + name + ".md")
                            .lines()
                            .findFirst()
                            .orElse(name)
                            .replace("# ", ""));
        }
        contents.setCellFactory(list -> new TitleCell());
        contents.setFixedCellSize(24);
        contents.setMinWidth(270);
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

    /** Opens a page by its name, which may end in {@code #} and the anchor of one of its headings. */
    void open(String link) {
        String[] parts = link.split("#", 2);
        if (!parts[0].isEmpty()) {
            contents.getSelectionModel().select(Math.max(0, PAGES.indexOf(parts[0])));
        }
        stage.show();
        stage.toFront();
        page.requestFocus();
        page.setVvalue(0);
        if (parts.length > 1) {
            scrollTo(page.getContent().lookup("#" + MarkdownPage.HEADING_ID + parts[1]));
        }
    }

    private void scrollTo(@Nullable Node heading) {
        if (heading != null) {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();

            Controls.scrollTo(page, heading);
        }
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

    /** A page's title, with a line over it where a section of the manual starts. */
    private static final class TitleCell extends ListCell<String> {
        private static final PseudoClass STARTS_SECTION = PseudoClass.getPseudoClass("starts-section");

        @Override
        protected void updateItem(@Nullable String title, boolean empty) {
            super.updateItem(title, empty);
            setText(empty ? "" : title);
            List<String> starts = ManualContents.SECTIONS.stream()
                    .map(section -> section.get(0))
                    .toList();
            pseudoClassStateChanged(STARTS_SECTION, !empty && starts.indexOf(PAGES.get(getIndex())) > 0);
        }
    }
}
