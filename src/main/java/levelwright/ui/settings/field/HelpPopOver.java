package levelwright.ui.settings.field;

import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Scalar;
import levelwright.ui.controls.Controls;
import levelwright.ui.theme.Theme;
import org.controlsfx.control.PopOver;

/** What a setting means, where its default comes from, and what it may be, with its star and its lock. */
public final class HelpPopOver {
    private HelpPopOver() {}

    public static PopOver of(ValueBinding binding, String... more) {
        VBox content = content(binding, more);
        binding.starred()
                .ifPresent(starred -> content.getChildren()
                        .add(option("star", "Star it, to keep it on top", starred, binding::star)));
        binding.locked().ifPresent(locked -> content.getChildren().add(lock(locked, binding::lock)));
        return Theme.popOver(content);
    }

    public static CheckBox lock(boolean locked, Consumer<Boolean> lock) {
        return option(
                "unlock",
                "Unlocked: the solver may change this when you drag a curve or type into a cell",
                !locked,
                ticked -> lock.accept(!ticked));
    }

    private static CheckBox option(String id, String text, boolean ticked, Consumer<Boolean> change) {
        CheckBox box = new CheckBox(text);
        box.setId(id);
        box.setWrapText(true);
        box.setMinHeight(Region.USE_PREF_SIZE);
        box.setSelected(ticked);
        box.setOnAction(event -> change.accept(box.isSelected()));
        return box;
    }

    public static VBox content(ValueBinding binding, String... more) {
        Scalar parameter = binding.parameter();
        String unit = parameter instanceof NumberParameter number ? " " + number.unitWords(number.defaultValue()) : "";
        VBox content = Controls.column(
                "pop-over-content",
                Controls.paragraph(binding.label(), "heading"),
                Controls.paragraph(parameter.info().help()));
        if (parameter.info().origin() != Origin.OWN
                && !parameter.show(parameter.defaultValue()).isEmpty()) {
            content.getChildren()
                    .add(Controls.paragraph(
                            parameter.info().origin().label() + ". The default is "
                                    + (parameter
                                                            .text(parameter.defaultValue())
                                                            .equals(parameter.show(parameter.defaultValue()))
                                                    ? parameter.show(parameter.defaultValue()) + unit
                                                    : parameter.show(parameter.defaultValue()))
                                            .strip()
                                    + ".",
                            "faint"));
        }
        // A designer's own input has no limits worth telling.
        if (parameter instanceof NumberParameter && parameter.info().origin() != Origin.OWN) {
            content.getChildren().add(Controls.paragraph("You can type " + parameter.legalValues() + ".", "faint"));
        }
        Stream.of(more).forEach(text -> content.getChildren().add(Controls.paragraph(text, "faint")));
        return content;
    }
}
