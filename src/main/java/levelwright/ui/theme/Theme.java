package levelwright.ui.theme;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.application.Application;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import levelwright.chart.render.Palette;
import levelwright.parameter.ListParameter;
import org.controlsfx.control.PopOver;

/** Light or dark, for the controls and for what is drawn by hand. */
public final class Theme {
    private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.LIGHT);

    public Theme(boolean dark) {
        useDark(dark);
    }

    public static Color colour(int rgb) {
        return Color.rgb((rgb >> 16) & 0xFF, (rgb >> 8) & 0xFF, rgb & 0xFF);
    }

    public static String stylesheet() {
        return requireNonNull(Theme.class.getResource("workbench.css")).toExternalForm();
    }

    public static List<Image> icons() {
        return IntStream.of(16, 32, 48, 128)
                .mapToObj(
                        size -> new Image(requireNonNull(Theme.class.getResource("/icons/levelwright-" + size + ".png"))
                                .toExternalForm()))
                .toList();
    }

    /** A style that gives the stylesheet the curves' colours, as {@code -curve-0} and so on. */
    public static String curveColours(Palette palette) {
        return IntStream.range(0, ListParameter.COLOUR.options().size())
                .mapToObj(index -> String.format(Locale.ROOT, "-curve-%d: #%06x;", index, palette.curve(index)))
                .collect(joining());
    }

    public ReadOnlyObjectProperty<Palette> paletteProperty() {
        return palette;
    }

    public Palette palette() {
        return palette.get();
    }

    public void useDark(boolean dark) {
        Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        palette.set(dark ? Palette.DARK : Palette.LIGHT);
    }

    /** A pop-over in the window's own look. */
    public static PopOver popOver(VBox content) {
        content.getStylesheets().add(stylesheet());
        PopOver popOver = new PopOver(content);
        popOver.getRoot().getStylesheets().add(stylesheet());
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        // Without a compositor, whatever surrounds an arrow or a round corner is painted white.
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        popOver.setArrowLocation(PopOver.ArrowLocation.LEFT_CENTER);
        return popOver;
    }
}
