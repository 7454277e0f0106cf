package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import levelwright.model.View;
import levelwright.ui.state.Viewing;

/** The views' tabs. */
final class ViewBar extends TabPane {
    private final Viewing viewing;

    ViewBar(Viewing viewing) {
        this.viewing = viewing;
        getStyleClass().addAll("view-tabs", Styles.DENSE);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setMinHeight(USE_PREF_SIZE);
        for (View view : viewing.results().settings().ruleset().views()) {
            Tab tab = new Tab(view.heading().title());
            tab.setId("view-" + view.id());
            getTabs().add(tab);
        }
        refresh();
        getSelectionModel()
                .selectedIndexProperty()
                .subscribe((was, index) ->
                        viewing.show(views().get(index.intValue()).id()));
    }

    void refresh() {
        getSelectionModel().select(views().indexOf(viewing.view()));
    }

    private List<View> views() {
        return viewing.results().settings().ruleset().views();
    }
}
