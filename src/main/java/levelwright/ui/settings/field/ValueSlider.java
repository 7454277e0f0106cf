package levelwright.ui.settings.field;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import levelwright.core.Rational;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.ui.controls.Controls;

/** A slider that stops only on legal values, marks the saved one, and widens to hold a value typed past its end. */
public final class ValueSlider extends Region {
    private static final double THUMB = 16;
    private static final int PAGE = 10;

    private final ValueBinding binding;
    private final NumberParameter parameter;
    private final Consumer<Value> set;
    private final Slider slider = new Slider();
    private final Region savedMark = Controls.styled(new Region(), "saved-mark");
    private double saved;
    private boolean following;
    private boolean held;

    public ValueSlider(ValueBinding binding, NumberParameter parameter, Consumer<Value> set) {
        this.binding = binding;
        this.parameter = parameter;
        this.set = set;
        slider.setId("slider-" + parameter.id());
        slider.setAccessibleText(binding.label());
        slider.setAccessibleHelp(parameter.info().help());
        slider.setBlockIncrement(parameter.step().toDouble());
        slider.getStyleClass().add(Styles.SMALL);
        savedMark.setManaged(false);
        getChildren().addAll(savedMark, slider);
        setMinWidth(60);
        setPrefSize(100, 26);
        slider.valueProperty().subscribe((was, now) -> {
            if (!following) {
                set.accept(new Value.Amount(parameter.snap(now.doubleValue())));
            }
        });
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> hold());
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> release());
        slider.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        slider.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (!slider.isPressed()) {
                release();
            }
        });
        slider.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                release();
            }
        });
    }

    /** Follows the value. The range holds still under the mouse, and goes back to the usual one with the saved value. */
    public void refresh() {
        if (held && slider.isPressed()) {
            return;
        }
        double value = number(binding.value());
        saved = number(binding.saved());
        boolean afresh = value == saved && !held;
        double low = Math.min(value, saved);
        double high = Math.max(value, saved);
        double min = afresh
                ? parameter.slider().min().toDouble()
                : Math.min(slider.getMin(), parameter.slider().min().toDouble());
        double max = afresh
                ? parameter.slider().max().toDouble()
                : Math.max(slider.getMax(), parameter.slider().max().toDouble());
        following = true;
        slider.setMin(low < min ? Math.max(parameter.range().min().toDouble(), low - (max - low) / 4) : min);
        slider.setMax(high > max ? Math.min(parameter.range().max().toDouble(), high + (high - min) / 4) : max);
        slider.setValue(value);
        following = false;
        setNeedsLayout(true);
    }

    @Override
    protected void layoutChildren() {
        slider.resizeRelocate(0, 0, getWidth(), getHeight());
        double along = (saved - slider.getMin()) / (slider.getMax() - slider.getMin());
        savedMark.resizeRelocate(Math.rint(THUMB / 2 + along * (getWidth() - THUMB)) - 1, 2, 2, getHeight() - 4);
    }

    private void hold() {
        held = true;
        binding.beginDrag();
    }

    private void release() {
        if (held) {
            held = false;
            binding.endDrag();
            refresh();
        }
    }

    /** A key steps from the exact value, and may pass the slider's end. Held down, it makes one undo step. */
    private void key(KeyEvent event) {
        int steps = switch (event.getCode()) {
            case RIGHT, UP, KP_RIGHT, KP_UP -> 1;
            case LEFT, DOWN, KP_LEFT, KP_DOWN -> -1;
            case PAGE_UP -> PAGE;
            case PAGE_DOWN -> -PAGE;
            default -> 0;
        };
        if (steps != 0 && !event.isShortcutDown()) {
            hold();
            Rational value = ((Value.Amount) binding.value()).number();
            for (int step = 0; step < Math.abs(steps); step++) {
                value = parameter.next(value, steps > 0);
            }
            set.accept(new Value.Amount(value));
            event.consume();
        }
    }

    private static double number(Value value) {
        return ((Value.Amount) value).number().toDouble();
    }
}
