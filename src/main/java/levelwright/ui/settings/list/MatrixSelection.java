package levelwright.ui.settings.list;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.ListEdits;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.SettingRow;

/** The controls for a matrix's selected cell: its entry's name, and a slider for its number. */
public final class MatrixSelection extends VBox {
    private final ListEdits edits;
    private final List<SettingRow> rows = new ArrayList<>();
    private final Label help = Controls.paragraph("", "faint", "section-note");
    private List<?> shown = List.of();

    public MatrixSelection(ListEdits edits) {
        this.edits = edits;
    }

    public void show(Scalar field) {
        int index = edits.selected();
        List<?> now = List.of(index, edits.entries().size(), field);
        if (!now.equals(shown)) {
            shown = now;
            // A row is bound to one entry for good, so that what is typed cannot land in another.
            rows.clear();
            Stream.of(ListParameter.NAME, field)
                    .map(each -> DocumentBinding.ofEntry(edits.document(), edits.list(), () -> index, each))
                    .forEach(binding -> rows.add(new SettingRow(binding, true)));
            help.setText(field.info().help());
            getChildren().setAll(rows);
            getChildren().add(help);
        }
        rows.forEach(SettingRow::refresh);
    }

    public void focusName() {
        applyCss();
        lookup(".text-field").requestFocus();
    }
}
