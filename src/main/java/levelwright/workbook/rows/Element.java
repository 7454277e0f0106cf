package levelwright.workbook.rows;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * An XML element as it is written, so that whatever is not changed in it stays byte for byte. The XML is not decoded:
 * each byte is one character, and what is added is ASCII.
 *
 * @param tag its name with any prefix, such as {@code xdr:row}
 * @param attributes all that stands between the name and the end of the start tag
 * @param content null if it has no end tag
 */
record Element(String tag, String attributes, @Nullable String content) {
    private static final Pattern ENCODED =
            Pattern.compile("(?s)<!\\[CDATA\\[(.*?)]]>|&(#x\\p{XDigit}{1,6}|#\\d{1,7}|lt|gt|amp|quot|apos);");
    private static final Map<String, String> ENTITIES =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");

    /** The XML with a new text for each element of these names. They are not looked for inside each other. */
    static String replace(String xml, Set<String> names, Function<Element, String> replacement) {
        StringBuilder out = new StringBuilder(xml.length() + 16);
        int copied = 0;
        for (int open = xml.indexOf('<'); open >= 0; open = xml.indexOf('<', Math.max(open + 1, copied))) {
            if (xml.startsWith("<!--", open)) {
                open = found(xml.indexOf("-->", open));
                continue;
            }
            int nameEnd = open + 1;
            while (nameEnd < xml.length() && xml.charAt(nameEnd) > ' ' && "/>".indexOf(xml.charAt(nameEnd)) < 0) {
                nameEnd++;
            }
            String tag = xml.substring(open + 1, nameEnd);
            if (!names.contains(withoutPrefix(tag))) {
                continue;
            }
            int tagEnd = endOfTag(xml, nameEnd);
            boolean empty = xml.charAt(tagEnd - 1) == '/';
            int close = empty ? tagEnd : endTag(xml, tag, tagEnd);
            Element element = new Element(
                    tag,
                    xml.substring(nameEnd, tagEnd - (empty ? 1 : 0)),
                    empty ? null : xml.substring(tagEnd + 1, close));
            out.append(xml, copied, open).append(replacement.apply(element));
            copied = found(xml.indexOf('>', close)) + 1;
        }
        return out.append(xml, copied, xml.length()).toString();
    }

    static String replace(String xml, String name, Function<Element, String> replacement) {
        return replace(xml, Set.of(name), replacement);
    }

    /** The XML with the text of each such element put through a change. */
    static String replaceText(String xml, Set<String> names, UnaryOperator<String> change) {
        return replace(xml, names, element -> element.withText(change).xml());
    }

    static List<Element> all(String xml, String name) {
        List<Element> elements = new ArrayList<>();
        replace(xml, name, element -> {
            elements.add(element);
            return "";
        });
        return elements;
    }

    private static int endOfTag(String xml, int from) {
        for (int at = from; at < xml.length(); at++) {
            char next = xml.charAt(at);
            if (next == '>') {
                return at;
            }
            if (next == '"' || next == '\'') {
                at = found(xml.indexOf(next, at + 1));
            }
        }
        return found(-1);
    }

    private static int endTag(String xml, String tag, int from) {
        for (int at = found(xml.indexOf("</", from)); ; at = found(xml.indexOf("</", at + 2))) {
            int after = at + 2 + tag.length();
            if (xml.startsWith(tag, at + 2)
                    && (xml.startsWith(">", after) || xml.startsWith(" ", after) || xml.startsWith("\n", after))) {
                return at;
            }
        }
    }

    private static int found(int index) {
        if (index < 0) {
            throw new BadInputException(
                    "a part of the workbook is damaged; save it again from your spreadsheet, and reload it");
        }
        return index;
    }

    private static String withoutPrefix(String tag) {
        return tag.substring(tag.indexOf(':') + 1);
    }

    String name() {
        return withoutPrefix(tag);
    }

    String inner() {
        return content == null ? "" : content;
    }

    Element withInner(String xml) {
        return xml.equals(inner()) ? this : new Element(tag, attributes, xml);
    }

    String text() {
        return decoded(inner());
    }

    Element withText(UnaryOperator<String> change) {
        String text = text();
        String changed = change.apply(text);
        return changed.equals(text) ? this : new Element(tag, attributes, encoded(changed));
    }

    /** Empty if it has none. */
    String attribute(String name) {
        int start = startOf(name);
        return start < 0 ? "" : decoded(attributes.substring(openingQuote(start) + 1, closingQuote(start)));
    }

    Element with(String name, String value) {
        int start = startOf(name);
        if (start < 0) {
            return new Element(tag, " " + name + "=\"" + encoded(value) + "\"" + attributes, content);
        }
        return value.equals(attribute(name))
                ? this
                : new Element(
                        tag,
                        attributes.substring(0, openingQuote(start))
                                + '"'
                                + encoded(value)
                                + '"'
                                + attributes.substring(closingQuote(start) + 1),
                        content);
    }

    Element with(String name, int value) {
        return with(name, Integer.toString(value));
    }

    /** With each of these attributes that it has put through a change. */
    Element changed(List<String> names, UnaryOperator<String> change) {
        Element changed = this;
        for (String name : names) {
            changed = startOf(name) < 0 ? changed : changed.with(name, change.apply(attribute(name)));
        }
        return changed;
    }

    Element without(String name) {
        int start = startOf(name);
        return start < 0
                ? this
                : new Element(
                        tag, attributes.substring(0, start) + attributes.substring(closingQuote(start) + 1), content);
    }

    /** The index of the space before an attribute, or −1. */
    private int startOf(String name) {
        for (int start = 0; attributes.indexOf('=', start) >= 0; start = closingQuote(start) + 1) {
            if (attributes
                    .substring(start, attributes.indexOf('=', start))
                    .strip()
                    .equals(name)) {
                return start;
            }
        }
        return -1;
    }

    private int openingQuote(int start) {
        int at = attributes.indexOf('=', start) + 1;
        while (attributes.charAt(at) <= ' ') {
            at++;
        }
        return at;
    }

    private int closingQuote(int start) {
        int open = openingQuote(start);
        return found(attributes.indexOf(attributes.charAt(open), open + 1));
    }

    String xml() {
        return content == null
                ? "<" + tag + attributes + "/>"
                : "<" + tag + attributes + ">" + content + "</" + tag + ">";
    }

    private static String decoded(String xml) {
        String text = new String(xml.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
        if (text.indexOf('&') < 0 && text.indexOf('<') < 0) {
            return text;
        }
        return ENCODED.matcher(text)
                .replaceAll(match ->
                        Matcher.quoteReplacement(match.group(2) == null ? match.group(1) : character(match.group(2))));
    }

    /** For {@code lt}, {@code #60} or {@code #x3C}. */
    private static String character(String code) {
        if (!code.startsWith("#")) {
            return requireNonNull(ENTITIES.get(code));
        }
        return Character.toString(
                code.startsWith("#x") ? Integer.parseInt(code.substring(2), 16) : Integer.parseInt(code.substring(1)));
    }

    private static String encoded(String text) {
        StringBuilder ascii = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int code = text.codePointAt(at);
            if (code > '~' || code == '\r' || "<>&\"".indexOf(code) >= 0) {
                ascii.append("&#").append(code).append(';');
            } else {
                ascii.append((char) code);
            }
        }
        return ascii.toString();
    }
}
