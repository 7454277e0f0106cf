package levelwright.ui.controls;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Holds something whose size does not follow its text, so that a new number in it does not lay out the whole window again. */
public final class LayoutBoundary extends StackPane {
    public LayoutBoundary(Node content) {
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
