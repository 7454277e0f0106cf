package levelwright.ui.controls;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Stops layout requests from its content, so that a changed number in it does not lay out the whole window again. */
public final class LayoutBoundary extends StackPane {
    private double lastNeeded;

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

    /** Content that was measured before it had its text or its style gets its full height after all. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double needed = computePrefHeight(-1);
        if (needed != lastNeeded && needed > getHeight()) {
            Platform.runLater(super::requestLayout);
        }
        lastNeeded = needed;
    }
}
