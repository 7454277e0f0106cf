package levelwright.ui.grid;

import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import levelwright.core.BadInputException;
import levelwright.core.NumberReader;
import levelwright.core.Numbers;
import levelwright.table.Arrangement;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.theme.Theme;
import org.controlsfx.control.PopOver;

/** Filters one column by text or by a range, as the designer types. */
final class FilterPopOver {
    private FilterPopOver() {}

    static void show(ArrangedGrid owner, String id, Column column, Node beside) {
        Arrangement.Filter now = owner.arrangement().filter(id);
        Format format = column.format();
        TextField text = field("filter-text", "Contains", now.text());
        TextField least = field("filter-from", "From", typed(format, now.least()));
        TextField most = field("filter-to", "Up to", typed(format, now.most()));
        Label error = Controls.paragraph("", "error-text");
        Controls.setTextOrHide(error, "");
        VBox content = Controls.column(
                "pop-over-content", Controls.paragraph("Show the rows where " + column.title() + "…", "heading"));
        if (format != Format.TEXT) {
            content.getChildren()
                    .add(Controls.row(
                            "form-line",
                            Controls.fullWidth(new Label("is from")),
                            least,
                            Controls.fullWidth(new Label("up to")),
                            most));
        }
        content.getChildren()
                .addAll(
                        Controls.row("form-line", Controls.fullWidth(new Label("contains")), Controls.growing(text)),
                        error);
        PopOver popOver = Theme.popOver(content);
        for (TextField each : List.of(text, least, most)) {
            each.setOnAction(event -> popOver.hide());
            each.textProperty().subscribe((was, typed) -> {
                try {
                    owner.arrange(owner.arrangement()
                            .with(
                                    id,
                                    new Arrangement.Filter(
                                            text.getText().strip(), bound(format, least), bound(format, most))));
                    Controls.setTextOrHide(error, "");
                } catch (BadInputException e) {
                    Controls.setTextOrHide(error, Controls.sentence(e.reason()));
                }
            });
        }
        popOver.setArrowLocation(PopOver.ArrowLocation.TOP_CENTER);
        popOver.show(beside);
        (format == Format.TEXT ? text : least).requestFocus();
    }

    private static TextField field(String id, String name, String text) {
        TextField field = new LineField(text);
        field.setId(id);
        field.setAccessibleText(name);
        return field;
    }

    private static String typed(Format format, OptionalDouble bound) {
        return bound.isPresent() ? format.typed(NumberReader.read(Numbers.plain(bound.getAsDouble()))) : "";
    }

    private static OptionalDouble bound(Format format, TextField field) {
        return field.getText().strip().matches("-?")
                ? OptionalDouble.empty()
                : OptionalDouble.of(format.read(field.getText()).toDouble());
    }
}
