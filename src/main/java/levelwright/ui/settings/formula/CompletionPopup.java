package levelwright.ui.settings.formula;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import levelwright.core.Names;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.ui.controls.Controls;

/** The names that start with the word being typed. The arrows choose one, and Tab, Enter or a click takes it. */
final class CompletionPopup extends VBox {
    private static final int MOST = 5;
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final TextArea text;
    private final Supplier<List<FormulaEditorSupport.Completion>> completions;
    private List<FormulaEditorSupport.Completion> offered = List.of();
    private int chosen;

    CompletionPopup(TextArea text, Supplier<List<FormulaEditorSupport.Completion>> completions) {
        this.text = text;
        this.completions = completions;
        getStyleClass().add("completions");
        text.focusedProperty().subscribe(focused -> show(List.of()));
        text.caretPositionProperty().subscribe((was, now) -> show(List.of()));
    }

    void offer() {
        String begun = Names.fold(text.getText(start(), text.getCaretPosition()));
        Map<String, FormulaEditorSupport.Completion> found = new LinkedHashMap<>();
        if (!begun.isEmpty() && text.isFocused()) {
            completions.get().forEach(completion -> found.putIfAbsent(Names.fold(completion.text()), completion));
            found.keySet().removeIf(name -> !name.startsWith(begun));
        }
        // A name that is already whole must not turn into a longer one on Enter.
        show(
                found.containsKey(begun)
                        ? List.of()
                        : found.values().stream().limit(MOST).toList());
    }

    /** Says whether the key was meant for the list. */
    boolean accepts(KeyCode key) {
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

    private void take(FormulaEditorSupport.Completion completion) {
        text.replaceText(start(), text.getCaretPosition(), completion.text());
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

    private void show(List<FormulaEditorSupport.Completion> found) {
        offered = found;
        getChildren()
                .setAll(found.stream()
                        .map(completion -> {
                            Label help = Controls.paragraph(Names.withQuotationMarks(completion.help()), "faint");
                            VBox line =
                                    Controls.column("completion", Controls.label(completion.text(), "heading"), help);
                            line.setOnMousePressed(event -> {
                                event.consume();
                                take(completion);
                            });
                            return line;
                        })
                        .toList());
        Controls.setShown(this, !found.isEmpty());
        choose(0);
    }

    private void choose(int index) {
        chosen = index;
        IntStream.range(0, offered.size()).forEach(each -> {
            getChildren().get(each).pseudoClassStateChanged(CHOSEN, each == index);
            Controls.setShown(((VBox) getChildren().get(each)).getChildren().get(1), each == index);
        });
    }
}
