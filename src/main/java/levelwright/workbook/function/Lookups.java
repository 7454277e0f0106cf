package levelwright.workbook.function;

import java.util.List;
import java.util.function.Function;
import levelwright.core.Wildcards;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.CellBlock;
import levelwright.workbook.value.Comparisons;
import levelwright.workbook.value.Context;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Matrix;

/** VLOOKUP, MATCH, XLOOKUP and their kin. A search gives a position from 0, or ends the call with #N/A. */
final class Lookups {
    private static final Function<CellValue, Object> KEYS = Comparisons::key;

    private Lookups() {}

    static void addTo(FunctionTable table) {
        table.add("VLOOKUP", "vrv[v]", in -> inTable(in, true));
        table.add("HLOOKUP", "vrv[v]", in -> inTable(in, false));
        table.add("LOOKUP", "va[a]", Lookups::lookup);
        table.number("MATCH", "vr[v]", in -> match(in) + 1);
        table.number("_xlfn.XMATCH", "va[vv]", in -> {
            ErrorResult.unless(in.grid(1).isLine(), CellValue.ErrorValue.VALUE);
            return found(search(in, in.whole(2, 0), in.whole(3, 1))) + 1;
        });
        table.add("_xlfn.XLOOKUP", "vaa[rvv]", Lookups::xlookup, SheetFunction.Trait.GIVES_CELLS);
    }

    static boolean fits(String text, String pattern, Context context) {
        return Wildcards.appearIn(pattern)
                ? Wildcards.match(text, withoutIdleTildes(pattern), () -> context.spend(1))
                : text.equalsIgnoreCase(pattern);
    }

    /** Excel drops a tilde that stands before anything but a wildcard or another tilde. */
    static String withoutIdleTildes(String pattern) {
        return pattern.indexOf('~') < 0 ? pattern : pattern.replaceAll("(~[*?~])|~", "$1");
    }

    private static int found(int position) {
        ErrorResult.unless(position >= 0, CellValue.ErrorValue.NA);
        return position;
    }

    /** To Excel's older functions, an empty cell stands for 0. Google Sheets finds nothing for it. */
    private static CellValue wanted(Arguments in) {
        CellValue wanted = ErrorResult.check(in.value(0));
        ErrorResult.unless(!(wanted instanceof CellValue.Blank && in.context().isGoogle()), CellValue.ErrorValue.NA);
        return wanted instanceof CellValue.Blank ? CellValue.of(0) : wanted;
    }

    private static Operand inTable(Arguments in, boolean down) {
        ErrorResult.check(in.value(0));
        ErrorResult.unless(!(in.get(1) instanceof CellValue.Text), CellValue.ErrorValue.VALUE);
        Grid table = in.grid(1);
        int line = in.whole(2) - 1;
        boolean nearest = in.count() < 4 || in.logical(3);
        Grid keys = down ? table.column(0) : table.row(0);
        CellValue wanted = wanted(in);
        int place = found(nearest ? lastNotPast(keys, wanted, 1) : exact(in, keys, wanted, true, false));
        ErrorResult.unless(line >= 0, CellValue.ErrorValue.VALUE);
        ErrorResult.unless(line < (down ? table.width() : table.height()), CellValue.ErrorValue.REF);
        return down ? table.get(place, line) : table.get(line, place);
    }

    private static int match(Arguments in) {
        CellValue wanted = wanted(in);
        Grid keys = in.grid(1);
        double type = in.count() < 3 ? 1 : in.number(2);
        ErrorResult.unless(keys.isLine(), CellValue.ErrorValue.NA);
        return found(type == 0 ? exact(in, keys, wanted, true, false) : lastNotPast(keys, wanted, type > 0 ? 1 : -1));
    }

    /** With one block, it searches the block's longer side, and answers from the far side. */
    private static Operand lookup(Arguments in) {
        CellValue wanted = wanted(in);
        Grid block = in.grid(1);
        boolean down = block.height() >= block.width();
        int place = found(lastNotPast(down ? block.column(0) : block.row(0), wanted, 1));
        if (!in.has(2)) {
            return down ? block.get(place, block.width() - 1) : block.get(block.height() - 1, place);
        }
        Grid results = in.grid(2);
        if (results instanceof CellBlock && place >= results.size()) {
            throw new CannotComputeException(
                    "its LOOKUP has fewer results than values to search; make both ranges equally long");
        }
        return results.isLine() && place < results.size() ? results.get(place) : CellValue.ErrorValue.NA;
    }

    private static Operand xlookup(Arguments in) {
        Grid keys = in.grid(1);
        Grid results = in.grid(2);
        boolean down = keys.width() == 1 && keys.height() == results.height();
        ErrorResult.unless(down || (keys.height() == 1 && keys.width() == results.width()), CellValue.ErrorValue.VALUE);
        int place = search(in, in.whole(4, 0), in.whole(5, 1));
        if (place < 0) {
            return in.has(3) ? in.get(3) : CellValue.ErrorValue.NA;
        }
        return down ? results.row(place) : results.column(place);
    }

