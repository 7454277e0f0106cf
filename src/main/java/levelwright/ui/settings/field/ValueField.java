package levelwright.ui.settings.field;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import levelwright.core.BadInputException;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import org.jspecify.annotations.Nullable;

/** A field for typing a value. Text that is not legal is marked and stays, and so does the last good value. */
public final class ValueField extends LineField {
    private final ValueBinding binding;
    private final Consumer<String> showError;
    private String shown = "";

    /** {@code showError} gets the reason for a refusal, and empty text once there is none. */
    public ValueField(ValueBinding binding, Consumer<String> showError) {
        this.binding = binding;
        this.showError = showError;
        setAccessibleText(binding.label());
        setOnAction(event -> commit());
        focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                commit();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    /** Whether it holds text that has not become the value. */
    public boolean isPending() {
        return !getText().equals(shown);
    }

    /** The field that has the focus, if it holds such text. */
    public static Optional<ValueField> pendingIn(@Nullable Scene scene) {
        return scene != null && scene.getFocusOwner() instanceof ValueField field && field.isPending()
                ? Optional.of(field)
                : Optional.empty();
    }

    /** Makes the typed text the value, and says whether the two now agree. */
    public boolean commit() {
        if (!isPending()) {
            mark("");
            return true;
        }
        try {
            binding.set(binding.parameter().parse(getText()));
            restore();
            return true;
        } catch (BadInputException e) {
            mark(Controls.sentence(e.reason()) + " It is still " + shown + ".");
            return false;
        }
    }

    /** Takes the focus, with the start of a new value. */
    public void begin(String typed) {
        requestFocus();
        setText(typed);
        end();
    }

    /** Drops what was typed without reading the value, whose entry may be gone. */
    public void abandon() {
        setText(shown);
        mark("");
    }

    /** Drops what was typed, and shows the value. */
    public void restore() {
        setText(binding.parameter().text(binding.value()));
        shown = getText(); // A text field drops line breaks, which must not count as an edit.
        if (isFocused()) {
            selectAll();
        }
        mark("");
    }

    private void key(KeyEvent event) {
        boolean up = event.getCode() == KeyCode.UP;
        if (event.getCode() == KeyCode.ESCAPE && isPending()) {
            restore();
            event.consume();
        } else if ((up || event.getCode() == KeyCode.DOWN)
                && binding.parameter() instanceof NumberParameter number
                && commit()) {
            setText(number.text(new Value.Amount(number.next(((Value.Amount) binding.value()).number(), up))));
            commit();
            event.consume();
        }
    }

    private void mark(String error) {
        pseudoClassStateChanged(Styles.STATE_DANGER, !error.isEmpty());
        showError.accept(error);
    }
}
