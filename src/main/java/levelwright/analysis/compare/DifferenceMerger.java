package levelwright.analysis.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;

/** Takes one difference across, from another preset's settings into one's own. */
public final class DifferenceMerger {
    private DifferenceMerger() {}

    /** The other's value; or the whole entry, its absence or the list's order, where that is what differs. */
    public static Settings merge(Settings own, SettingDifference difference, Settings other, int otherIndex) {
        Optional<Address> mine = difference.presetValues().get(0).address();
        Optional<Address> theirs = difference.presetValues().get(otherIndex).address();
        if (mine.isPresent() && theirs.isPresent()) {
            if (difference.parameter() instanceof ChangeList
                    && difference.presetValues().get(otherIndex).shown().startsWith("=")
                    && DifferenceFinder.holdOtherFiles(List.of(own, other))) {
                throw new BadInputException(
                        "that formula is from another version of the workbook, in which its cells may lie elsewhere. Type it into the sheet yourself");
            }
            return own.with(mine.get(), theirs.get().read(other.values()));
        }
        if (difference.parameter() instanceof ChangeList) {
            throw new BadInputException(
                    "only one of the two presets has these cells; add or delete the row on the sheet itself");
        }
        ListParameter list = (ListParameter) difference.parameter();
        List<Values> entries = new ArrayList<>(own.values().entries(list));
        List<Values> others = other.values().entries(list);
        List<EntryMatcher.Match> matches = EntryMatcher.match(list, List.of(entries, others));
        if (theirs.orElse(null) instanceof Address.Field added) {
            // It goes after the nearest entry before it that both lists have.
            int after = matches.stream()
                    .filter(match -> match.indexIn(0) >= 0 && match.indexIn(1) >= 0 && match.indexIn(1) < added.index())
                    .max(Comparator.comparingInt(match -> match.indexIn(1)))
                    .map(match -> match.indexIn(0))
                    .orElse(-1);
            entries.add(after + 1, others.get(added.index()));
        } else if (mine.orElse(null) instanceof Address.Field removed) {
            entries.remove(removed.index());
        } else {
            entries = matches.stream()
                    .filter(match -> match.indexIn(0) >= 0)
                    .sorted(Comparator.comparingInt(match -> Math.floorMod(match.indexIn(1), others.size() + 1)))
                    .map(EntryMatcher.Match::entry)
                    .toList();
        }
        return own.with(list, new Value.Entries(entries));
    }
}
