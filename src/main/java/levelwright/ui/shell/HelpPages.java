package levelwright.ui.shell;

import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Theme;

/** The pages of the Help menu. */
final class HelpPages {
    private static final String TIPS = """
            Arrow keys on a slider|One step; Page Up and Page Down take ten
            Typing a number|May go past the slider's end; Esc drops what you typed
            The tick on a slider|Its saved value; the round arrow goes back to it
            “game” and “assumed”|The game's own number, or our guess
            Shift + arrows, or a drag|Selects cells; a click on a header takes its row or column
            Wheel, or a drag on a chart|Zooms in; a double click zooms out
            A click on a curve|Selects its cell
            A drag on a curve, or a number typed in a cell|Moves the unlocked sliders to match
            A right click on a cell or a figure|Adds a check, solves for it, or shows what moves it
            {}+P|Pins the settings, to see what your next changes do
            {}+T, {}+L|Go to the table, or to the sliders
            {}+Page Down|Next view
            Ctrl+Tab|Next preset
            """;

    private HelpPages() {}

    static void keys(Dialogs dialogs) {
        GridPane tips = Parts.styled(new GridPane(), "tips");
        String shortcut = System.getProperty("os.name", "").startsWith("Mac") ? "Cmd" : "Ctrl";
        TIPS.replace("{}", shortcut)
                .lines()
                .map(line -> line.split("\\|", 2))
                .forEach(tip -> tips.addRow(
                        tips.getRowCount(),
                        Parts.unsqueezed(Parts.label(tip[0], "heading")),
                        Parts.unsqueezed(new Label(tip[1]))));
        dialogs.tell("Keys and tips", tips);
    }

    static void about(Dialogs dialogs, String version) {
        ImageView icon = new ImageView(Theme.icons().get(3));
        icon.setFitWidth(72);
        icon.setPreserveRatio(true);
        Label text = Parts.paragraph(
                "A workbench for balancing role-playing games.\n\nThe games that it models belong to their makers. "
                        + "It is built with JavaFX, JFreeChart, ControlsFX, Jackson, AtlantaFX, Ikonli, picocli, FastCSV and fastexcel.");
        text.setPrefWidth(380);
        dialogs.tell("Levelwright " + version, Parts.row("form-line", icon, text));
    }
}
