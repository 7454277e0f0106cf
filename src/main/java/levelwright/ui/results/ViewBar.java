package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import levelwright.ruleset.View;
import levelwright.ui.document.DocumentViewModel;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The views' tabs, and after them the one for several presets side by side. */
final class ViewBar extends TabPane {
    private final DocumentViewModel viewModel;
    private List<View> views = List.of();
    private boolean following;

    ViewBar(DocumentViewModel viewModel) {
        this.viewModel = viewModel;
        getStyleClass().addAll("view-tabs", Styles.DENSE);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setMinHeight(USE_PREF_SIZE);
        refresh();
        getSelectionModel().selectedIndexProperty().subscribe((was, index) -> {
            if (!following) {
                viewModel.sideBySide().setOpen(index.intValue() == views.size());
                views.stream().skip(index.intValue()).findFirst().ifPresent(view -> viewModel.show(view.id()));
            }
        });
    }

    void refresh() {
        following = true;
        if (!viewModel.evaluator().views().equals(views)) {
            views = viewModel.evaluator().views();
            getTabs().clear();
            views.forEach(view -> add(view.id(), view.heading().title()));
            add("side-by-side", "Side by side").setGraphic(new FontIcon(Feather.COLUMNS));
        }
        getSelectionModel().select(viewModel.sideBySide().isOpen() ? views.size() : views.indexOf(viewModel.view()));
        following = false;
    }

    private Tab add(String id, String title) {
        Tab tab = new Tab(title);
        tab.setId("view-" + id);
        getTabs().add(tab);
        return tab;
    }
}
