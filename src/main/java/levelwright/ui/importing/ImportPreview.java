package levelwright.ui.importing;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import levelwright.core.BadInputException;
import levelwright.ui.controls.Controls;

/** What an import would do, or why it cannot be done. */
final class ImportPreview extends ScrollPane {
    private final Label words = Controls.paragraph("");
    private final BooleanProperty good = new SimpleBooleanProperty();

    ImportPreview() {
        setContent(words);
        setFitToWidth(true);
        setPrefHeight(76);
        setMinHeight(76);
    }

    BooleanExpression validProperty() {
        return good;
    }

    /** Shows the lines that a trial run gives, or its refusal. */
    void update(Supplier<List<String>> trial) {
        Stream<String> lines;
        try {
            lines = trial.get().stream();
            good.set(true);
        } catch (BadInputException e) {
            lines = e.reason().lines();
            good.set(false);
        }
        words.setText(lines.map(String::strip).map(Controls::sentence).collect(joining("\n")));
        Controls.setErrorStyle(words, !good.get());
    }
}
