package levelwright.ui.shell;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import levelwright.games.GameFormats;
import levelwright.preset.io.PresetLibrary;
import levelwright.preset.io.SourcePresets;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.dialogs.InputBlocker;
import levelwright.ui.document.Document;
import levelwright.ui.editing.DataFileEvent;
import levelwright.ui.help.HelpPages;
import levelwright.ui.importing.DataFileActions;
import levelwright.ui.importing.GameFileActions;
import levelwright.ui.importing.ProjectActions;
import levelwright.ui.importing.SheetImportActions;
import levelwright.ui.log.LogFolder;
import levelwright.ui.menu.EditMenu;
import levelwright.ui.menu.ExportMenu;
import levelwright.ui.menu.FileMenu;
import levelwright.ui.menu.ImportMenu;
import levelwright.ui.menu.MainMenuBar;
import levelwright.ui.menu.MenuActions;
import levelwright.ui.menu.MenuKeys;
import levelwright.ui.menu.OpenMenuItems;
import levelwright.ui.menu.PresetGallery;
import levelwright.ui.menu.Toolbar;
import levelwright.ui.menu.VersionsForm;
import levelwright.ui.menu.WindowKeys;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.tab.DocumentPane;
import levelwright.ui.tab.DocumentPanes;
import levelwright.ui.tab.DocumentTabs;
import levelwright.ui.theme.Theme;

/** The window: menus and tabs on top, the document in front, and a status bar. */
public final class MainWindow {
    private final WindowFrame frame;
    private final Stage stage;
    private final BorderPane root = new BorderPane();
    private final Label status;
    private final Label selectionSummary;
    private final DocumentPanes panes;
    private final PresetLibrary library;
    private final WindowPlacement placement;
    private final BaselineMenuItems baselines;
    private final Dialogs dialogs;
    private final AppServices services;
    private final Theme theme;
    private final MenuActions actions;
    private final AutosaveTimer autosaveTimer;
    private final FileDropHandler dropHandler;
    private Subscription front = Subscription.EMPTY;

    /** Fills a frame whose tabs have been restored. */
    public MainWindow(WindowFrame frame, GameFormats games, String version) {
        this.frame = frame;
        stage = frame.stage;
        library = frame.library;
        placement = frame.placement;
        dialogs = frame.dialogs;
        services = frame.services;
        theme = frame.theme;
        status = Controls.label("", "faint");
        selectionSummary = Controls.label("", "faint");

        actions = new MenuActions(services.workspace(), dialogs, stage, this::pane);
        HelpPages help = new HelpPages(stage, dialogs, version, LogFolder.in(frame.home));
        dialogs.setHelp(page -> page.ifPresentOrElse(
                help::manual, () -> help.manualFor(services.workspace().active())));
        baselines = new BaselineMenuItems(
                library,
                services.workspace(),
                services.preferences(),
                services.choosers(),
                services.saveActions(),
                services.exportActions(),
                dialogs);
        panes = new DocumentPanes(services.workspace(), opened -> new DocumentPane(baselines, dialogs, opened, theme));
        GameFileActions gameFiles = new GameFileActions(
                games, library, services.workspace(), services.choosers(), dialogs, services.replacer());
        SheetImportActions sheetImports = new SheetImportActions(services.choosers(), dialogs);
        DataFileActions dataFiles = new DataFileActions(
                services.choosers(),
                dialogs,
                services.replacer(),
                new ProjectActions(services.sourceActions(), dialogs));
        services.linkedFiles().watchInFrontTab(dataFiles::links);
        ExportMenu exports = new ExportMenu(
                services.exportActions(),
                services.sourceActions(),
                gameFiles,
                dataFiles,
                services.preferences(),
                actions,
                dialogs);
        EditMenu edit = new EditMenu(actions, dialogs);
        MainMenuBar menus = new MainMenuBar(
                actions,
                fileMenu(new ImportMenu(services.workspace(), gameFiles, sheetImports, actions), exports),
                edit,
                baselines,
                theme,
                services.preferences(),
                help);
        autosaveTimer = new AutosaveTimer(
                () -> services.autosave().save(placement.current()),
                this::freeMemory,
                () -> services.linkedFiles().poll(Platform::runLater, this::designerIsBusy));

        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> autosaveTimer.stop());
        dropHandler =
                new FileDropHandler(library, services.workspace(), services.openActions(), gameFiles, sheetImports);
        DocumentTabs tabs = new DocumentTabs(services.workspace(), document -> {
            if (actions.commitTyping()) {
                services.saveActions().close(document);
            }
        });
        root.setTop(new Toolbar(actions, menus, exports, tabs));
        root.setBottom(new VBox(
                dialogs.warnings(),
                Controls.row(
                        "status-bar",
                        status,
                        Controls.spacer(),
                        Controls.fullWidth(selectionSummary),
                        Controls.fullWidth(dialogs.progress()))));
        root.styleProperty().bind(theme.paletteProperty().map(Theme::curveColours));

