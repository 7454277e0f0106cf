package levelwright.ui.settings.field;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Parameter;
import levelwright.ui.controls.Controls;

/** Tells a game's own numbers from our assumptions: a word on each section, and a sign on the assumed rows of a mixed one. */
public final class OriginMarks {
    private static final String ASSUMED_SIGN = "≈";

    private OriginMarks() {}

    /** Whose numbers these are, leaving out those that only choose what is shown. */
    public static List<Origin> originsOf(Stream<? extends Parameter> parameters) {
        return parameters
                .flatMap(parameter ->
                        parameter instanceof ListParameter list ? list.fields().stream() : Stream.of(parameter))
                .map(parameter -> parameter.info().origin())
                .filter(origin -> origin == Origin.GAME || origin == Origin.ASSUMED)
                .distinct()
                .toList();
    }

    /** For a section's heading. */
    public static List<Label> forSection(List<Origin> origins) {
        if (origins.size() > 1) {
            return List.of(mark(ASSUMED_SIGN + " marks our guesses", Origin.ASSUMED));
        }
        return origins.stream()
                .map(origin -> mark(origin == Origin.GAME ? "from the game" : "our guesses", origin))
                .toList();
    }

    /** For a row of a section that has both kinds. */
    public static Optional<Label> forRow(Origin origin) {
        return origin == Origin.ASSUMED ? Optional.of(mark(ASSUMED_SIGN, origin)) : Optional.empty();
    }

    private static Label mark(String text, Origin origin) {
        Label mark = Controls.label(text, "origin", origin == Origin.GAME ? "game" : "assumed");
        Controls.withTooltip(mark).setAccessibleText(origin.label());
        return Controls.fullWidth(mark);
    }
}
