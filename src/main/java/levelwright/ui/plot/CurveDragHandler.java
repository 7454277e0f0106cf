package levelwright.ui.plot;

import levelwright.table.CellReference;

/** Takes a point that the designer has grabbed on a curve, and is pulling along its cell's axis. */
public interface CurveDragHandler {
    /** Says whether there is anything that may move. */
    boolean beginDrag(CellReference cell);

    void dragTo(double value);

    void endDrag();
}
