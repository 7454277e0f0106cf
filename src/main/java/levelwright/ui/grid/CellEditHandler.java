package levelwright.ui.grid;

import java.util.function.Consumer;

/**
 * What becomes of a value that is typed into a cell.
 *
 * @param hint shown under the field while it is open; may be empty
 * @param enter takes the text on Enter
 * @param shortcutEnter takes it on Ctrl+Enter
 */
public record CellEditHandler(String hint, Consumer<String> enter, Consumer<String> shortcutEnter) {
    public CellEditHandler(String hint, Consumer<String> enter) {
        this(hint, enter, enter);
    }
}
