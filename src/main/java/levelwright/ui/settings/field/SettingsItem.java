package levelwright.ui.settings.field;

import javafx.scene.Node;
import levelwright.chart.render.Palette;

/** A part of the settings panel that follows the document and answers to the search field. */
public interface SettingsItem {
    Node node();

    /** Shows the document's present values. */
    void refresh();

    /** It now stands for another entry, so even an equal value is shown afresh. */
    default void retarget() {
        refresh();
    }

    /** For what is drawn by hand, and so does not follow the stylesheet. */
    default void paint(Palette palette) {}

    /** Hides whatever does not hold all of these words. */
    void filter(SettingFilter filter);

    /** Turns to an entry, if it edits a list. */
    default void select(int index) {}
}
