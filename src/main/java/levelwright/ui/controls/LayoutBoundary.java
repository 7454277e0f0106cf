package levelwright.ui.controls;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Stops layout requests from its content, so that a changed number in it does not lay out the whole window again. */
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

    /** For a change that may need another height. */
    public void measureAgain() {
        super.requestLayout();
    }
}
