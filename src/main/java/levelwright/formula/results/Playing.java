package levelwright.formula.results;

import java.util.function.Supplier;
import levelwright.core.ProgressMonitor;

/**
 * How a computation plays its simulations.
 *
 * @param preset equal for two computations whose tables hold the same
 * @param rough whether a quick first result is enough
 * @param monitor that of the work in hand
 */
public record Playing(RecentResults recent, Object preset, boolean rough, Supplier<ProgressMonitor> monitor) {
    /** In full, on the caller's thread, and sharing results with no other computation. */
    public static Playing alone() {
        return new Playing(new RecentResults(), new Object(), false, () -> ProgressMonitor.NONE);
    }
}
