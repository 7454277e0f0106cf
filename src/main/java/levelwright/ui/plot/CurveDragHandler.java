package levelwright.ui.plot;

import levelwright.table.CellReference;

/** Receives the drag of a point on a curve. */
public interface CurveDragHandler {
    /** Returns whether any setting is unlocked, so that the drag can start. */
    boolean beginDrag(CellReference cell);

    void dragTo(double value);

    void endDrag();
}