        root.addEventHandler(
                DataFileEvent.TYPE,
                event -> actions.run(
                        switch (event.action()) {
                            case WRITE_BACK -> dataFiles::writeBack;
                            case RELOAD -> dataFiles::reload;
                            case WRITE_NEW -> dataFiles::writeNew;
                            case PASTE_ROWS ->
                                tab -> sheetImports.rows(tab, tab.viewModel().editedList(), true);
                            case IMPORT_ROWS ->
                                tab -> sheetImports.rows(tab, tab.viewModel().editedList(), false);
                        }));

        Scene scene = stage.getScene();
        // Every frame begins with the scene's fill, so a background of the root's would be painted twice.
        root.getStyleClass().add("main-window");
        scene.fillProperty().bind(theme.paletteProperty().map(palette -> Theme.colour(palette.background())));
        scene.setRoot(root);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, new WindowKeys(services.workspace(), actions, edit)::filter);
        scene.addEventFilter(KeyEvent.ANY, new MenuKeys(menus.getMenus())::filter);
        dropHandler.attach(scene);

        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });

        services.workspace().activeProperty().subscribe((was, now) -> bringToFront(now));
        dialogs.statusProperty().subscribe((was, now) -> update());
    }

    public AppServices services() {
        return services;
    }

    public Prompts prompts() {
        return dialogs;
    }

    public FileDropHandler dropHandler() {
        return dropHandler;
    }

    /** Shows the window, with the named presets too. */
    public void show(List<String> presets) {
        services.workspace().active().ifPresent(document -> bringToFront(Optional.of(document)));
        stage.show();

        autosaveTimer.start(frame.executors.autosave());
        presets.forEach(services.openActions()::openNamed);
        Platform.runLater(services.recovery()::offer);
        if (services.workspace().active().isEmpty()) {
            update();
            // The gallery computes every shipped preset, which would hold up a workbook that is being opened.
            dialogs.progress().whenIdle(() -> {
                if (services.workspace().active().isEmpty()) {
                    bringToFront(Optional.empty());
                }
            });
        }
    }

    private FileMenu fileMenu(ImportMenu imports, ExportMenu exports) {
        return new FileMenu(
                actions,
                new OpenMenuItems(library, services.openActions(), services.preferences(), dialogs),
                services.saveActions(),
                new VersionsForm(services.versions(), library.reader(), services.choosers(), dialogs),
                imports,
                exports,
                this::quit);
    }

    private boolean designerIsBusy() {
        return actions.pendingField().isPresent()
                || services.workspace()
                        .active()
                        .filter(document -> document.draggingProperty().get())
                        .isPresent()
                || !dialogs.progress().getChildren().isEmpty()
                || InputBlocker.isBlocked(stage);
    }

    private void quit() {
        if (actions.commitTyping() && services.saveActions().confirmCloseAll()) {
            autosaveTimer.stop();
            services.autosave().finish(placement.current());
            stage.hide();
        }
    }

    private DocumentPane pane(Document document) {
        return panes.show(document);
    }

    private void freeMemory() {
        panes.freeMemory();
        dialogs.warn(
                "Levelwright ran out of memory, and has put away its tables and charts. Your work is still open, and unsaved changes are kept against a crash. Save it, and close some tabs.");
    }

    private void bringToFront(Optional<Document> active) {
        front.unsubscribe();
        front = Subscription.EMPTY;
        selectionSummary.setText("");
        if (active.isEmpty()) {
            panes.hideFront();
            root.setCenter(Controls.styled(
                    PresetGallery.of(library, dialogs.progress().executor(), services.openActions()::openBuiltIn),
                    "start-page"));
        }
        active.ifPresent(document -> {
            DocumentPane pane = pane(document);
            root.setCenter(pane);
            pane.activated();
            front = Subscription.combine(
                    document.presetProperty().subscribe((was, now) -> update()),
                    document.savedProperty().subscribe((was, now) -> update()),
                    document.draggingProperty().subscribe((was, dragging) -> {
                        if (!dragging) {
                            update();
                        }
                    }),
                    document.viewModel().onChange(this::update),
                    pane.selectionSummaryProperty().subscribe(selectionSummary::setText));
        });
        update();
    }

    private void update() {
        Optional<Document> active = services.workspace().active();
        actions.update();
        stage.setTitle(
                active.map(document -> DocumentTabs.title(document) + " – ").orElse("") + "Levelwright");
        String report = dialogs.statusProperty().get();
        status.setText(
                !report.isEmpty()
                        ? report
                        : active.map(document -> document.preset().ruleset().title() + "  ·  " + originOf(document))
                                .orElse("Choose a preset to start from, or open one of your own"));
    }

    private static String originOf(Document document) {
        if (document.file().isPresent()) {
            return document.file().get().toString();
        }
        return SourcePresets.pathOf(document.preset())
                .map(path -> "From " + path + "; Save keeps your work in a preset, and Export puts it into the "
                        + SourcePresets.linkOf(document.preset()).orElseThrow().noun())
                .orElse(
                        "Drag a slider or a curve, click a number to see why, or drop in your workbook or game. F1 opens the manual.");
    }
}
