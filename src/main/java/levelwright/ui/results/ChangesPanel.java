package levelwright.ui.results;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import levelwright.analysis.LargestChanges;
import levelwright.model.Position;
import levelwright.model.Table;
import levelwright.ui.look.Parts;

/** The cells that changed most. A click goes to one. */
final class ChangesPanel extends VBox {
    private static final int LISTED = 10;

    private final Label title = Parts.paragraph("", "heading", "why-question");
    private final Label note = Parts.paragraph("", "faint");
    private final List<Line> lines = Stream.generate(Line::new).limit(LISTED).toList();

    ChangesPanel() {
        getStyleClass().add("why");
        VBox list = Parts.column(
                "why-steps", lines.stream().map(line -> line.button).toArray(Node[]::new));
        getChildren().addAll(Parts.column("why-head", title, note), Parts.growing(Parts.scrolling(list)));
    }

    void show(Table changes, String against, Consumer<Position> goTo) {
        List<Position> largest = LargestChanges.in(changes, LISTED);
        tell(
                "Largest changes",
                (largest.isEmpty() ? "This view is the same as in " : "From ") + against,
                largest.size());
        for (int i = 0; i < largest.size(); i++) {
            Position at = largest.get(i);
            lines.get(i).place.setText(changes.title(at));
            lines.get(i).change.setText(changes.show(at.row(), at.column()));
            lines.get(i).button.setOnAction(event -> goTo.accept(at));
        }
    }

    void tell(String heading, String words, int linesShown) {
        title.setText(heading);
        note.setText(words);
        IntStream.range(0, LISTED).forEach(i -> Parts.show(lines.get(i).button, i < linesShown));
    }

    private static final class Line {
        private final Label place = Parts.growing(new Label());
        private final Label change = Parts.unsqueezed(Parts.label("", "why-outcome"));
        private final Button button =
                Parts.styled(new Button("", Parts.row("why-title", place, change)), "headline", "change-line");

        Line() {
            place.setMaxWidth(Double.MAX_VALUE);
            // Places differ at their two ends.
            place.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            Parts.hinted(button)
                    .accessibleTextProperty()
                    .bind(place.textProperty().concat(": ").concat(change.textProperty()));
            button.setMaxWidth(Double.MAX_VALUE);
            button.setMinWidth(0);
        }
    }
}
