package levelwright.ui.settings;

import javafx.scene.Node;

/** A part of the settings panel that follows the document and answers to the search field. */
interface Item {
    Node node();

    /** Shows the document's present values. */
    void refresh();

    /** Hides whatever does not hold all of these words. */
    void filter(Search search);

    /** Turns to an entry, if it edits a list. */
    default void select(int index) {}
}
