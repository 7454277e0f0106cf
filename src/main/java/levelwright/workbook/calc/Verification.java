package levelwright.workbook.calc;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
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
        return all
                + Stream.of(
                                part(agreeing(), "agrees with your file", "agree with your file"),
                                part(
                                        unchecked,
                                        "is unchecked, because your file has no saved result for it",
                                        "are unchecked, because your file has no saved results for them"),
                                part(count(Cause.DISAGREES), "differs from your file", "differ from your file"),
                                part(count(Cause.CANNOT_COMPUTE), "cannot be computed here", "cannot be computed here"),
                                part(
                                        random.size(),
                                        "uses a random number or the date",
                                        "use random numbers or the date"))
                        .flatMap(Optional::stream)
                        .collect(joining("; "));
    }

    private static Optional<String> part(int count, String one, String many) {
        return count == 0 ? Optional.empty() : Optional.of(Numbers.count(count, one, many));
    }
}
