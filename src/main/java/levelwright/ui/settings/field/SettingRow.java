package levelwright.ui.settings.field;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import levelwright.core.BadInputException;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.FileParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Scalar;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Value;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LayoutBoundary;
import levelwright.ui.controls.SearchableMenu;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** One setting: its name, its control, what it comes to and its reset. The button for its help shows under the mouse or the focus. */
public final class SettingRow extends VBox implements SettingsItem {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");

    private final ValueBinding binding;
    private final Label error = Controls.paragraph("", "error-text");
    private final Button reset;
    private final Label name;
    private final Label meaning = Controls.label("", "faint", "meaning");
    private final HBox heading;
    private final List<Runnable> followers = new ArrayList<>();
    private List<Value> shown = List.of();

    /** The origin is shown on the row only where its section does not give one for all. */
    public SettingRow(ValueBinding binding, boolean showOrigin) {
        this(binding, binding.label(), showOrigin);
    }

    public SettingRow(ValueBinding binding, String label, boolean showOrigin) {
        this.binding = binding;
        Scalar parameter = binding.parameter();
        getStyleClass().add("setting");
        reset = Controls.iconButton(Feather.ROTATE_CCW, "Back to the saved value", () -> set(binding.saved()));
        reset.setId("reset-" + parameter.id());
        name = Controls.growing(Controls.paragraph(label, "setting-name"));
        name.setMaxWidth(Double.MAX_VALUE);
        name.setContentDisplay(ContentDisplay.RIGHT);
        showOrigin(showOrigin);
        heading = Controls.row("setting-heading", name);
        Button about = addPopOver(
                Feather.MORE_HORIZONTAL, "Help and options for " + binding.label(), () -> HelpPopOver.of(binding));
        Controls.styled(about, "quiet").setId("about-" + parameter.id());
        binding.calculator()
                .ifPresent(calculator ->
                        addPopOver(Feather.TOOL, "Work it out", () -> CalculatorPopOver.of(calculator, this::set)));
        heading.getChildren().add(reset);
        getChildren().add(heading);
        addControl(parameter);
        if (!binding.meaning().isEmpty()) {
            getChildren().add(new LayoutBoundary(new HBox(meaning)));
        }
        getChildren().add(error);
        showError("");
        refresh();
    }

    public void showOrigin(boolean shown) {
        name.setGraphic(
                shown ? OriginMarks.forRow(binding.parameter().info().origin()).orElse(null) : null);
    }

    @Override
    public void refresh() {
        meaning.setText(binding.meaning());
        List<Value> now = List.of(binding.value(), binding.saved());
        if (!now.equals(shown)) {
            shown = now;
            followers.forEach(Runnable::run);
            boolean changed = !now.get(0).equals(now.get(1));
            reset.setVisible(changed && reset.isManaged());
            reset.setAccessibleText(
                    "Back to the saved value, " + binding.parameter().show(now.get(1)));
            pseudoClassStateChanged(CHANGED, changed);
        }
    }

    @Override
    public void retarget() {
        shown = List.of();
        refresh();
    }

    @Override
    public void filter(SettingFilter filter) {
        Controls.setShown(this, filter.finds(binding.parameter()));
    }

    private void addControl(Scalar parameter) {
        if (parameter instanceof NumberParameter number && number.isSwitch()) {
            addSwitch(Value.of(0), Value.of(1));
        } else if (parameter instanceof NumberParameter number && !number.isAmount()) {
            getChildren().add(menu(parameter));
        } else if (parameter instanceof NumberParameter number && !number.hasSlider()) {
            heading.getChildren().add(1, Controls.styled(field(), "number"));
        } else if (parameter instanceof NumberParameter number) {
            ValueSlider slider = Controls.growing(new ValueSlider(binding, number, this::set));
            followers.add(slider::refresh);
            ValueField field = Controls.styled(field(), "number");
            slider.setOnKeyTyped(event -> {
                if (Controls.startsNumber(event)) {
                    event.consume();
                    field.begin(event.getCharacter());
                }
            });
            getChildren()
                    .add(new LayoutBoundary(Controls.row(
                            "setting-control",
                            slider,
                            field,
                            number.info().origin() == Origin.OWN
                                            && number.meaning().isEmpty()
                                            && number.unit().isEmpty()
                                    ? new Region()
                                    : unit(number))));
        } else if (parameter instanceof SwitchParameter) {
            addSwitch(new Value.Flag(false), new Value.Flag(true));
        } else if (parameter instanceof DataTableParameter) {
            ImportedTableField block = new ImportedTableField(binding, this::set);
            followers.add(block::refresh);
            getChildren().add(block);
        } else if (parameter instanceof FileParameter) {
            Label summary = Controls.paragraph("", "faint");
            followers.add(() -> summary.setText(parameter.show(binding.value())));
            Controls.setShown(reset, false);
            getChildren().add(summary);
        } else if (!binding.options().isEmpty()) {
            getChildren().add(menu(parameter));
        } else {
            getChildren().add(field());
        }
    }

    private void addSwitch(Value off, Value on) {
        CheckBox box = new CheckBox();
        box.setId("switch-" + binding.parameter().id());
        box.setAccessibleText(binding.label());
        box.setOnAction(event -> set(box.isSelected() ? on : off));
        followers.add(() -> box.setSelected(binding.value().equals(on)));
        heading.getChildren().get(0).setOnMouseClicked(event -> box.fire());
        heading.getChildren().add(0, box);
    }

    private Label unit(NumberParameter number) {
        Label unit = Controls.label("", "unit");
        unit.setWrapText(true);
        unit.setMinHeight(USE_PREF_SIZE);
        followers.add(() -> unit.setText(number.unitWords(binding.value())));
        return unit;
    }

    private MenuButton menu(Scalar choice) {
        MenuButton menu = Controls.styled(
                new SearchableMenu(() -> binding.options().stream()
                        .map(option -> Controls.item(option.label(), () -> set(choice.parse(option.id()))))
                        .toList()),
                "choice");
        menu.setId("choice-" + choice.id());

        menu.setMaxWidth(Double.MAX_VALUE);
        menu.setAccessibleText(binding.label());

        followers.add(() -> menu.setText(choice.show(binding.value())));
        return menu;
    }

    private ValueField field() {
        ValueField field = new ValueField(binding, this::showError);
        field.setId("field-" + binding.parameter().id());
        followers.add(field::restore);
        return field;
    }

    private Button addPopOver(Ikon icon, String name, Supplier<PopOver> popOver) {
        Button button = Controls.iconButton(icon, name, () -> {});
        button.setOnAction(event -> popOver.get().show(button));
        heading.getChildren().add(button);
        return button;
    }

    private void set(Value value) {
        try {
            binding.set(value);
            showError("");
        } catch (BadInputException e) {
            followers.forEach(Runnable::run);
            showError(Controls.sentence(e.reason()));
        }
    }

    private void showError(String text) {
        Controls.setTextOrHide(error, text);
    }
}
