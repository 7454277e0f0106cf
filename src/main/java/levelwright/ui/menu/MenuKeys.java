package levelwright.ui.menu;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import levelwright.core.Names;

/** Makes the menus answer to keys as a desktop's do, where JavaFX's own fall short. */
public final class MenuKeys {
    private final List<Menu> menus;
    private boolean openAtAlt;
    private boolean letterTaken;

    public MenuKeys(List<Menu> menus) {
        this.menus = menus;
    }

    public void filter(KeyEvent event) {
        if (event.getCode() == KeyCode.ALT) {
            alt(event);
        } else if (event.getEventType() == KeyEvent.KEY_PRESSED) {
            letterTaken = event.getCode().isLetterKey() && !event.isShortcutDown() && !event.isAltDown() && isOpen();
            if (letterTaken) {
                event.consume();
                choose(menus, "_" + Names.fold(event.getCode().getName()));
            }
        } else if (event.getEventType() == KeyEvent.KEY_TYPED && (letterTaken || isOpen())) {
            // It would land in the field that has the focus behind the menu.
            event.consume();
        }
    }

    /** JavaFX would close the menu that Alt+F has just opened, if Alt comes up before F does. */
    private void alt(KeyEvent event) {
        if (event.getEventType() == KeyEvent.KEY_PRESSED) {
            openAtAlt = isOpen();
        } else if (isOpen() && !openAtAlt) {
            event.consume();
        }
    }

    /** In the innermost open menu, the item that has this letter. JavaFX wants Alt held for that. */
    private void choose(List<? extends MenuItem> items, String mnemonic) {
        open(items)
                .ifPresentOrElse(
                        menu -> choose(menu.getItems(), mnemonic),
                        () -> items.stream()
                                .filter(item -> item.isVisible()
                                        && !item.isDisable()
                                        && item.isMnemonicParsing()
                                        && Names.fold(Objects.requireNonNullElse(item.getText(), ""))
                                                .replace("__", "")
                                                .contains(mnemonic))
                                .findFirst()
                                .ifPresent(this::take));
    }

    private void take(MenuItem item) {
        if (item instanceof Menu) {
            // Showing it would not draw it, so this does what the arrow keys do.
            Optional.ofNullable(item.getStyleableNode()).ifPresent(line -> {
                line.requestFocus();
                line.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.RIGHT, false, false, false, false));
            });
            return;
        }
        menus.forEach(Menu::hide);
        if (item instanceof CheckMenuItem check) {
            check.setSelected(!check.isSelected());
        }
        // After this key's own events, since the item may open a dialog.
        Platform.runLater(item::fire);
    }

    private boolean isOpen() {
        return open(menus).isPresent();
    }

    private static Optional<Menu> open(List<? extends MenuItem> items) {
        return items.stream()
                .filter(Menu.class::isInstance)
                .map(Menu.class::cast)
                .filter(Menu::isShowing)
                .findFirst();
    }
}
