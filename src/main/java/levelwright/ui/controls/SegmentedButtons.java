package levelwright.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** A few choices side by side, of which one is on. */
public final class SegmentedButtons<T> extends HBox {
    private final Map<T, ToggleButton> buttons = new HashMap<>();

    public SegmentedButtons(List<T> choices, Function<T, String> text, Consumer<T> choose) {
        getStyleClass().add("ways");
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(USE_PREF_SIZE);
        for (T choice : choices) {
            String shape = buttons.isEmpty()
                    ? Styles.LEFT_PILL
                    : buttons.size() == choices.size() - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL;
            ToggleButton button = Controls.styled(new ToggleButton(text.apply(choice)), shape, Styles.SMALL);
            button.setMnemonicParsing(false);
            button.setOnAction(event -> {
                show(choice);
                choose.accept(choice);
            });
            button.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                    event.consume();
                    List<Node> offered = getChildren().filtered(each -> !each.isDisable());
                    int next = offered.indexOf(button) + (event.getCode() == KeyCode.LEFT ? -1 : 1);
                    ToggleButton beside = (ToggleButton) offered.get(Math.floorMod(next, offered.size()));
                    beside.requestFocus();
                    beside.fire();
                }
            });
            buttons.put(choice, button);
            getChildren().add(button);
        }
    }

    /** Disables all but these choices. */
    public void offer(List<T> choices) {
        buttons.forEach((choice, button) -> button.setDisable(!choices.contains(choice)));
    }

    public void show(T chosen) {
        buttons.forEach((choice, button) -> button.setSelected(choice.equals(chosen)));
    }
}
