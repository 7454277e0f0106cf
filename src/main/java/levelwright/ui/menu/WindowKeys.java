package levelwright.ui.menu;

import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Workspace;
import levelwright.ui.settings.field.ValueField;

/** Keys that a focused control would otherwise keep for itself, and second keys for a menu's item. */
public record WindowKeys(Workspace workspace, MenuActions actions, EditMenu edit) {
    public void filter(KeyEvent event) {
        if (Controls.isAltGraph(event) || (!event.isShortcutDown() && !event.isControlDown())) {
            return;
        }
        boolean inText = event.getTarget() instanceof TextInputControl && !(event.getTarget() instanceof ValueField);
        switch (event.getCode()) {
            case Z, Y -> {
                if (inText) {
                    return;
                }
                actions.pendingField()
                        .ifPresentOrElse(
                                ValueField::restore,
                                (event.isShiftDown() || event.getCode() == KeyCode.Y ? edit.redo : edit.undo)::fire);
            }
            case TAB -> {
                // In a field of several lines, this is the key that leaves it.
                if (event.getTarget() instanceof TextArea) {
                    return;
                }
                actions.run(document -> workspace.cycle(event.isShiftDown() ? -1 : 1));
            }
            case PAGE_UP, PAGE_DOWN ->
                actions.run(document -> document.viewModel().cycle(event.getCode() == KeyCode.PAGE_UP ? -1 : 1));
            case PLUS, ADD -> actions.runOnPane(pane -> pane.grid().zoom(1));
            case SUBTRACT -> actions.runOnPane(pane -> pane.grid().zoom(-1));
            default -> {
                return;
            }
        }
        event.consume();
    }
}
