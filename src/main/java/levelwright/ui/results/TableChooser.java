package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.ViewGroups;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.document.Document;

/** Chooses what the grid shows: a view among those that share a tab, and the class or other entry that it is about. */
final class TableChooser extends HBox {
    private static final int MAX_BUTTONS = 4;

    private final Document document;
    private final StackPane group = new StackPane();
    private final MenuButton subject = Controls.menu(this::subjects);
    private List<View> siblings = List.of();
    private final MenuButton manyViews = Controls.menu(this::views);
    private Optional<SegmentedButtons<View>> buttons = Optional.empty();

    TableChooser(Document document) {
        this.document = document;
        getStyleClass().add("table-chooser");
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(USE_PREF_SIZE);
        subject.setId("table-subject");
        subject.setMaxWidth(160);
        manyViews.setId("table-view");
        getChildren().addAll(group, subject);
    }

    /** Returns the name of the entry that it shows, or empty text. */
    String refresh() {
        View view = document.viewModel().view();
        List<View> now = ViewGroups.tabsOf(document.settings()).stream()
                .map(ViewGroups.Tab::views)
                .filter(views -> views.size() > 1 && views.contains(view))
                .findFirst()
                .orElse(List.of());
        if (!now.equals(siblings)) {
            siblings = now;
            buttons = Optional.of(new SegmentedButtons<>(
                    now,
                    each -> each.heading().title(),
                    each -> document.viewModel().show(each.id())));
            group.getChildren().setAll(now.size() > MAX_BUTTONS ? manyViews : buttons.get());
        }
        manyViews.setText(view.heading().title());
        buttons.ifPresent(shown -> shown.show(view));
        Values values = document.values();
        subject.setText(view.subject()
                .map(entry -> ListParameter.nameOf(values.entries(entry.list()).get(entry.index(values)))
                        .strip())
                .orElse(""));
        subject.setAccessibleText(view.subject().map(EntryParameter::label).orElse(""));
        Controls.setShown(group, !now.isEmpty());
        Controls.setShown(subject, view.subject().isPresent());
        Controls.setShown(this, group.isVisible() || subject.isVisible());
        return subject.getText();
    }

    private List<MenuItem> views() {
        return siblings.stream()
                .map(view -> Controls.item(
                        view.heading().title(), () -> document.viewModel().show(view.id())))
                .toList();
    }

    private List<MenuItem> subjects() {
        EntryParameter entry = document.viewModel().view().subject().orElseThrow();
        return entry.options(document.values()).stream()
                .map(option -> Controls.item(
                        option.label(),
                        () -> document.edit(
                                entry.label(), document.settings().with(entry, new Value.Text(option.id())))))
                .toList();
    }
}
