package levelwright.workbook.calc;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import levelwright.core.Numbers;
import levelwright.workbook.CellAddress;

/**
 * How a workbook's formulas compare with the results that its file saved.
 *
 * @param unchecked those that are computed here, but have no saved result
 * @param notLive those that do not follow the inputs
 * @param random those that use a random number or the date. They start at their saved results
 */
public record Verification(
        int formulas, int unchecked, SortedMap<CellAddress, NotLive> notLive, Set<CellAddress> random) {
    public enum Cause {
        CANNOT_COMPUTE,
        DISAGREES
    }

    /** {@code reason} can follow "because". */
    public record NotLive(Cause cause, String reason) {}

    public int count(Cause cause) {
        return (int)
                notLive.values().stream().filter(cell -> cell.cause() == cause).count();
    }

    public int agreeing() {
        return formulas - unchecked - notLive.size() - random.size();
    }

    public boolean allAgree() {
        return agreeing() == formulas;
    }

    /** "945 formulas: 930 agree with your file; 15 cannot be computed here". */
    public String summary() {
        if (formulas == 0) {
            return "This workbook has no formulas";
        }
        String all = Numbers.count(formulas, "formula", "formulas") + ": ";
        if (allAgree()) {
            return all + (formulas == 1 ? "it agrees" : "all agree") + " with your file";
        }
        List<String> parts = new ArrayList<>();
        add(parts, agreeing(), "agrees with your file", "agree with your file");
        add(
                parts,
                unchecked,
                "is unchecked, because your file has no saved result for it",
                "are unchecked, because your file has no saved results for them");
        add(parts, count(Cause.DISAGREES), "differs from your file", "differ from your file");
        add(parts, count(Cause.CANNOT_COMPUTE), "cannot be computed here", "cannot be computed here");
        add(parts, random.size(), "uses a random number or the date", "use random numbers or the date");
        return all + String.join("; ", parts);
    }

    private static void add(List<String> parts, int count, String one, String many) {
        if (count > 0) {
            parts.add(Numbers.count(count, one, many));
        }
    }
}
