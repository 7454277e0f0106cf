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
    private final List<View> views;

    ViewBar(Viewing viewing) {
        this.viewing = viewing;
        views = viewing.results().settings().views();
        getStyleClass().addAll("view-tabs", Styles.DENSE);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setMinHeight(USE_PREF_SIZE);
        views.forEach(view -> add(view.id(), view.heading().title()));
        add("side-by-side", "Side by side").setGraphic(new FontIcon(Feather.COLUMNS));
        refresh();
        getSelectionModel().selectedIndexProperty().subscribe((was, index) -> {
            viewing.sideBySide().setOpen(index.intValue() == views.size());
            if (index.intValue() < views.size()) {
                viewing.show(views.get(index.intValue()).id());
            }
        });
    }

    void refresh() {
        getSelectionModel().select(viewing.sideBySide().isOpen() ? views.size() : views.indexOf(viewing.view()));
    }

    private Tab add(String id, String title) {
        Tab tab = new Tab(title);
        tab.setId("view-" + id);
        getTabs().add(tab);
        return tab;
    }
}
