package levelwright.ui.menu;

import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;

/** Edits a preset's name and description. */
final class PresetNameForm {
    private PresetNameForm() {}

    static void edit(Dialogs dialogs, Document document) {
        TextField name = new LineField(document.preset().name());
        name.setPromptText("A preset needs a name");
        TextArea description = new TextArea(document.preset().description());
        description.setPromptText("Whom it suits, and why these settings");
        description.setWrapText(true);
        description.setPrefSize(460, 130);
        VBox form = Controls.column("form", new Label("Name"), name, new Label("Description"), description);
        if (dialogs.form(
                "Name and description",
                form,
                "Apply",
                Bindings.createBooleanBinding(() -> !name.getText().isBlank(), name.textProperty()))) {
            document.edit("name and description", document.preset().withName(name.getText(), description.getText()));
        }
    }
}
