package levelwright.ui.settings;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import levelwright.ui.look.Parts;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says whether a slider may move when a curve is dragged or a value is typed into a cell. */
final class LockButton extends Button {
    private final Slot slot;
    private final FontIcon icon = new FontIcon(Feather.LOCK);
    private Optional<Boolean> shown = Optional.empty();

    LockButton(Slot slot) {
        this.slot = slot;
        setId("lock-" + slot.parameter().id());
        getStyleClass().addAll("flat", "icon-button", "lock");
        setGraphic(icon);
        setMinWidth(USE_PREF_SIZE);
        Parts.hinted(this);
        setOnAction(event -> slot.locked().ifPresent(locked -> slot.lock(!locked)));
        Parts.show(this, false);
    }

    void refresh() {
        if (!slot.locked().equals(shown)) {
            shown = slot.locked();
            Parts.show(this, shown.isPresent());
            boolean locked = shown.orElse(true);
            icon.setIconCode(locked ? Feather.LOCK : Feather.UNLOCK);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("open"), !locked);
            setAccessibleText(
                    locked
                            ? "Locked: it stays when you drag a curve or type into a cell"
                            : "Unlocked: it moves when you drag a curve or type into a cell");
        }
    }
}
