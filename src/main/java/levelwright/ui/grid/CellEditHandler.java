package levelwright.ui.grid;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * What becomes of a value that is typed into a cell.
 *
 * @param hint shown under the field while it is open; may be empty
 * @param enter takes the text on Enter
 * @param shortcutEnter takes it on Ctrl+Enter
 * @param entry present if the cell simply stores what is typed, as a spreadsheet's does: what it holds now
 */
public record CellEditHandler(
        String hint, Consumer<String> enter, Consumer<String> shortcutEnter, Optional<String> entry) {
    public CellEditHandler(String hint, Consumer<String> enter, Consumer<String> shortcutEnter) {
        this(hint, enter, shortcutEnter, Optional.empty());
    }

    public CellEditHandler(String hint, Consumer<String> enter) {
        this(hint, enter, enter);
    }

    public static CellEditHandler storing(String entry, Consumer<String> store) {
        return new CellEditHandler("", store, store, Optional.of(entry));
    }
}
