package levelwright.ruleset.capability;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;

/** Views that share one tab in the window, where there are too many for a tab each. */
public record ViewGroups(Map<String, List<String>> viewIdsByTitle) implements Capability {
    /** One tab, with one view or several. */
    public record Tab(String title, List<View> views) {}

    /** In the order of the views. A view that is in no group has a tab of its own. */
    public static List<Tab> tabsOf(Settings settings) {
        Optional<ViewGroups> groups = settings.ruleset().capability(ViewGroups.class);
        Map<String, List<View>> byGroup = settings.views().stream()
                .collect(Collectors.groupingBy(
                        view -> groups.flatMap(all -> all.titleOf(view)).orElse(view.id()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return byGroup.entrySet().stream()
                .map(group -> new Tab(
                        group.getValue().size() == 1
                                ? group.getValue().get(0).heading().title()
                                : group.getKey(),
                        List.copyOf(group.getValue())))
                .toList();
    }

    private Optional<String> titleOf(View view) {
        return viewIdsByTitle.entrySet().stream()
                .filter(group -> group.getValue().contains(view.id()))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
