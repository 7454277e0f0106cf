package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import levelwright.analysis.compare.LargestChanges;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;

/** The cells that changed most. A click goes to one. */
final class ChangesPanel extends VBox {
    private static final int LISTED = 10;

    private final Label title = Controls.paragraph("", "heading", "why-question");
    private final Label note = Controls.paragraph("", "faint");
    private final List<Line> lines = Stream.generate(Line::new).limit(LISTED).toList();

    private Optional<Table> ranked = Optional.empty();
    private List<Position> largest = List.of();

    ChangesPanel() {
        getStyleClass().add("why");
        VBox list = Controls.column(
                "why-steps", lines.stream().map(line -> line.button).toArray(Node[]::new));
        getChildren().addAll(Controls.column("why-head", title, note), Controls.growing(Controls.scrolling(list)));
    }

    void show(Table changes, String against, Consumer<Position> goTo) {
        if (ranked.filter(changes::isSameAs).isEmpty()) {
            ranked = Optional.of(changes);
            largest = LargestChanges.in(changes, LISTED);
        }
        showMessage(
                "Largest changes",
                (largest.isEmpty() ? "This view is the same as in " : "Measured from ") + against,
                largest.size());
        for (int i = 0; i < largest.size(); i++) {
            Position at = largest.get(i);
            lines.get(i).place.setText(changes.title(at));
            lines.get(i).change.setText(changes.show(at.row(), at.column()));
            lines.get(i).button.setOnAction(event -> goTo.accept(at));
        }
    }

    void showMessage(String heading, String words, int linesShown) {
        title.setText(heading);
        note.setText(words);
        IntStream.range(0, LISTED).forEach(i -> Controls.setShown(lines.get(i).button, i < linesShown));
    }

    private static final class Line {
        private final Label place = Controls.growing(new Label());
        private final Label change = Controls.fullWidth(Controls.label("", "why-outcome"));
        private final Button button =
                Controls.styled(new Button("", Controls.row("why-title", place, change)), "headline", "change-line");

        Line() {
            place.setMaxWidth(Double.MAX_VALUE);
            // Shortens in the middle, because the names of cells differ at their start and their end.
            place.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            Controls.withTooltip(button)
                    .accessibleTextProperty()
                    .bind(place.textProperty().concat(": ").concat(change.textProperty()));
            button.setMaxWidth(Double.MAX_VALUE);
            button.setMinWidth(0);
        }
    }
}
