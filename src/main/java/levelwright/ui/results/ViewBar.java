package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import levelwright.core.Names;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.ViewGroups;
import levelwright.ui.document.DocumentViewModel;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The views' tabs, then the one for several presets side by side, and last one for the list that is being edited. */
final class ViewBar extends TabPane {
    private static final String SIDE_BY_SIDE = "Side by side";

    private final DocumentViewModel viewModel;
    /** A group's tab opens on the view that it showed last. */
    private final Map<String, String> lastViewByTab = new HashMap<>();

    private List<ViewGroups.Tab> tabs = List.of();
    private List<String> extraTitles = List.of();
    private boolean following;

    ViewBar(DocumentViewModel viewModel) {
        this.viewModel = viewModel;
        getStyleClass().addAll("view-tabs", Styles.DENSE);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setMinHeight(USE_PREF_SIZE);
        refresh();
        getSelectionModel().selectedIndexProperty().subscribe((was, index) -> {
            if (!following) {
                viewModel.editList(Optional.empty());
                viewModel.sideBySide().setOpen(index.intValue() == tabs.size());
                tabs.stream()
                        .skip(index.intValue())
                        .findFirst()
                        .ifPresent(tab -> viewModel.show(lastViewByTab.getOrDefault(
                                tab.title(), tab.views().get(0).id())));
            }
        });
    }

    void refresh() {
        following = true;
        List<ViewGroups.Tab> now = ViewGroups.tabsOf(viewModel.evaluator().settings());
        boolean comparing = !viewModel.sideBySide().others().isEmpty();
        Optional<String> editing = viewModel.editedList().map(list -> "Editing " + Names.fold(list.label()));
        if (!now.equals(tabs)) {
            tabs = now;
            lastViewByTab.clear();
            getTabs().clear();
            extraTitles = List.of();
            tabs.forEach(tab -> add(tab.views().get(0).id(), tab.title()));
        }
        List<String> extra = Stream.concat(comparing ? Stream.of(SIDE_BY_SIDE) : Stream.empty(), editing.stream())
                .toList();
        if (!extra.equals(extraTitles)) {
            extraTitles = extra;
            getTabs().remove(tabs.size(), getTabs().size());
            if (comparing) {
                add("side-by-side", SIDE_BY_SIDE).setGraphic(new FontIcon(Feather.COLUMNS));
            }
            editing.ifPresent(title -> add("edited-list", title).setGraphic(new FontIcon(Feather.EDIT_2)));
        }
        View view = viewModel.view();
        ViewGroups.Tab own = tabs.stream()
                .filter(tab -> tab.views().contains(view))
                .findFirst()
                .orElseThrow();
        if (own.views().size() > 1) {
            lastViewByTab.put(own.title(), view.id());
        }
        int shown = viewModel.sideBySide().isOpen() ? tabs.size() : tabs.indexOf(own);
        getSelectionModel().select(editing.isPresent() ? getTabs().size() - 1 : shown);
        following = false;
    }

    private Tab add(String id, String title) {
        Tab tab = new Tab(title);
        tab.setId("view-" + id);
        getTabs().add(tab);
        return tab;
    }
}
