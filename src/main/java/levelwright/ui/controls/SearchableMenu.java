package levelwright.ui.controls;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Bounds;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import levelwright.core.Names;
import org.jspecify.annotations.Nullable;

/** A drop-down whose items are made when it opens. With more than a screenful, it opens as a list under a search field. */
public final class SearchableMenu extends MenuButton {
    private static final int MAX_IN_A_MENU = 18;

    private record Choice(String text, MenuItem item) {}

    private final Supplier<List<MenuItem>> items;

    public SearchableMenu(Supplier<List<MenuItem>> items) {
        this.items = items;
        setMnemonicParsing(false);
    }

    @Override
    public void show() {
        if (isDisabled() || isShowing()) {
            return;
        }
        List<MenuItem> now = items.get();
        List<Choice> choices = choices("", now).toList();
        if (now.size() > MAX_IN_A_MENU
                || now.stream()
                        .anyMatch(item ->
                                item instanceof Menu inner && inner.getItems().size() > MAX_IN_A_MENU)) {
            showList(choices);
        } else {
            getItems().setAll(now);
            super.show();
        }
    }

    private static Stream<Choice> choices(String prefix, List<MenuItem> items) {
        return items.stream()
                .filter(item -> !(item instanceof SeparatorMenuItem) && !item.isDisable())
                .flatMap(item -> item instanceof Menu inner
                        ? choices(prefix + inner.getText() + ": ", inner.getItems())
                        : Stream.of(new Choice(prefix + item.getText(), item)));
    }

    private void showList(List<Choice> choices) {
        FilteredList<Choice> found = FXCollections.observableArrayList(choices).filtered(choice -> true);
        ListView<Choice> list = Controls.styled(new ListView<>(found), "entries");
        list.setFixedCellSize(24);
        list.setPrefSize(Math.max(320, getWidth()), 300);
        list.setPlaceholder(Controls.label("Nothing matches.", "faint"));
        list.setFocusTraversable(false);
        TextField search = new LineField();
        search.setId("find-choice");
        search.setPromptText("Type to find…");
        search.textProperty().subscribe(text -> {
            List<String> words = List.of(Names.fold(text).split("\\s+", -1));
            found.setPredicate(choice -> words.stream().allMatch(Names.fold(choice.text())::contains));
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        Popup popup = new Popup();
        Consumer<Choice> take = choice -> {
            popup.hide();
            choice.item().fire();
        };
        list.setCellFactory(view -> cell(take));
        VBox content = Controls.column("search-menu", search, list);
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            switch (event.getCode()) {
                case UP -> list.getSelectionModel().selectPrevious();
                case DOWN -> list.getSelectionModel().selectNext();
                case ENTER ->
                    Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                            .ifPresent(take);
                case ESCAPE -> popup.hide();
                default -> {
                    return;
                }
            }
            list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 6));
            event.consume();
        });
        popup.getContent().add(content);
        popup.setAutoHide(true);
        Bounds place = localToScreen(getLayoutBounds());
        popup.show(this, place.getMinX(), place.getMaxY());
        search.requestFocus();
    }

    private static ListCell<Choice> cell(Consumer<Choice> take) {
        ListCell<Choice> cell = new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Choice choice, boolean empty) {
                super.updateItem(choice, empty);
                setPrefWidth(0);
                setText(choice == null ? "" : choice.text());
            }
        };
        cell.setOnMouseClicked(event -> Optional.ofNullable(cell.getItem()).ifPresent(take));
        return cell;
    }
}
