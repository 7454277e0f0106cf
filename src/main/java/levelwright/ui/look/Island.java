package levelwright.ui.look;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Holds something whose size does not follow its text, so that a new number in it does not lay out the whole window again. */
public final class Island extends StackPane {
    public Island(Node content) {
        super(content);
        setMinWidth(0);
    }

    @Override
    public void requestLayout() {
        if (getHeight() == 0) {
            super.requestLayout();
        } else {
            setNeedsLayout(true);
        }
    }
}
