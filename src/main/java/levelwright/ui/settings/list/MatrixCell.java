package levelwright.ui.settings.list;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import levelwright.core.BadInputException;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.ui.controls.Controls;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.HelpPopOver;
import levelwright.ui.settings.field.ValueField;

/** One number of a matrix. It is dragged sideways like a slider, or typed into, and a bar shows where it lies on its slider. */
public final class MatrixCell extends StackPane {
    static final double MAX_WIDTH = 110;

    private static final double MIN_DRAG = 3;
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");

    private record Shown(Address address, Value value, Value baseline, String owner, int colour) {}

    private final DocumentBinding binding;
    private final NumberParameter parameter;
    private final Consumer<String> showError;
    private final Region bar = Controls.styled(new Region(), "matrix-bar");
    private final Region changedMark = Controls.styled(new Region(), "matrix-changed");
    private final Label text = Controls.withTooltip(new Label());
    private Optional<ValueField> editor = Optional.empty();
    private Optional<Shown> shown = Optional.empty();
    private double pressedAt;
    private Rational pressedValue = Rational.ZERO;
    private boolean dragging;

    MatrixCell(DocumentBinding binding, NumberParameter parameter, Consumer<String> showError) {
        this.binding = binding;
        this.parameter = parameter;
        this.showError = showError;
        getStyleClass().add("matrix-cell");
        setAccessibleRole(AccessibleRole.SPINNER);
        setAccessibleHelp(parameter.info().help());
        setMinWidth(0);
        setPrefWidth(0);
        setMaxWidth(MAX_WIDTH);
        bar.setManaged(false);
        changedMark.setManaged(false);
        text.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        text.accessibleTextProperty().bind(accessibleTextProperty());
        getChildren().addAll(bar, text, changedMark);
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnKeyPressed(this::key);
        setOnKeyTyped(event -> {
            if (isFocused() && Controls.startsNumber(event)) {
                event.consume();
                openEditor().begin(event.getCharacter());
            }
        });
        setOnContextMenuRequested(event -> HelpPopOver.of(binding).show(this));
    }

    void refresh(String owner, int colour) {
        Shown now = new Shown(binding.address().get(), binding.value(), binding.baseline(), owner, colour);
        if (shown.equals(Optional.of(now))) {
            return;
        }
        shown = Optional.of(now);
        boolean changed = !now.value().equals(now.baseline());
        text.setText(parameter.show(now.value()));
        bar.setStyle("-fx-background-color: -curve-" + colour);
        changedMark.setVisible(changed);
        pseudoClassStateChanged(CHANGED, changed);
        setAccessibleText(owner + ": " + parameter.label() + ", " + text.getText()
                + (changed ? "; was " + parameter.show(now.baseline()) : ""));
        editor.filter(field -> !field.isPending()).ifPresent(ValueField::restore);
        setNeedsLayout(true);
    }

    /** Enters what was typed and closes the field. Text that is refused stays, and the answer is false. */
    boolean finishEditing() {
        if (editor.filter(field -> !field.commit()).isPresent()) {
            return false;
        }
        closeEditor();
        return true;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double min = parameter.slider().min().toDouble();
        double value = shown.map(now -> ((Value.Amount) now.value()).number().toDouble())
                .orElse(min);
        double along = Math.max(
                0, Math.min(1, (value - min) / (parameter.slider().max().toDouble() - min)));
        bar.resizeRelocate(2, getHeight() - 5, Math.rint(along * (getWidth() - 4)), 3);
        changedMark.resizeRelocate(2, 2, 7, 7);
    }

    private void press(MouseEvent event) {
        if (editor.isEmpty()) {
            requestFocus();
        }
        pressedAt = event.getSceneX();
        pressedValue = number();
        // Otherwise the panel around it would take the focus.
        event.consume();
    }

    private void drag(MouseEvent event) {
        double distance = event.getSceneX() - pressedAt;
        if (!dragging && editor.isEmpty() && event.isPrimaryButtonDown() && Math.abs(distance) >= MIN_DRAG) {
            dragging = true;
            binding.beginDrag();
        }
        if (dragging) {
            set(parameter.dragged(pressedValue, distance));
        }
    }

    private void release(MouseEvent event) {
        if (dragging) {
            dragging = false;
            binding.endDrag();
        } else if (event.getButton() == MouseButton.PRIMARY && editor.isEmpty()) {
            edit();
        }
    }

    private void key(KeyEvent event) {
        if (!isFocused() || event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case ENTER, SPACE -> edit();
            case PAGE_UP, PAGE_DOWN -> set(parameter.next(number(), event.getCode() == KeyCode.PAGE_UP));
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** A switch is flipped, and a number opened for typing. */
    private void edit() {
        if (parameter.isSwitch()) {
            set(Rational.of(1L - number().signum()));
        } else {
            openEditor().selectAll();
        }
    }

    private ValueField openEditor() {
        // Its address is fixed now, so that what is typed cannot land in another entry after a scroll.
        Address address = binding.address().get();
        ValueField field = new ValueField(new DocumentBinding(binding.document(), parameter, () -> address), showError);
        field.setId("field-" + parameter.id());
        field.setMinSize(0, 0);
        field.restore();
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.restore();
            }
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
                event.consume();
                if (field.commit()) {
                    requestFocus();
                    closeEditor();
                }
            }
        });
        // By then the field has tried to enter its text. Text that was refused stays in sight, with its message.
        field.focusedProperty().subscribe((was, focused) -> {
            if (!focused && !field.isPending()) {
                Platform.runLater(() -> {
                    if (!field.isFocused() && editor.equals(Optional.of(field))) {
                        closeEditor();
                    }
                });
            }
        });
        editor = Optional.of(field);
        getChildren().add(field);
        field.applyCss();
        field.requestFocus();
        return field;
    }

    /** Drops whatever is being typed. */
    void closeEditor() {
        editor.ifPresent(field -> {
            editor = Optional.empty();
            field.abandon();
            getChildren().remove(field);
        });
    }

    private Rational number() {
        return ((Value.Amount) binding.value()).number();
    }

    private void set(Rational number) {
        try {
            binding.set(new Value.Amount(number));
            showError.accept("");
        } catch (BadInputException e) {
            showError.accept(Controls.sentence(e.reason()));
        }
    }
}
