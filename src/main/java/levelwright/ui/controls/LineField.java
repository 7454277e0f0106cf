package levelwright.ui.controls;

import javafx.scene.control.TextField;

/** A field for one line of text. JavaFX's own drops a paste's tabs and line breaks, which would join 15 and 18 into 1518. */
public class LineField extends TextField {
    public LineField() {
        this("");
    }

    public LineField(String text) {
        super(text);
    }

    @Override
    public void paste() {
        String text = Clipboards.text().strip();
        if (!text.isEmpty()) {
            replaceSelection(text.replaceAll(" *[\\t\\r\\n]\\s*", "; "));
        }
    }
}
