package levelwright.ui.settings;

import javafx.event.Event;
import javafx.event.EventType;
import levelwright.model.ListParameter;

/** Rises from a list's editor when the designer wants to bring rows in from a spreadsheet. */
@SuppressWarnings("serial") // JavaFX events are serializable in name only.
public final class RowsWanted extends Event {
    public static final EventType<RowsWanted> TYPE = new EventType<>("ROWS_WANTED");

    private final ListParameter list;
    private final boolean fromClipboard;

    RowsWanted(ListParameter list, boolean fromClipboard) {
        super(TYPE);
        this.list = list;
        this.fromClipboard = fromClipboard;
    }

    public ListParameter list() {
        return list;
    }

    public boolean fromClipboard() {
        return fromClipboard;
    }
}
