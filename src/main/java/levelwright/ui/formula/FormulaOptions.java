package levelwright.ui.formula;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import levelwright.parameter.ListParameter;
import levelwright.ruleset.capability.FormulaActions;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.SettingRow;
import levelwright.ui.settings.field.ValueField;
import levelwright.ui.theme.Theme;
import org.controlsfx.control.PopOver;

/** A formula's label, unit and number format, and the view that it is added to. */
final class FormulaOptions {
    private FormulaOptions() {}

    static void show(Document document, FormulaActions actions, Node owner) {
        int index = document.formulas().index();
        List<SettingRow> rows = actions.list().fields().stream()
                .filter(field -> !field.equals(ListParameter.NAME) && !field.equals(actions.text()))
                .map(field ->
                        new SettingRow(DocumentBinding.ofEntry(document, actions.list(), () -> index, field), false))
                .toList();
        PopOver popOver = Theme.popOver(
                Controls.styled(Controls.column("pop-over-content", rows.toArray(Node[]::new)), "formula-options"));
        int count = document.formulas().formulas().size();
        Subscription following = document.presetProperty().subscribe((was, now) -> {
            if (document.formulas().formulas().size() == count) {
                rows.forEach(SettingRow::refresh);
            } else {
                popOver.hide();
            }
        });
        // A field takes what was typed when it loses the focus, which hiding alone does not make it do.
        popOver.setOnHiding(event -> {
            following.unsubscribe();
            if (document.formulas().formulas().size() == count
                    && popOver.getScene().getFocusOwner() instanceof ValueField field) {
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
        popOver.setArrowLocation(PopOver.ArrowLocation.TOP_RIGHT);
        popOver.show(owner);
    }
}
