package levelwright.ui.results;

import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Two rows of controls on one line. Where the line is too short for both, the right one moves to a second line. */
class WrappingRow extends Region {
    private static final double GAP = 10;
    private static final double LINE_GAP = 4;
    private static final double LOWEST = 30;

    /** Takes the width that the right row leaves. */
    final HBox left = new HBox(GAP);

    final HBox right = new HBox(GAP);

    WrappingRow() {
        left.setAlignment(Pos.CENTER_LEFT);
        right.setAlignment(Pos.CENTER_RIGHT);
        getChildren().addAll(left, right);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefWidth(double height) {
        return snappedLeftInset() + left.prefWidth(-1) + GAP + right.prefWidth(-1) + snappedRightInset();
    }

    @Override
    protected double computePrefHeight(double width) {
        double inner = (width < 0 ? computePrefWidth(-1) : width) - snappedLeftInset() - snappedRightInset();
        double content = fitsOneLine(inner)
                ? Math.max(left.prefHeight(widthLeftOver(inner)), right.prefHeight(-1))
                : left.prefHeight(inner) + LINE_GAP + right.prefHeight(-1);
        return Math.max(LOWEST, snappedTopInset() + content + snappedBottomInset());
    }

    @Override
    protected void layoutChildren() {
        double x = snappedLeftInset();
        double y = snappedTopInset();
        double width = getWidth() - x - snappedRightInset();
        double height = getHeight() - y - snappedBottomInset();
        if (fitsOneLine(width)) {
            double leftWidth = widthLeftOver(width);
            place(left, x, y, leftWidth, height);
            place(right, x + leftWidth + GAP, y, width - leftWidth - GAP, height);
        } else {
            double firstLine = height - LINE_GAP - right.prefHeight(-1);
            place(left, x, y, width, firstLine);
            place(right, x, y + firstLine + LINE_GAP, width, right.prefHeight(-1));
        }
    }

    private boolean fitsOneLine(double width) {
        return left.minWidth(-1) <= widthLeftOver(width);
    }

    private double widthLeftOver(double width) {
        return width - GAP - snapSizeX(right.prefWidth(-1));
    }

    private void place(HBox row, double x, double y, double width, double height) {
        layoutInArea(row, x, y, width, height, 0, HPos.LEFT, VPos.CENTER);
    }
}
