package levelwright.ui.settings.formula;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.parameter.FormulaParameter;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.ui.controls.Controls;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.SettingsItem;

/** A short text in the formula language, such as a table's rows, as a row of the settings panel. */
public final class FormulaRow extends VBox implements SettingsItem {
    private final FormulaParameter parameter;
    private final FormulaField field;

    public FormulaRow(DocumentBinding binding, FormulaParameter parameter, FormulaEditorSupport editorSupport) {
        this.parameter = parameter;
        field = new FormulaField(binding, parameter, editorSupport);
        getStyleClass().add("setting");
        Node heading =
                Controls.row("setting-heading", new Label(parameter.label()), Controls.spacer(), field.helpButton());
        getChildren().addAll(heading, field, field.completions(), field.error(), field.quickFix());
        refresh();
    }

    @Override
    public void refresh() {
        field.refresh();
    }

    @Override
    public void filter(SettingFilter filter) {
        Controls.setShown(this, filter.finds(parameter));
    }
}
