package levelwright.ui.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import levelwright.model.BadInputException;
import levelwright.model.Calculator;
import levelwright.model.GridParameter;
import levelwright.model.NumberParameter;
import levelwright.model.Origin;
import levelwright.model.Scalar;
import levelwright.model.SwitchParameter;
import levelwright.model.Value;
import levelwright.ui.look.Island;
import levelwright.ui.look.Parts;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** One setting: its name, its control, its reset and its help. */
final class SettingRow extends VBox implements Item {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");

    private final Slot slot;
    private final Label complaint = Parts.paragraph("", "complaint");
    private final Button reset;
    private final LockButton lock;
    private final HBox heading;
    private final List<Runnable> followers = new ArrayList<>();
    private List<Value> shown = List.of();

    /** The origin is shown on the row only where its section does not give one for all. */
    SettingRow(Slot slot, boolean showOrigin, List<Calculator> calculators) {
        this.slot = slot;
        Scalar parameter = slot.parameter();
        getStyleClass().add("setting");
        reset = Parts.iconButton(Feather.ROTATE_CCW, "Back to the saved value", () -> set(slot.saved()));
        reset.setId("reset-" + parameter.id());
        Label name = Parts.growing(Parts.paragraph(slot.label(), "setting-name"));
        name.setMaxWidth(Double.MAX_VALUE);
        heading = Parts.row("setting-heading", name, reset);
        if (showOrigin) {
            HelpPopOver.badge(parameter.about().origin()).ifPresent(heading.getChildren()::add);
        }
        calculators.stream()
                .filter(calculator -> calculator.targets().contains(parameter))
                .forEach(calculator ->
                        addPopOver(Feather.TOOL, "Work it out", () -> CalculatorPopOver.of(calculator, this::set)));
        lock = new LockButton(slot);
        heading.getChildren().add(lock);
        addPopOver(Feather.HELP_CIRCLE, "About " + slot.label(), () -> HelpPopOver.of(slot));
        getChildren().add(heading);
        addControl(parameter);
        getChildren().add(complaint);
        complain("");
        refresh();
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        lock.refresh();
        List<Value> now = List.of(slot.value(), slot.saved());
        if (!now.equals(shown)) {
            shown = now;
            followers.forEach(Runnable::run);
            boolean changed = !now.get(0).equals(now.get(1));
            reset.setVisible(changed);
            reset.setAccessibleText(
                    "Back to the saved value, " + slot.parameter().show(now.get(1)));
            pseudoClassStateChanged(CHANGED, changed);
        }
    }

    @Override
    public void retarget() {
        shown = List.of();
        refresh();
    }

    @Override
    public void filter(Search search) {
        Parts.show(this, search.finds(slot.parameter()));
    }

    private void addControl(Scalar parameter) {
        if (parameter instanceof NumberParameter number && !number.hasSlider()) {
            heading.getChildren().add(2, Parts.styled(field(), "number"));
        } else if (parameter instanceof NumberParameter number) {
            ValueSlider slider = Parts.growing(new ValueSlider(slot, number, this::set));
            followers.add(slider::refresh);
            ValueField field = Parts.styled(field(), "number");
            slider.setOnKeyTyped(event -> {
                if (Parts.startsNumber(event)) {
                    event.consume();
                    field.begin(event.getCharacter());
                }
            });
            getChildren()
                    .add(new Island(Parts.row(
                            "setting-control",
                            slider,
                            field,
                            number.about().origin() == Origin.OWN
                                    ? new Region()
                                    : Parts.label(number.unit(), "unit"))));
        } else if (parameter instanceof SwitchParameter) {
            CheckBox box = new CheckBox();
            box.setId("switch-" + parameter.id());
            box.setAccessibleText(parameter.label());
            box.setOnAction(event -> set(new Value.Flag(box.isSelected())));
            followers.add(() -> box.setSelected(((Value.Flag) slot.value()).on()));
            heading.getChildren().get(0).setOnMouseClicked(event -> box.fire());
            heading.getChildren().add(0, box);
        } else if (parameter instanceof GridParameter) {
            ImportedBlock block = new ImportedBlock(slot, this::set);
            followers.add(block::refresh);
            getChildren().add(block);
        } else if (!slot.options().isEmpty()) {
            getChildren().add(menu(parameter));
        } else {
            getChildren().add(field());
        }
    }

    private MenuButton menu(Scalar choice) {
        MenuButton menu = Parts.styled(new MenuButton(), "choice");
        menu.setId("choice-" + choice.id());
        menu.setMnemonicParsing(false);
        menu.setMaxWidth(Double.MAX_VALUE);
        menu.setAccessibleText(choice.label());
        menu.setOnShowing(event -> menu.getItems()
                .setAll(slot.options().stream()
                        .map(option -> Parts.item(option.label(), () -> set(new Value.Text(option.id()))))
                        .toList()));
        followers.add(() -> menu.setText(choice.show(slot.value())));
        return menu;
    }

    private ValueField field() {
        ValueField field = new ValueField(slot, this::complain);
        field.setId("field-" + slot.parameter().id());
        followers.add(field::restore);
        return field;
    }

    private void addPopOver(Ikon icon, String name, Supplier<PopOver> popOver) {
        Button button = Parts.iconButton(icon, name, () -> {});
        button.setOnAction(event -> popOver.get().show(button));
        heading.getChildren().add(button);
    }

    private void set(Value value) {
        try {
            slot.set(value);
            complain("");
        } catch (BadInputException e) {
            followers.forEach(Runnable::run);
            complain(Parts.sentence(e.reason()));
        }
    }

    private void complain(String text) {
        Parts.say(complaint, text);
    }
}
