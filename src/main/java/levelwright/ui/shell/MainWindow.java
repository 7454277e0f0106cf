package levelwright.ui.shell;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.collections.ListChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Subscription;
import levelwright.files.PresetLibrary;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Theme;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;
import levelwright.ui.state.FilePicker;
import org.controlsfx.control.NotificationPane;
import org.controlsfx.control.StatusBar;

/** The window: menus and tabs on top, the document in front, and a status bar. */
public final class MainWindow {
    private final Stage stage;
    private final NotificationPane notifications = new NotificationPane();
    private final BorderPane root = new BorderPane(notifications);
    private final StatusBar status = new StatusBar();
    private final Label selectionSummary = Parts.label("", "faint");
    private final Map<Document, DocumentPane> panes = new HashMap<>();
    private final Dialogs dialogs;
    private final Desk desk;
    private final Theme theme;
    private final Actions actions;
    private Subscription front = Subscription.EMPTY;

    public MainWindow(Stage stage, PresetLibrary library, Path home, FilePicker picker, String version) {
        this.stage = stage;
        dialogs = new Dialogs(stage, notifications);
        desk = Desk.of(library, home, dialogs, picker);
        theme = new Theme(desk.memory().isDark());
        actions = new Actions(desk, stage);
        Menus menus = new Menus(desk, actions, dialogs, this::pane);
        DocumentTabs tabs = new DocumentTabs(desk, document -> {
            if (actions.commitTyping()) {
                desk.saving().close(document);
            }
        });
        root.setTop(new VBox(menus.bar(theme, this::quit, version), menus.toolbar(tabs)));
        root.setBottom(status);
        root.styleProperty().bind(theme.paletteProperty().map(Theme::curveColours));
        status.getRightItems().add(selectionSummary);
        notifications.setShowFromTop(false);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(root, Math.min(1440, screen.getWidth()), Math.min(900, screen.getHeight()));
        scene.getStylesheets().add(Theme.stylesheet());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, menus::filterKeys);
        stage.setScene(scene);
        stage.getIcons().setAll(Theme.icons());
        stage.setMinWidth(Math.min(1000, screen.getWidth()));
        stage.setMinHeight(Math.min(620, screen.getHeight()));
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        desk.workspace().documents().addListener((ListChangeListener<Document>) change -> {
            while (change.next()) {
                change.getRemoved()
                        .forEach(closed ->
                                Optional.ofNullable(panes.remove(closed)).ifPresent(DocumentPane::dispose));
            }
        });
        desk.workspace().activeProperty().subscribe((was, now) -> bringToFront(now));
        dialogs.reportProperty().subscribe((was, now) -> update());
    }

    public Desk desk() {
        return desk;
    }

    /** Shows the window with the named presets, or else with the first shipped one. */
    public void show(List<String> presets) {
        PresetLibrary library = desk.library();
        if (presets.isEmpty()) {
            desk.opening()
                    .openBuiltIn(library.shipped(
                            library.rulesets().get(0).shippedPresets().get(0)));
        }
        stage.show();
        presets.forEach(desk.opening()::openNamed);
        if (desk.workspace().active().isEmpty()) {
            bringToFront(Optional.empty());
        }
    }

    private void quit() {
        if (actions.commitTyping() && desk.saving().releaseAll()) {
            stage.hide();
        }
    }

    private DocumentPane pane(Document document) {
        return panes.computeIfAbsent(document, opened -> new DocumentPane(opened, theme));
    }

    private void bringToFront(Optional<Document> active) {
        front.unsubscribe();
        front = Subscription.EMPTY;
        selectionSummary.setText("");
        if (active.isEmpty()) {
            notifications.setContent(
                    Parts.styled(Gallery.of(desk.library(), desk.opening()::openBuiltIn), "start-page"));
        }
        active.ifPresent(document -> {
            DocumentPane pane = pane(document);
            notifications.setContent(pane);
            pane.cameToFront();
            front = Subscription.combine(
                    document.presetProperty().subscribe((was, now) -> update()),
                    document.storedProperty().subscribe((was, now) -> update()),
                    document.draggingProperty().subscribe((was, now) -> update()),
                    document.viewing().onChange(this::update),
                    pane.results().selectionSummaryProperty().subscribe(selectionSummary::setText));
        });
        update();
    }

    private void update() {
        Optional<Document> active = desk.workspace().active();
        actions.update();
        stage.setTitle(
                active.map(document -> DocumentTabs.title(document) + " – ").orElse("") + "Levelwright");
        String report = dialogs.reportProperty().get();
        status.setText(
                !report.isEmpty()
                        ? report
                        : active.map(document -> document.preset().ruleset().title() + "  ·  "
                                        + document.file()
                                                .map(Path::toString)
                                                .orElse("Not in a file yet; Save makes your own copy"))
                                .orElse("Choose a preset to start from, or open one of your own"));
    }
}
