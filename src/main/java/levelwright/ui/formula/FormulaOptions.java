package levelwright.ui.formula;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import levelwright.parameter.Scalar;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.ListEdits;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.SettingRow;
import levelwright.ui.settings.field.ValueField;
import levelwright.ui.theme.Theme;
import org.controlsfx.control.PopOver;

/** Some fields of a list's selected entry, such as a formula's label and number format, in a pop-over. */
final class FormulaOptions {
    private FormulaOptions() {}

    static void show(ListEdits list, List<Scalar> fields, Node owner) {
        Document document = list.document();
        int index = list.selected();
        List<SettingRow> rows = fields.stream()
                .map(field -> new SettingRow(DocumentBinding.ofEntry(document, list.list(), () -> index, field), false))
                .toList();
        PopOver popOver = Theme.popOver(
                Controls.styled(Controls.column("pop-over-content", rows.toArray(Node[]::new)), "formula-options"));
        int count = list.entries().size();
        Subscription following = document.presetProperty().subscribe((was, now) -> {
            if (list.entries().size() == count) {
                rows.forEach(SettingRow::refresh);
            } else {
                popOver.hide();
            }
        });
        // A field takes what was typed when it loses the focus, which hiding alone does not make it do.
        popOver.setOnHiding(event -> {
            following.unsubscribe();
            if (list.entries().size() == count && popOver.getScene().getFocusOwner() instanceof ValueField field) {
                field.commit();
            }
        });
        popOver.setConsumeAutoHidingEvents(false);
        popOver.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE
                    && !(popOver.getScene().getFocusOwner() instanceof ValueField field && field.isPending())) {
                popOver.hide();
            }
        });
        boolean onTheRight = owner.localToScene(0, 0).getX() > owner.getScene().getWidth() / 2;
        popOver.setArrowLocation(onTheRight ? PopOver.ArrowLocation.TOP_RIGHT : PopOver.ArrowLocation.TOP_LEFT);
        popOver.show(owner);
        Optional.ofNullable(rows.get(0).lookup(".text-field")).ifPresent(Node::requestFocus);
    }
}
