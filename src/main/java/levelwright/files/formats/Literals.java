package levelwright.files.formats;

import levelwright.core.BadInputException;
import levelwright.table.Content;

/** Writes values for the formats that put text in quotes, as program code does. */
public final class Literals {
    private Literals() {}

    /** {@code nothing} is the format's word for no value, or empty if it has none. */
    public static DataFormat.Writer writer(String nothing) {
        return (value, style) -> {
            if (style.kind() == ValueStyle.Kind.TEXT || style.written().matches("(?s)[\"'\\[].*")) {
                return quoted(style.text(value), style.written().startsWith("'"));
            }
            if (value instanceof Content.Empty) {
                return nothing.isEmpty() ? refuseEmpty() : nothing;
            }
            style.checkKind(value);
            return style.text(value);
        };
    }

    /** For formats in which text needs no quotes. A number still stays one. */
    public static String bare(Content value, ValueStyle style) {
        if (style.kind() == ValueStyle.Kind.NUMBER) {
            if (value instanceof Content.Empty) {
                return refuseEmpty();
            }
            style.checkKind(value);
        }
        return style.text(value);
    }

    /** A number that takes decimals, although the file writes 2 without a point. */
    public static DataNode.Leaf asFloat(DataNode.Leaf leaf) {
        if (!leaf.is(DataNode.Type.NUMBER) || leaf.text().contains(".")) {
            return leaf;
        }
        return new DataNode.Leaf(
                leaf.text(), leaf.type(), leaf.span().encoded("0.0", number -> number.replaceFirst("\\.0$", "")));
    }

    private static String refuseEmpty() {
        throw new BadInputException("this file cannot hold an empty value here; give the cell a value");
    }

    /** Uses only the escapes that all these formats know. */
    private static String quoted(String text, boolean single) {
        if (text.chars().anyMatch(each -> Character.isISOControl(each) && "\n\r\t".indexOf(each) < 0)) {
            throw new BadInputException("the text holds a control character; type it again");
        }
        if (single && text.matches("[^'\\\\\\n\\r]*")) {
            return "'" + text + "'";
        }
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t")
                + '"';
    }
}
