package levelwright.ui.editing;

import javafx.event.Event;
import javafx.event.EventType;

/** Fired when the designer wants the data table in sight written to a file, or read from its file again. */
@SuppressWarnings("serial") // JavaFX events are serializable in name only.
public final class DataFileEvent extends Event {
    public static final EventType<DataFileEvent> TYPE = new EventType<>("DATA_FILE");

    public enum Action {
        WRITE_BACK("Write the values back…"),
        RELOAD("Reload from the file"),
        WRITE_NEW("Write a new JSON or CSV file…");

        private final String title;

        Action(String title) {
            this.title = title;
        }

        String title() {
            return title;
        }
    }

    private final Action action;

    DataFileEvent(Action action) {
        super(TYPE);
        this.action = action;
    }

    public Action action() {
        return action;
    }
}
