package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.ViewGroups;
import levelwright.ui.document.DocumentViewModel;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The views' tabs, and after them the one for several presets side by side. */
final class ViewBar extends TabPane {
    private final DocumentViewModel viewModel;
    /** A group's tab opens on the view that it showed last. */
    private final Map<String, String> lastViewByTab = new HashMap<>();

    private List<ViewGroups.Tab> tabs = List.of();
    private boolean following;

    ViewBar(DocumentViewModel viewModel) {
        this.viewModel = viewModel;
        getStyleClass().addAll("view-tabs", Styles.DENSE);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setMinHeight(USE_PREF_SIZE);
        // While a list is open, a click on the selected tab must lead back to its view too.
        setOnMouseClicked(event -> viewModel.editList(Optional.empty()));
        refresh();
        getSelectionModel().selectedIndexProperty().subscribe((was, index) -> {
            if (!following) {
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
        if (!now.equals(tabs) || comparing != (getTabs().size() > tabs.size())) {
            tabs = now;
            lastViewByTab.clear();
            getTabs().clear();
            tabs.forEach(tab -> add(tab.views().get(0).id(), tab.title()));
            if (comparing) {
                add("side-by-side", "Side by side").setGraphic(new FontIcon(Feather.COLUMNS));
            }
        }
        View view = viewModel.view();
        ViewGroups.Tab own = tabs.stream()
                .filter(tab -> tab.views().contains(view))
                .findFirst()
                .orElseThrow();
        if (own.views().size() > 1) {
            lastViewByTab.put(own.title(), view.id());
        }
        getSelectionModel().select(viewModel.sideBySide().isOpen() ? tabs.size() : tabs.indexOf(own));
        following = false;
    }

    private Tab add(String id, String title) {
        Tab tab = new Tab(title);
        tab.setId("view-" + id);
        getTabs().add(tab);
        return tab;
    }
}