    /**
     * @param mode 0 for an equal value, −1 or 1 for the next smaller or larger, and 2 for a pattern
     * @param direction 1 from the first, −1 from the last, and 2 or −2 for halving a list that rises or falls
     */
    private static int search(Arguments in, int mode, int direction) {
        CellValue wanted = ErrorResult.check(in.value(0));
        Grid keys = in.grid(1);
        if (mode == 3) {
            throw new CannotComputeException("it looks up a regular expression, which Levelwright lacks");
        }
        boolean halving = Math.abs(direction) == 2;
        ErrorResult.unless(
                mode >= -1 && mode <= 2 && (Math.abs(direction) == 1 || (halving && mode != 2)),
                CellValue.ErrorValue.VALUE);
        if (halving) {
            return halve(keys, wanted, mode, direction / 2);
        }
        int equal = exact(in, keys, wanted, mode == 2, direction < 0);
        return equal >= 0 || Math.abs(mode) != 1 ? equal : next(in, keys, wanted, mode, direction < 0);
    }

    /** How many values a line has before they only repeat. */
    private static int distinct(Grid line) {
        return Math.max(line.distinctRows(), line.distinctColumns());
    }

    private static int exact(Arguments in, Grid keys, CellValue wanted, boolean wildcards, boolean fromLast) {
        String pattern = wildcards && wanted instanceof CellValue.Text words && Wildcards.appearIn(words.text())
                ? words.text()
                : "";
        Object key = Comparisons.key(wanted);
        List<Integer> known = pattern.isEmpty() && !(wanted instanceof CellValue.Blank)
                ? in.context().cache().find(keys, KEYS, key)
                : null;
        if (known != null) {
            return known.isEmpty() ? -1 : known.get(fromLast ? known.size() - 1 : 0);
        }
        keys.require();
        int count = distinct(keys);
        for (int step = 0; step < count; step++) {
            int place = fromLast ? count - 1 - step : step;
            CellValue each = keys.get(place);
            in.context().spend(keys instanceof Matrix ? 1 : 0);
            if (pattern.isEmpty()
                    ? Comparisons.areSameKind(each, wanted)
                            && Comparisons.key(each).equals(key)
                    : each instanceof CellValue.Text words && fits(words.text(), pattern, in.context())) {
                return fromLast && step == 0 ? (int) keys.size() - 1 : place;
            }
        }
        return -1;
    }

    /** The nearest value on one side: −1 for smaller, and 1 for larger. */
    private static int next(Arguments in, Grid keys, CellValue wanted, int side, boolean fromLast) {
        int best = -1;
        in.spendOn(keys);
        for (int place = 0, count = distinct(keys); place < count; place++) {
            CellValue each = keys.get(place);
            if (!(each instanceof CellValue.Blank || each instanceof CellValue.ErrorValue)
                    && Comparisons.order(each, wanted) * side > 0
                    && (best < 0 || Comparisons.order(each, keys.get(best)) * side < (fromLast ? 1 : 0))) {
                best = place;
            }
        }
        return best;
    }

    /** XLOOKUP's halving, which takes every kind of value in the order of sorting. */
    private static int halve(Grid keys, CellValue wanted, int mode, int direction) {
        int low = 0;
        int high = (int) keys.size();
        // It ends at the first value that is not before the wanted one. In a falling list, that is after any equal
        // ones.
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = Comparisons.order(keys.get(middle), wanted);
            if (direction > 0 ? order < 0 : order >= 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        int notSmaller = direction > 0 ? low : low - 1;
        int smaller = direction > 0 ? low - 1 : low;
        boolean equal =
                notSmaller >= 0 && notSmaller < keys.size() && Comparisons.order(keys.get(notSmaller), wanted) == 0;
        int place = equal || mode > 0 ? notSmaller : mode < 0 ? smaller : -1;
        return place < keys.size() ? place : -1;
    }

    /**
     * Halves a list that rises (1) or falls (−1), to find its last value that is not past the wanted one. Values of other
     * kinds are passed over. Like Excel, it does not check that the list is in order.
     */
    private static int lastNotPast(Grid keys, CellValue wanted, int direction) {
        int count = distinct(keys);
        int best = -1;
        int low = 0;
        int high = (int) keys.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int place = middle;
            int end = Math.min(high, Math.max(middle, count - 1));
            while (place <= end && !Comparisons.areSameKind(keys.get(place), wanted)) {
                place++;
            }
            int order = place > end ? 1 : Comparisons.order(keys.get(place), wanted) * direction;
            if (order == 0) {
                return endOfRun(keys, place, direction);
            }
            if (order < 0) {
                best = place;
                low = place + 1;
            } else {
                high = middle - 1;
            }
        }
        return best;
    }

    /** Of equal neighbours, Excel takes the last in a rising list, and the first in a falling one. */
    private static int endOfRun(Grid keys, int start, int step) {
        CellValue value = keys.get(start);
        int place = start;
        while (place + step >= 0
                && place + step < keys.size()
                && Comparisons.order(keys.get(place + step), value) == 0) {
            place += step;
        }
        return place;
    }
}
