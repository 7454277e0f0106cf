package levelwright.ui.plot;

import levelwright.model.CellReference;

/** Takes a point that the designer has grabbed on a curve, and is pulling along its cell's axis. */
public interface Puller {
    /** Says whether there is anything that may move. */
    boolean grab(CellReference cell);

    void pullTo(double value);

    void release();
}
