package levelwright.ui.document;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.analysis.SearchVariable;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.preset.Preset;

/** Reads and changes the settings that a preset keeps on top of the panel. */
public final class StarredSettings {
    private StarredSettings() {}

    /** A star whose setting is gone, such as a removed class's, stays in the preset and is left out here. */
    public static List<Address> addresses(Preset preset) {
        return preset.starred().stream()
                .flatMap(path -> find(path, preset).stream())
                .distinct()
                .toList();
    }

    public static boolean has(Preset preset, Address address) {
        // Every row asks this in every frame, so only the stars that could be its own are looked up.
        String id = Names.fold(address.parameter().id());
        return preset.starred().stream()
                .filter(path -> Names.fold(path).endsWith(id))
                .flatMap(path -> find(path, preset).stream())
                .anyMatch(starred -> isSame(starred, address, preset));
    }

    public static Preset with(Preset preset, Address address, boolean starred) {
        Stream<String> others = preset.starred().stream()
                .filter(path -> find(path, preset)
                        .filter(own -> isSame(own, address, preset))
                        .isEmpty());
        return preset.withStarred(Stream.concat(
                        others,
                        starred ? Stream.of(address.path(preset.settings().values())) : Stream.empty())
                .toList());
    }

    /** With these values, and a star for each slider that they add. A list that heads the panel is in sight already. */
    public static Preset withNewSliders(Preset preset, Values after) {
        Preset changed = preset.with(preset.settings().with(after));
        for (ListParameter list : preset.ruleset().lists()) {
            if (list.sliderList().isPresent()
                    && !list.equals(preset.ruleset().parameters().get(0))) {
                int before = preset.settings().values().entries(list).size();
                for (int index = before; index < after.entries(list).size(); index++) {
                    changed = with(
                            changed,
                            new Address.Field(
                                    list, index, list.sliderList().get().field()),
                            true);
                }
            }
        }
        return changed;
    }

    /** The stars as they must be written once an entry of this list has its new name. */
    public static List<String> afterRenaming(Preset preset, ListParameter list, Values renamed) {
        return preset.starred().stream()
                .map(path -> find(path, preset)
                        .filter(address -> Names.fold(path).startsWith(list.id() + "."))
                        .map(address -> address.path(renamed))
                        .orElse(path))
                .toList();
    }

    private static boolean isSame(Address one, Address other, Preset preset) {
        return one.parameter().id().equals(other.parameter().id())
                && one.path(preset.settings().values())
                        .equals(other.path(preset.settings().values()));
    }

    private static Optional<Address> find(String path, Preset preset) {
        try {
            return Optional.of(Address.parse(
                            path,
                            preset.ruleset().parameters(),
                            preset.settings().values()))
                    .filter(address -> SearchVariable.of(
                                    address, preset.settings().values())
                            .isPresent());
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }
}
