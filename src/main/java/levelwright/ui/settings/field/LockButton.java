package levelwright.ui.settings.field;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import levelwright.ui.controls.Controls;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says whether a slider may move when a curve is dragged or a value is typed into a cell. */
final class LockButton extends Button {
    private final ValueBinding binding;
    private final FontIcon icon = new FontIcon(Feather.LOCK);
    private Optional<Boolean> shown = Optional.empty();

    LockButton(ValueBinding binding) {
        this.binding = binding;
        setId("lock-" + binding.parameter().id());
        getStyleClass().addAll("flat", "icon-button", "quiet", "lock");
        setGraphic(icon);
        setMinWidth(USE_PREF_SIZE);
        Controls.withTooltip(this);
        setOnAction(event -> binding.locked().ifPresent(locked -> binding.lock(!locked)));
        Controls.setShown(this, false);
    }

    void refresh() {
        if (!binding.locked().equals(shown)) {
            shown = binding.locked();
            Controls.setShown(this, shown.isPresent());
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
