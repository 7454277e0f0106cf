package levelwright.rulesets.custom.formula;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import levelwright.model.Limits;
import org.jspecify.annotations.Nullable;

/** The overrides of one name, at their rows and columns in one table. */
final class Pinned {
    private static final int EVERY = -1;

    private final Map<Long, Hit> hits = new HashMap<>();
    private final boolean[] along = new boolean[2];

    /** Disputed if another override with as good a claim gives another value. */
    record Hit(Overrides.Pin pin, boolean disputed) {
        private Hit and(Hit other) {
            return new Hit(pin, disputed || other.disputed || pin.value() != other.pin.value());
        }
    }

    /** An override applies where the table has every axis of the table in which it was set. */
    Pinned(List<Overrides.Pin> pins, Shape shape) {
        for (Overrides.Pin pin : pins) {
            int[] at = {EVERY, EVERY};
            int matched = 0;
            for (int i = 0; i < shape.axes().size(); i++) {
                String key = pin.keys().get(shape.axes().get(i).identity());
                at[i] = key == null ? EVERY : shape.axes().get(i).indexOf(key);
                matched += at[i] == EVERY ? 0 : 1;
            }
            if (matched == pin.keys().size()) {
                hits.merge(position(at[0], at[1]), new Hit(pin, false), Hit::and);
                along[0] |= at[0] != EVERY;
                along[1] |= at[1] != EVERY;
            }
        }
    }

    boolean variesAlong(int axis) {
        return along[axis];
    }

    /** An override of the one cell comes before those of its whole row or column. */
    @Nullable
    Hit at(int row, int column) {
        Hit own = hits.get(position(row, column));
        if (own != null) {
            return own;
        }
        Hit inRow = hits.get(position(row, EVERY));
        Hit inColumn = hits.get(position(EVERY, column));
        if (inRow == null) {
            return inColumn;
        }
        return inColumn == null ? inRow : inRow.and(inColumn);
    }

    private static long position(int row, int column) {
        return row * (Limits.TABLE_CELLS + 1L) + column;
    }
}
