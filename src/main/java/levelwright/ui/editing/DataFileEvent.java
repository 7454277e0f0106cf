package levelwright.ui.editing;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import levelwright.ui.controls.Controls;

/** Fired when the designer wants the data table or the list in sight written to a file, or read from one or from the clipboard. */
@SuppressWarnings("serial") // JavaFX events are serializable in name only.
public final class DataFileEvent extends Event {
    public static final EventType<DataFileEvent> TYPE = new EventType<>("DATA_FILE");

    public enum Action {
        WRITE_BACK("Write the values back…"),
        RELOAD("Reload from the file"),
        WRITE_NEW("Write a new JSON or CSV file…"),
        PASTE_ROWS("Paste rows from a spreadsheet…"),
        IMPORT_ROWS("Import rows from a file…");

        private final String title;

        Action(String title) {
            this.title = title;
        }

        /** A menu item that fires it at this node. */
        public MenuItem item(Node source) {
            return Controls.item(title, () -> source.fireEvent(new DataFileEvent(this)));
        }
    }

    private final Action action;

    private DataFileEvent(Action action) {
        super(TYPE);
        this.action = action;
    }

    public Action action() {
        return action;
    }
}
