package levelwright.ui.menu;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import levelwright.ui.actions.ExportActions;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;

/** Patch notes to edit, and then copy or save. */
final class PatchNotesForm {
    private final Dialogs dialogs;
    private final ExportActions exports;
    private final Document document;
    private final TextArea text;

    /** The text as it was generated or last copied. Closing the form with this loses nothing. */
    private String safeText;

    PatchNotesForm(Dialogs dialogs, ExportActions exports, Document document) {
        this.dialogs = dialogs;
        this.exports = exports;
        this.document = document;
        text = new TextArea(ExportActions.patchNotes(document));
        text.setWrapText(true);
        text.setPrefSize(620, 360);
        safeText = text.getText();
    }

    /** The form comes back until the notes are saved, or the designer gives them up. */
    void show() {
        boolean done = false;
        while (!done) {
            done = dialogs.form("Patch notes", content(), "Save…")
                    ? exports.notes(document, text.getText())
                    : mayDrop();
        }
    }

    private boolean mayDrop() {
        String drop = "Drop my edits";
        return text.getText().equals(safeText)
                || dialogs.ask(
                                "You have edited the patch notes",
                                "They have not been saved or copied.",
                                List.of("Go back to them", drop))
                        .filter(drop::equals)
                        .isPresent();
    }

    private Node content() {
        return Dialogs.withHelp(
                Controls.column(
                        "form",
                        Controls.growing(text),
                        Controls.row(
                                "form-line",
                                Controls.label(
                                        "For your players. Edit the text here; # starts a heading, as on most forums.",
                                        "faint"),
                                Controls.spacer(),
                                Controls.button("Copy", this::copy))),
                "sharing");
    }

    private void copy() {
        safeText = text.getText();
        Clipboards.copy(safeText);
    }
}
