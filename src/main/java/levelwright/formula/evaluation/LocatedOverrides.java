package levelwright.formula.evaluation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import levelwright.core.Limits;
import org.jspecify.annotations.Nullable;

/** The overrides of one name, at their rows and columns in one table. */
final class LocatedOverrides {
    private static final int EVERY = -1;

    private final Map<Long, LocatedOverride> byPosition = new HashMap<>();
    private final boolean[] variesAlong = new boolean[2];

    /** Conflicting if another override with as good a claim gives another value. */
    record LocatedOverride(OverrideResolver.ResolvedOverride resolved, boolean conflicting) {
        private LocatedOverride merge(LocatedOverride other) {
            return new LocatedOverride(
                    resolved, conflicting || other.conflicting || resolved.value() != other.resolved.value());
        }
    }

    /** An override applies where the table has every axis of the table in which it was set. */
    LocatedOverrides(List<OverrideResolver.ResolvedOverride> resolvedOverrides, TableShape shape) {
        for (OverrideResolver.ResolvedOverride resolved : resolvedOverrides) {
            int[] at = {EVERY, EVERY};
            int matched = 0;
            for (int i = 0; i < shape.axes().size(); i++) {
                String key = resolved.keys().get(shape.axes().get(i).identity());
                at[i] = key == null ? EVERY : shape.axes().get(i).indexOf(key);
                matched += at[i] == EVERY ? 0 : 1;
            }
            if (matched == resolved.keys().size()) {
                byPosition.merge(position(at[0], at[1]), new LocatedOverride(resolved, false), LocatedOverride::merge);
                variesAlong[0] |= at[0] != EVERY;
                variesAlong[1] |= at[1] != EVERY;
            }
        }
    }

    boolean variesAlong(int axis) {
        return variesAlong[axis];
    }

    /** An override of the one cell comes before those of its whole row or column, and they before one of every cell. */
    @Nullable
    LocatedOverride at(int row, int column) {
        LocatedOverride own = byPosition.get(position(row, column));
        if (own != null) {
            return own;
        }
        LocatedOverride inRow = byPosition.get(position(row, EVERY));
        LocatedOverride inColumn = byPosition.get(position(EVERY, column));
        if (inRow == null) {
            return inColumn == null ? byPosition.get(position(EVERY, EVERY)) : inColumn;
        }
        return inColumn == null ? inRow : inRow.merge(inColumn);
    }

    private static long position(int row, int column) {
        return row * (Limits.TABLE_CELLS + 1L) + column;
    }
}
