package levelwright.ui.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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

    double lineHeight() {
        return Math.ceil(font.getSize() * 1.25);
    }

    /** The text broken at its spaces and line breaks. The last of at most {@code maxLines} takes all that is left, as far as it fits. */
    List<String> wrapped(String text, double room, int maxLines) {
        List<String> lines = new ArrayList<>();
        String rest = text.stripTrailing();
        while (lines.size() < maxLines - 1) {
            int end = lineEnd(rest, room);
            if (end == rest.length()) {
                break;
            }
            lines.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(Character.isWhitespace(rest.charAt(end)) ? end + 1 : end);
        }
        lines.add(fitted(rest, room));
        return lines;
    }

    /** A word that is wider than the room is broken within itself. */
    private int lineEnd(String text, double room) {
        double used = 0;
        int space = 0;
        int at = 0;
        for (; at < text.length() && text.charAt(at) != '\n'; at += Character.charCount(text.codePointAt(at))) {
            space = text.charAt(at) == ' ' ? at : space;
            used += width(text.codePointAt(at));
            if (used > room && at > 0) {
                return space > 0 ? space : at;
            }
        }
        return at;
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
