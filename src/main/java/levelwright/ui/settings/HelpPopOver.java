package levelwright.ui.settings;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.model.NumberParameter;
import levelwright.model.Origin;
import levelwright.model.Scalar;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Theme;
import org.controlsfx.control.PopOver;

/** What a setting means, where its default comes from, and what it may be. */
final class HelpPopOver {
    private HelpPopOver() {}

    static PopOver of(Slot slot, String... more) {
        Scalar parameter = slot.parameter();
        String unit = parameter instanceof NumberParameter number ? " " + number.unit() : "";
        VBox content = Parts.column(
                "pop-over-content",
                Parts.paragraph(slot.label(), "heading"),
                Parts.paragraph(parameter.about().help()));
        if (parameter.about().origin() != Origin.OWN
                && !parameter.show(parameter.defaultValue()).isEmpty()) {
            content.getChildren()
                    .add(Parts.paragraph(
                            parameter.about().origin().label() + ". The default is "
                                    + (parameter
                                                            .text(parameter.defaultValue())
                                                            .equals(parameter.show(parameter.defaultValue()))
                                                    ? parameter.show(parameter.defaultValue()) + unit
                                                    : parameter.show(parameter.defaultValue()))
                                            .strip()
                                    + ".",
                            "faint"));
        }
        if (parameter instanceof NumberParameter) {
            content.getChildren().add(Parts.paragraph("You can type " + parameter.legal() + ".", "faint"));
        }
        Stream.of(more).forEach(text -> content.getChildren().add(Parts.paragraph(text, "faint")));
        return around(content);
    }

    static PopOver around(VBox content) {
        content.getStylesheets().add(Theme.stylesheet());
        PopOver popOver = new PopOver(content);
        popOver.getRoot().getStylesheets().add(Theme.stylesheet());
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        // Without a compositor, whatever surrounds an arrow or a round corner is painted white.
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        popOver.setArrowLocation(PopOver.ArrowLocation.LEFT_CENTER);
        return popOver;
    }

    /** A tag that tells a game's own number from our guess. */
    static Optional<Label> badge(Origin origin) {
        if (origin == Origin.DISPLAY || origin == Origin.OWN) {
            return Optional.empty();
        }
        Label badge = Parts.label(
                origin == Origin.GAME ? "game" : "assumed", "badge", origin == Origin.GAME ? "game" : "assumed");
        Parts.hinted(badge).setAccessibleText(origin.label());
        return Optional.of(Parts.unsqueezed(badge));
    }
}
