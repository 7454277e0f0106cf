package levelwright.analysis.compare;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.RosterList;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Values;

/**
 * Finds which entries of several presets' lists are the same one. An entry is known by its name, and in a list where
 * names may repeat, by its other texts too, such as its area. Namesakes that are wholly equal are paired first, and the
 * rest in their order. An entry that is left over, and mostly equal to a missing one, is that one renamed.
 */
final class EntryMatcher {
    /** One entry, with its index in each preset's list, or -1 where a preset lacks it. */
    static final class Match {
        private final Values entry;
        private final int[] indexes;

        private Match(Values entry, int presets) {
            this.entry = entry;
            indexes = new int[presets];
            Arrays.fill(indexes, -1);
        }

        /** As the first preset that has it does. */
        Values entry() {
            return entry;
        }

        int indexIn(int preset) {
            return indexes[preset];
        }
    }

    /** Each is tried against each, and so many new names at once are another list anyway. */
    private static final int MAX_RENAMED = 50;

    private EntryMatcher() {}

    /** In the first preset's order, followed by those that only later ones have. */
    static List<Match> match(ListParameter list, List<List<Values>> presets) {
        List<Match> matches = new ArrayList<>();
        for (int preset = 0; preset < presets.size(); preset++) {
            List<Values> entries = presets.get(preset);
            boolean[] taken = new boolean[entries.size()];
            pair(matches, preset, entries, taken, Function.identity());
            pair(matches, preset, entries, taken, entry -> identity(list, entry));
            pairRenamed(list, matches, preset, entries, taken);
            for (int index = 0; index < entries.size(); index++) {
                if (!taken[index]) {
                    matches.add(new Match(entries.get(index), presets.size()));
                    matches.get(matches.size() - 1).indexes[preset] = index;
                }
            }
        }
        return matches;
    }

    private static void pairRenamed(
            ListParameter list, List<Match> matches, int preset, List<Values> entries, boolean[] taken) {
        List<Match> missing =
                matches.stream().filter(match -> match.indexes[preset] < 0).toList();
        if (list instanceof CatalogueList || missing.size() > MAX_RENAMED) {
            return;
        }
        List<Scalar> fields = list.fields().stream()
                .filter(field ->
                        !field.equals(ListParameter.NAME) && !field.info().isInternal())
                .toList();
        for (Match match : missing) {
            int best = -1;
            long mostEqual = fields.size() / 2;
            for (int index = 0; index < entries.size(); index++) {
                Values entry = entries.get(index);
                // Outside a roster many entries are alike, so the place must be the same too.
                if (!taken[index] && (list instanceof RosterList || match.indexes[0] == index)) {
                    long equal = fields.stream()
                            .filter(field -> entry.get(field).equals(match.entry.get(field)))
                            .count();
                    if (equal > mostEqual) {
                        best = index;
                        mostEqual = equal;
                    }
                }
            }
            if (best >= 0) {
                match.indexes[preset] = best;
                taken[best] = true;
            }
        }
    }

    /** The texts besides its name that tell an entry from its namesakes. */
    static List<String> qualifiers(ListParameter list, Values entry) {
        return list instanceof SequenceList
                ? list.fields().stream()
                        .filter(field -> field instanceof TextParameter
                                && !field.equals(ListParameter.NAME)
                                && !entry.get(field).equals(field.defaultValue()))
                        .map(entry::text)
                        .toList()
                : List.of();
    }

    private static List<String> identity(ListParameter list, Values entry) {
        return Stream.concat(Stream.of(ListParameter.nameOf(entry)), qualifiers(list, entry).stream())
                .map(Names::fold)
                .toList();
    }

    private static <K> void pair(
            List<Match> matches, int preset, List<Values> entries, boolean[] taken, Function<Values, K> key) {
        Map<K, Deque<Match>> open = new HashMap<>();
        matches.stream()
                .filter(match -> match.indexes[preset] < 0)
                .forEach(match -> open.computeIfAbsent(key.apply(match.entry), first -> new ArrayDeque<>(1))
                        .add(match));
        for (int index = 0; index < entries.size() && !open.isEmpty(); index++) {
            Deque<Match> candidates = taken[index] ? null : open.get(key.apply(entries.get(index)));
            if (candidates != null && !candidates.isEmpty()) {
                candidates.remove().indexes[preset] = index;
                taken[index] = true;
            }
        }
    }
}
