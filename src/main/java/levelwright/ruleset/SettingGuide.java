package levelwright.ruleset;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.parameter.Address;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;

/** What the settings panel says about a ruleset's settings, and which of them it puts in sight. It changes no result. */
public interface SettingGuide extends Capability {
    /** A short sentence on what the setting's present value comes to, or empty text. It is asked for in every frame of a drag. */
    String meaning(Address address, Values values);

    /** The ids of the settings that are of no use until something has been imported. */
    default Set<String> notYetNeeded(Values values) {
        return Set.of();
    }

    /** The ids of the fields that a matrix shows in the panel. The main area has them all. */
    default Set<String> mainFields() {
        return Set.of();
    }

    /** The ids of the matrices whose entries are a project's own. They are in sight only beside their view, and offer no new entry. */
    default Set<String> fixedLists() {
        return Set.of();
    }

    static boolean isFixed(Parameter list, Settings settings) {
        return of(settings).anyMatch(guide -> guide.fixedLists().contains(list.id()));
    }

    static String meaningOf(Address address, Settings settings) {
        return of(settings)
                .map(guide -> guide.meaning(address, settings.values()))
                .collect(joining());
    }

    /** The ids of the settings that the panel leaves out. */
    static Set<String> hiddenIn(Settings settings) {
        Set<String> hidden = new HashSet<>(UnusedSettings.of(settings));
        of(settings).forEach(guide -> hidden.addAll(guide.notYetNeeded(settings.values())));
        return hidden;
    }

    static boolean isMainField(Parameter field, Settings settings) {
        return of(settings).anyMatch(guide -> guide.mainFields().contains(field.id()));
    }

    private static Stream<SettingGuide> of(Settings settings) {
        return settings.ruleset().capabilities(SettingGuide.class).stream();
    }
}
