package levelwright.ui.settings.field;

import javafx.scene.Node;
import levelwright.chart.render.Palette;

/** A part of the settings panel that shows the document's values and is filtered by the search field. */
public interface SettingsItem {
    Node node();

    /** Shows the document's present values. */
    void refresh();

    /** Called when it shows another entry, so that even an equal value is redrawn. */
    default void retarget() {
        refresh();
    }

    /** For what is drawn by hand, and so does not follow the stylesheet. */
    default void paint(Palette palette) {}

    /** Hides whatever does not hold all of these words. */
    void filter(SettingFilter filter);

    /** Selects an entry, if it edits a list. */
    default void select(int index) {}
}
