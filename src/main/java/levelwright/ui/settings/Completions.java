package levelwright.ui.settings;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import levelwright.model.Language;
import levelwright.model.Names;
import levelwright.ui.look.Parts;

/** The names that start with the word being typed. The arrows choose one, and Tab, Enter or a click takes it. */
final class Completions extends VBox {
    private static final int MOST = 5;
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final TextArea text;
    private final Supplier<List<Language.Word>> words;
    private List<Language.Word> offered = List.of();
    private int chosen;

    Completions(TextArea text, Supplier<List<Language.Word>> words) {
        this.text = text;
        this.words = words;
        getStyleClass().add("completions");
        text.focusedProperty().subscribe(focused -> show(List.of()));
        text.caretPositionProperty().subscribe((was, now) -> show(List.of()));
    }

    void offer() {
        String begun = Names.fold(text.getText(start(), text.getCaretPosition()));
        List<Language.Word> found = begun.isEmpty() || !text.isFocused()
                ? List.of()
                : words.get().stream()
                        .filter(word -> Names.fold(word.text()).startsWith(begun))
                        .toList();
        // A name that is already whole must not turn into a longer one on Enter.
        show(
                found.stream().anyMatch(word -> Names.fold(word.text()).equals(begun))
                        ? List.of()
                        : found.stream().limit(MOST).toList());
    }

    /** Says whether the key was meant for the list. */
    boolean takes(KeyCode key) {
        if (offered.isEmpty()) {
            return false;
        }
        switch (key) {
            case UP, DOWN -> choose(Math.floorMod(chosen + (key == KeyCode.UP ? -1 : 1), offered.size()));
            case TAB, ENTER -> take(offered.get(chosen));
            case ESCAPE -> show(List.of());
            default -> {
                return false;
            }
        }
        return true;
    }

    private void take(Language.Word word) {
        text.replaceText(start(), text.getCaretPosition(), word.text());
    }

    private int start() {
        String written = text.getText();
        int start = text.getCaretPosition();
        while (start > 0
                && (Character.isLetterOrDigit(written.charAt(start - 1))
                        || written.charAt(start - 1) == '_'
                        || (written.charAt(start - 1) == '.' && !written.startsWith("..", start - 2)))) {
            start--;
        }
        return start;
    }

    private void show(List<Language.Word> found) {
        offered = found;
        getChildren()
                .setAll(found.stream()
                        .map(word -> {
                            Label help = Parts.paragraph(word.help(), "faint");
                            VBox line = Parts.column("completion", Parts.label(word.text(), "heading"), help);
                            line.setOnMousePressed(event -> {
                                event.consume();
                                take(word);
                            });
                            return line;
                        })
                        .toList());
        Parts.show(this, !found.isEmpty());
        choose(0);
    }

    private void choose(int index) {
        chosen = index;
        IntStream.range(0, offered.size()).forEach(each -> {
            getChildren().get(each).pseudoClassStateChanged(CHOSEN, each == index);
            Parts.show(((VBox) getChildren().get(each)).getChildren().get(1), each == index);
        });
    }
}
