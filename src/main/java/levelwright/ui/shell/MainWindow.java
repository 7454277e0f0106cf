package levelwright.ui.shell;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Subscription;
import levelwright.games.GameFormats;
import levelwright.preset.io.PresetLibrary;
import levelwright.ui.actions.Desk;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.MinimumStageSize;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.help.HelpPages;
import levelwright.ui.importing.SheetImportActions;
import levelwright.ui.log.LogFolder;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.settings.list.ImportRowsEvent;
import levelwright.ui.theme.Theme;
import org.controlsfx.control.NotificationPane;
import org.controlsfx.control.StatusBar;

/** The window: menus and tabs on top, the document in front, and a status bar. */
public final class MainWindow {
    private final Stage stage;
    private final NotificationPane notifications;
    private final StatusBar status;
    private final Label selectionSummary;
    private final Map<Document, DocumentPane> panes = new HashMap<>();
    private final Dialogs dialogs;
    private final Desk desk;
    private final Theme theme;
    private final MenuActions actions;
    private final AutosaveTimer autosaveTimer;
    private final FileDropHandler dropHandler;
    private Subscription front = Subscription.EMPTY;

    public MainWindow(
            Stage stage, PresetLibrary library, GameFormats games, Path home, FilePicker picker, String version) {
        this.stage = stage;
        dialogs = new Dialogs(stage, this::notifications);
        desk = Desk.of(library, games, home, dialogs, picker, ForkJoinPool.commonPool());
        // Before any control: the first one would load JavaFX's own theme, only for it to be replaced.
        theme = new Theme(desk.preferences().isDark());
        notifications = new NotificationPane();
        status = new StatusBar();
        selectionSummary = Controls.label("", "faint");
        BorderPane root = new BorderPane(notifications);
        actions = new MenuActions(desk, stage, this::pane);
        HelpPages help = new HelpPages(stage, dialogs, version, LogFolder.in(home));
        MainMenuBar menus = new MainMenuBar(desk, actions, dialogs, theme, help, this::quit);
        autosaveTimer = new AutosaveTimer(stage, desk, actions);
        dropHandler = new FileDropHandler(desk, new SheetImportActions(desk, dialogs));
        DocumentTabs tabs = new DocumentTabs(desk, document -> {
            if (actions.commitTyping()) {
                desk.saveActions().close(document);
            }
        });
        VBox top = new VBox(menus, new Toolbar(actions, menus, new ExportMenu(desk, actions, dialogs), tabs));
        if (desk.preferences().showsWelcomeHint()) {
            top.getChildren().add(new WelcomeHint(desk.preferences(), () -> help.manual("tutorial")));
        }
        root.setTop(top);
        root.setBottom(status);
        root.styleProperty().bind(theme.paletteProperty().map(Theme::curveColours));
        status.getRightItems().addAll(selectionSummary, dialogs.progress());
        root.addEventHandler(
                ImportRowsEvent.TYPE,
                event -> actions.run(document ->
                        dropHandler.sheetImports().rows(document, Optional.of(event.list()), event.fromClipboard())));
        notifications.setShowFromTop(false);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(new Region(), Math.min(1440, screen.getWidth()), Math.min(900, screen.getHeight()));
        // The stage's own size, since a window manager may replace a scene's with the least allowed.
        stage.setWidth(Math.min(1440, screen.getWidth()));
        stage.setHeight(Math.min(900, screen.getHeight()));
        // In this order the controls are styled once.
        scene.getStylesheets().add(Theme.stylesheet());
        scene.setRoot(root);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, new WindowKeys(desk.workspace(), actions, menus.edit)::filter);
        scene.addEventFilter(KeyEvent.ANY, new MenuKeys(menus.getMenus())::filter);
        dropHandler.attach(scene);
        stage.setScene(scene);
        stage.getIcons().setAll(Theme.icons());
        MinimumStageSize.of(stage, AutosaveTimer.LEAST_WIDTH, AutosaveTimer.LEAST_HEIGHT);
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
        dialogs.statusProperty().subscribe((was, now) -> update());
    }

    public Desk desk() {
        return desk;
    }

    public FileDropHandler dropHandler() {
        return dropHandler;
    }

    /** Shows the window as it was left, with the named presets too. With no tab at all, it opens the first shipped preset. */
    public void show(List<String> presets) {
        PresetLibrary library = desk.library();
        desk.sessionRestorer().restore().ifPresent(autosaveTimer::place);
        if (presets.isEmpty() && desk.workspace().documents().isEmpty()) {
            desk.openActions().openBuiltIn(library.first());
        }
        stage.show();
        presets.forEach(desk.openActions()::openNamed);
        if (desk.workspace().active().isEmpty()) {
            bringToFront(Optional.empty());
        }
        Platform.runLater(desk.recovery()::offer);
    }

    private NotificationPane notifications() {
        return notifications;
    }

    private void quit() {
        if (actions.commitTyping() && desk.saveActions().confirmCloseAll()) {
            autosaveTimer.finish();
            stage.hide();
        }
    }

    private DocumentPane pane(Document document) {
        return panes.computeIfAbsent(document, opened -> new DocumentPane(desk, dialogs, opened, theme));
    }

    private void bringToFront(Optional<Document> active) {
        front.unsubscribe();
        front = Subscription.EMPTY;
        selectionSummary.setText("");
        if (active.isEmpty()) {
            notifications.setContent(
                    Controls.styled(PresetGallery.of(desk.library(), desk.openActions()::openBuiltIn), "start-page"));
        }
        active.ifPresent(document -> {
            DocumentPane pane = pane(document);
            notifications.setContent(pane);
            pane.activated();
            front = Subscription.combine(
                    document.presetProperty().subscribe((was, now) -> update()),
                    document.savedProperty().subscribe((was, now) -> update()),
                    document.draggingProperty().subscribe((was, now) -> update()),
                    document.viewModel().onChange(this::update),
                    pane.results().selectionSummaryProperty().subscribe(selectionSummary::setText));
        });
        update();
    }

    private void update() {
        Optional<Document> active = desk.workspace().active();
        actions.update();
        stage.setTitle(
                active.map(document -> DocumentTabs.title(document) + " – ").orElse("") + "Levelwright");
        String report = dialogs.statusProperty().get();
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
