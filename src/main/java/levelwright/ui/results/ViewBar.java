package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import levelwright.model.View;
import levelwright.ui.state.Viewing;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The views' tabs, and after them the one for several presets side by side. */
final class ViewBar extends TabPane {
    private final Viewing viewing;
    private List<View> views = List.of();
    private boolean following;

    ViewBar(Viewing viewing) {
        this.viewing = viewing;
        getStyleClass().addAll("view-tabs", Styles.DENSE);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setMinHeight(USE_PREF_SIZE);
        refresh();
        getSelectionModel().selectedIndexProperty().subscribe((was, index) -> {
            if (!following) {
                viewing.sideBySide().setOpen(index.intValue() == views.size());
                views.stream().skip(index.intValue()).findFirst().ifPresent(view -> viewing.show(view.id()));
            }
        });
    }

    void refresh() {
        following = true;
        if (!viewing.results().views().equals(views)) {
            views = viewing.results().views();
            getTabs().clear();
            views.forEach(view -> add(view.id(), view.heading().title()));
            add("side-by-side", "Side by side").setGraphic(new FontIcon(Feather.COLUMNS));
        }
        getSelectionModel().select(viewing.sideBySide().isOpen() ? views.size() : views.indexOf(viewing.view()));
        following = false;
    }

    private Tab add(String id, String title) {
        Tab tab = new Tab(title);
        tab.setId("view-" + id);
        getTabs().add(tab);
        return tab;
    }
}
