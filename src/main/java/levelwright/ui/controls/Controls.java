package levelwright.ui.controls;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import levelwright.core.Names;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls, made the same way everywhere. */
public final class Controls {
    private Controls() {}

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    /** A label that takes as many lines as it needs. */
    public static Label paragraph(String text, String... classes) {
        return styled(new WrappingLabel(text), classes);
    }

    /** The same control, never squeezed into an ellipsis. */
    public static <R extends Region> R fullWidth(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    /** Shows the control's accessible text as its tooltip. A tooltip is a whole window, so it is made when the mouse first comes. */
    public static <C extends Control> C withTooltip(C control) {
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(new Tooltip());
                control.getTooltip().textProperty().bind(control.accessibleTextProperty());
            }
        });
        return control;
    }

    /** Gives the node a context menu, made each time that it is asked for. */
    public static void contextMenu(Node node, Supplier<List<MenuItem>> items) {
        node.setOnContextMenuRequested(event -> new ContextMenu(items.get().toArray(MenuItem[]::new))
                .show(node.getScene().getWindow(), event.getScreenX(), event.getScreenY()));
    }

    /** A small button that opens what would otherwise be only in a context menu. */
    public static Button moreButton(String name, Supplier<List<MenuItem>> items) {
        Button button = iconButton(Feather.MORE_HORIZONTAL, name, () -> {});
        button.setOnAction(event -> {
            Point2D below = button.localToScreen(0, button.getHeight());
            new ContextMenu(items.get().toArray(MenuItem[]::new))
                    .show(button.getScene().getWindow(), below.getX(), below.getY());
        });
        return button;
    }

    public static Button iconButton(Ikon icon, String name, Runnable action) {
        Button button = styled(new Button("", new FontIcon(icon)), "flat", "icon-button");
        withTooltip(button);
        button.setAccessibleText(name);
        button.setOnAction(event -> action.run());
        return fullWidth(button);
    }

    public static Button button(String text, Runnable action, String... classes) {
        Button button = styled(new Button(text), classes);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return fullWidth(button);
    }

    /** An item whose text may be a user's, so an underscore in it is just that. */
    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A small drop-down whose items are made when it opens. */
    public static MenuButton menu(Supplier<List<MenuItem>> items) {
        return styled(new SearchableMenu(items), "compact");
    }

    public static <T> MenuButton menu(String text, List<T> choices, Function<T, String> words, Consumer<T> choose) {
        MenuButton menu = menu(() -> choices.stream()
                .map(choice -> item(words.apply(choice), () -> choose.accept(choice)))
                .toList());
        menu.setText(text);
        return menu;
    }

    public static HBox row(String styleClass, Node... children) {
        HBox row = styled(new HBox(children), styleClass);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    public static VBox column(String styleClass, Node... children) {
        return styled(new VBox(children), styleClass);
    }

    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    public static Region spacer() {
        return growing(new Region());
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The viewport keeps a picture of itself, which is drawn again whole for every changed digit.
        pane.skinProperty()
                .subscribe((was, skin) -> pane.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
        return pane;
    }

    /** Brings a node of the pane's content to the top, or as near as the content's end allows. */
    public static void scrollTo(ScrollPane pane, Node child) {
        double beyond = pane.getContent().getLayoutBounds().getHeight()
                - pane.getViewportBounds().getHeight();
        pane.setVvalue(
                beyond > 0
                        ? Math.min(
                                1,
                                pane.getContent()
                                                .sceneToLocal(child.localToScene(0, 0))
                                                .getY()
                                        / beyond)
                        : 0);
    }

    /** Scrolls no further than it takes to show a node of the pane's content, with this much room above it. */
    public static void keepInSight(ScrollPane pane, Node node, double above) {
        Bounds place = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double room = pane.getViewportBounds().getHeight();
        double beyond = pane.getContent().getLayoutBounds().getHeight() - room;
        if (beyond > 0) {
            pane.setVvalue(Math.max(
                    0,
                    Math.min(
                            1,
                            Math.min(
                                            place.getMinY() - above,
                                            Math.max(pane.getVvalue() * beyond, place.getMaxY() + 10 - room))
                                    / beyond)));
        }
    }

    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Whether a key is held with Ctrl, or Command on a Mac, as a shortcut and not to type a letter. */
    public static boolean isShortcut(KeyEvent key) {
        return key.isShortcutDown() && !isAltGraph(key);
    }

    /** Windows reports AltGr as Ctrl+Alt. With it, Z types the Polish ż and C types ć. */
    public static boolean isAltGraph(KeyEvent key) {
        return key.isControlDown() && key.isAltDown();
    }

    /** Whether a typed key is a letter, a digit or a sign, and no command. */
    public static boolean startsText(KeyEvent typed) {
        return (isAltGraph(typed) || (!typed.isShortcutDown() && !typed.isAltDown()))
                && typed.getCharacter().matches("[^\\p{Cc}\\s]+");
    }

    /** Whether a typed key may be the start of a number. */
    public static boolean startsNumber(KeyEvent typed) {
        return startsText(typed) && typed.getCharacter().matches("[-\\d.,]");
    }

    /** Gives a label its text. With none, it takes no room. */
    public static void setTextOrHide(Label label, String text) {
        label.setText(text);
        setShown(label, !text.isEmpty());
    }

    /** Styles a label as an error, or else as a faint remark. */
    public static void setErrorStyle(Label label, boolean error) {
        String wanted = error ? "error-text" : "faint";
        if (!label.getStyleClass().contains(wanted)) {
            label.getStyleClass().setAll("label", wanted);
        }
    }

    /** A message as a sentence of its own. */
    public static String sentence(String text) {
        String quoted = Names.withQuotationMarks(text);
        boolean startsWithWord = quoted.matches("(?s)[a-z]+ .*");
        return (startsWithWord ? Names.capitalised(quoted) : quoted)
                + (quoted.isEmpty() || quoted.matches("(?s).*[.?!]") ? "" : ".");
    }
}
