package levelwright.analysis.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import levelwright.core.Names;
import levelwright.parameter.Address;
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
            return own.with(mine.get(), theirs.get().read(other.values()));
        }
        ListParameter list = (ListParameter) difference.parameter();
        List<Values> entries = new ArrayList<>(own.values().entries(list));
        List<Values> others = other.values().entries(list);
        if (theirs.orElse(null) instanceof Address.Field added) {
            entries.add(Math.min(added.index(), entries.size()), others.get(added.index()));
        } else if (mine.orElse(null) instanceof Address.Field removed) {
            entries.remove(removed.index());
        } else {
            List<String> order = others.stream()
                    .map(entry -> Names.fold(ListParameter.nameOf(entry)))
                    .toList();
            entries.sort(Comparator.comparingInt(
                    entry -> Math.floorMod(order.indexOf(Names.fold(ListParameter.nameOf(entry))), order.size() + 1)));
        }
        return own.with(list, new Value.Entries(entries));
    }
}
