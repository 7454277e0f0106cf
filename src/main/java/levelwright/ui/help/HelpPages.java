package levelwright.ui.help;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import levelwright.core.Lazy;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.log.LogFolder;
import levelwright.ui.theme.Theme;

/** What the Help menu opens. */
public final class HelpPages {
    private static final String TIPS = """
            Arrow keys on a slider|One step; Page Up and Page Down take ten
            Typing beside a slider|Can go past its end; Esc drops what you typed
            The tick on a slider|Its saved value; the round arrow goes back to it
            The … beside a setting|Explains it, and stars or unlocks it
            Click a number|See why, and get the settings that move it
            Drag a point of a curve|The unlocked sliders follow
            Type a number in a cell|The unlocked sliders follow
            The … under a table|Check a cell, solve for it, find and zoom
            Shift + arrows|Selects several cells
            Click a column's header|Sorts the table; right-click it to filter
            Wheel on a chart|Zooms in; a double click zooms out
            Drop a file|Opens a preset, a spreadsheet or a game's file
            Ctrl+Tab|Next preset
            F10|The menus
            """;

    private final Dialogs dialogs;
    private final String version;
    private final LogFolder logFolder;
    private final Lazy<ManualWindow> manual;

    public HelpPages(Stage stage, Dialogs dialogs, String version, LogFolder logFolder) {
        this.logFolder = logFolder;
        this.version = version;
        manual = new Lazy<>(() -> new ManualWindow(stage));
        this.dialogs = dialogs;
    }

    /** Opens the page that explains what the document shows. */
    public void manualFor(Optional<Document> document) {
        manual(document.map(ManualContents::pageFor).orElse(ManualContents.FIRST_PAGE));
    }

    public void firstPage() {
        manual(ManualContents.FIRST_PAGE);
    }

    public void manual(String page) {
        manual.get().open(page);
    }

    /** The shortcuts are read from the menus, so that the list cannot fall behind them. */
    public void keys(Stream<MenuItem> menus) {
        GridPane tips = Controls.styled(new GridPane(), "tips");
        TIPS.lines().map(line -> line.split("\\|", 2)).forEach(tip -> add(tips, tip[0], tip[1]));
        GridPane keys = Controls.styled(new GridPane(), "tips");
        menus.flatMap(HelpPages::items)
                .filter(item -> item.getAccelerator() != null)
                .forEach(item -> add(
                        keys,
                        item.getAccelerator().getDisplayText(),
                        item.getText().replace("_", "").replaceFirst("[:…].*", "")));
        ScrollPane scroller = Controls.scrolling(keys);
        scroller.setPrefSize(390, 420);
        scroller.setFocusTraversable(true);
        dialogs.showMessage("Keys and tips", Controls.styled(new HBox(tips, scroller), "preview-columns"));
    }

    public void showLog() {
        dialogs.attempt("The log cannot be shown", () -> dialogs.showMessage("The log", new LogPane(logFolder)));
    }

    public void about() {
        ImageView icon = new ImageView(Theme.icons().get(3));
        icon.setFitWidth(72);
        icon.setPreserveRatio(true);
        Label text = Controls.paragraph(
                "A workbench for balancing role-playing games.\n\nThe games that it models belong to their makers. It is built with JavaFX, JFreeChart, ControlsFX, Jackson and other free libraries.");
        text.setPrefWidth(380);
        if (dialogs.form("Levelwright " + version, Controls.row("form-line", icon, text), "Licences")) {
            manual("licences");
        }
    }

    private static Stream<MenuItem> items(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(HelpPages::items) : Stream.of(item);
    }

    private static void add(GridPane grid, String key, String meaning) {
        grid.addRow(
                grid.getRowCount(),
                Controls.fullWidth(Controls.label(key, "heading")),
                Controls.fullWidth(new Label(meaning)));
    }
}
