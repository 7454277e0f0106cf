package levelwright.ruleset.capability;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;

/** Views that share one tab in the window, where there are too many for a tab each. */
public record ViewGroups(Map<String, List<String>> viewIdsByTitle) implements Capability {
    /** One tab, with one view or several. */
    public record Tab(String title, List<View> views) {}

    /** In the order of the views. A view that is in no group has a tab of its own, and one that is in several goes with the last. */
    public static List<Tab> tabsOf(Settings settings) {
        Map<String, String> titles = new HashMap<>();
        for (ViewGroups groups : settings.ruleset().capabilities(ViewGroups.class)) {
            groups.viewIdsByTitle.forEach((title, ids) -> ids.forEach(id -> titles.put(id, title)));
        }
        Map<String, List<View>> byTitle = new LinkedHashMap<>();
        for (View view : settings.views()) {
            byTitle.computeIfAbsent(titles.getOrDefault(view.id(), view.id()), title -> new ArrayList<>())
                    .add(view);
        }
        List<Tab> tabs = new ArrayList<>();
        byTitle.forEach((title, views) ->
                tabs.add(new Tab(views.size() == 1 ? views.get(0).heading().title() : title, List.copyOf(views))));
        return tabs;
    }
}
