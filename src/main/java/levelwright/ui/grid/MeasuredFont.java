package levelwright.ui.grid;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** A font, and the widths of its characters, each measured once. */
final class MeasuredFont {
    private final Font font;
    private final Map<Integer, Double> widths = new HashMap<>();
    /** The same for digits and plain letters, which a frame asks for thousands of times. 0 until measured. */
    private final double[] common = new double[128];

    MeasuredFont(Font font) {
        this.font = font;
    }

    Font font() {
        return font;
    }

    double width(String text) {
        double width = 0;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            width += width(text.codePointAt(at));
        }
        return width;
    }

    /** The text on one line, cut with an ellipsis where it would not fit. */
    String fitted(String text, double room) {
        String line = text.replace('\n', ' ').replace('\r', ' ');
        if (width(line) <= room) {
            return line;
        }
        double used = width('…');
        int end = 0;
        while (end < line.length() && used + width(line.codePointAt(end)) <= room) {
            used += width(line.codePointAt(end));
            end += Character.charCount(line.codePointAt(end));
        }
        return line.substring(0, end) + "…";
    }

    private double width(int character) {
        if (character >= common.length) {
            return widths.computeIfAbsent(character, this::measure);
        }
        if (common[character] == 0) {
            common[character] = measure(character);
        }
        return common[character];
    }

    private double measure(int character) {
        Text text = new Text(Character.toString(character));
        text.setFont(font);
        return text.getLayoutBounds().getWidth();
    }
}
