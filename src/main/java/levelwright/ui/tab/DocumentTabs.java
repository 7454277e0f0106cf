package levelwright.ui.tab;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.util.Subscription;
import levelwright.ui.document.Document;
import levelwright.ui.document.Workspace;

/** A tab for each open document. */
public final class DocumentTabs extends TabPane {
    private final Workspace workspace;
    private final Map<Document, Subscription> titles = new HashMap<>();
    private boolean following;

    public DocumentTabs(Workspace workspace, Consumer<Document> close) {
        this.workspace = workspace;
        getStyleClass().addAll("document-tabs", Styles.DENSE);
        setTabClosingPolicy(TabClosingPolicy.ALL_TABS);
        setMinSize(120, USE_PREF_SIZE);
        setTabMaxWidth(220);

        workspace.documents().forEach(open -> getTabs().add(tab(open, close)));
        selectActive();
        workspace.documents().addListener((ListChangeListener<Document>) change -> {
            following = true;
            while (change.next()) {
                change.getRemoved()
                        .forEach(closed ->
                                Optional.ofNullable(titles.remove(closed)).ifPresent(Subscription::unsubscribe));
                getTabs().remove(change.getFrom(), change.getFrom() + change.getRemovedSize());
                getTabs()
                        .addAll(
                                change.getFrom(),
                                change.getAddedSubList().stream()
                                        .map(added -> tab(added, close))
                                        .toList());
            }
            following = false;
            selectActive();
        });
        workspace.activeProperty().subscribe((was, now) -> selectActive());
        getSelectionModel().selectedIndexProperty().subscribe((was, index) -> {
            if (!following && index.intValue() >= 0) {
                workspace.activate(workspace.documents().get(index.intValue()));
            }
        });
    }

    public static String title(Document document) {
        return document.preset().name().replaceAll("\\s+", " ") + (document.isModified() ? " •" : "");
    }

    private void selectActive() {
        workspace
                .active()
                .ifPresent(active ->
                        getSelectionModel().select(workspace.documents().indexOf(active)));
    }

    private Tab tab(Document document, Consumer<Document> close) {
        Tab tab = new Tab();
        Runnable retitle = () -> tab.setText(title(document));
        titles.put(
                document,
                document.presetProperty()
                        .subscribe(preset -> retitle.run())
                        .and(document.savedProperty().subscribe(saved -> retitle.run())));
        tab.setOnCloseRequest(event -> {
            event.consume();
            Platform.runLater(() -> close.accept(document));
        });
        return tab;
    }
}
