package levelwright.files.formats.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.Names;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.Span;
import levelwright.files.formats.TextScanner;

/** Reads XML with the place of each value, which Java's own readers do not give. A DTD is passed over, so no entity is ever fetched or expanded. */
final class XmlScanner extends TextScanner {
    /**
     * @param text what it holds besides elements
     * @param end where a new child goes, or −1 if it has no closing tag
     * @param indent the line break and the spaces in front of its last child
     */
    record Element(
            String name,
            Map<String, DataNode.Leaf> attributes,
            List<Element> children,
            DataNode.Leaf text,
            int end,
            String indent,
            int line) {
        String attribute(String key) {
            DataNode.Leaf value = attributes.get(key);
            return value == null ? "" : value.text();
        }
    }

    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,7})|#x(\\p{XDigit}{1,6})|([\\w.:-]++));");
    private static final Map<String, String> NAMED =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");

    private final Set<String> unknownEntities = new LinkedHashSet<>();
    private final Map<String, String> names = new HashMap<>();

    XmlScanner(String text) {
        super(text, "XML");
    }

    @Override
    protected boolean skipComment() {
        String closing = take("<!--") ? "-->" : take("<?") ? "?>" : "";
        skipPast(closing);
        return !closing.isEmpty();
    }

    Element document() {
        next();
        if (take("<!DOCTYPE")) {
            for (int open = 1; open > 0; ) {
                char sign = next();
                if (atEnd()) {
                    throw expected("`>`");
                }
                at++;
                open += sign == '<' ? 1 : sign == '>' ? -1 : 0;
                skipPast(sign == '"' || sign == '\'' ? String.valueOf(sign) : "");
            }
        }
        next();
        Element root = element();
        next();
        if (!atEnd()) {
            throw broken("only one element may enclose all the others");
        }
        return root;
    }

    List<String> notes() {
        return unknownEntities.isEmpty()
                ? List.of()
                : List.of("Kept as text, since entities are never looked up: "
                        + Names.briefQuoted(List.copyOf(unknownEntities)));
    }

    private String name() {
        String name = takeWhile(each -> each > ' ' && "<>/=\"'&!?".indexOf(each) < 0);
        if (name.isEmpty()) {
            throw expected("a name");
        }
        takeWhile(each -> each <= ' ');
        return names.computeIfAbsent(name, first -> first);
    }

    private Element element() {
        int line = line();
        expect("<");
        String name = name();
        Map<String, DataNode.Leaf> attributes = new LinkedHashMap<>();
        while (peek() != '>' && peek() != '/') {
            String key = name();
            expect("=");
            if (attributes.put(key, nested(this::attribute)) != null) {
                throw broken("the attribute " + Names.quote(key) + " is given twice");
            }
        }
        if (take("/>")) {
            Span opened = new Span(
                    at - 2,
                    at,
                    "",
                    new Span.Spelling("", List.of(new Span.Wrapper(">", "</" + name + ">")), UnaryOperator.identity()));
            return new Element(
                    name, attributes, List.of(), new DataNode.Leaf("", DataNode.Type.STRING, opened), -1, "", line);
        }
        expect(">");
        return content(name, attributes, line);
    }

    private DataNode.Leaf attribute() {
        char quote = next();
        if (!take("\"") && !take("'")) {
            throw expected("a value in quotes");
        }
        int start = at;
        String value = takeWhile(each -> each != quote && each != '<');
        Span span = new Span(start, at);
        expect(String.valueOf(quote));
        takeWhile(each -> each <= ' ');
        return untyped(decoded(value.replace("\r\n", " ").replace('\n', ' ').replace('\t', ' ')), span);
    }

    private Element content(String name, Map<String, DataNode.Leaf> attributes, int line) {
        List<Element> children = new ArrayList<>();
        StringBuilder words = new StringBuilder();
        int end = at;
        String indent = "";
        Span span = new Span(at, at);
        int pieces = 0;
        String gap = "";
        while (!take("</")) {
            int start = at;
            if (atEnd()) {
                throw expected(Names.quote("</" + name + ">"));
            } else if (take("<![CDATA[")) {
                skipPast("]]>");
                words.append(text, start + "<![CDATA[".length(), at - "]]>".length());
                span = new Span(start, at);
                pieces++;
            } else if (peek() != '<') {
                gap = takeWhile(each -> each != '<');
                words.append(decoded(gap));
                if (!gap.isBlank()) {
                    span = new Span(
                            at - gap.stripLeading().length(),
                            start + gap.stripTrailing().length());
                    pieces++;
                }
            } else if (!skipComment()) {
                indent =
                        gap.contains("\n") && gap.isBlank() ? newline() + gap.substring(gap.lastIndexOf('\n') + 1) : "";
                gap = "";
                children.add(nested(this::element));
                end = at;
            }
        }
        String closing = name();
        if (!closing.equals(name)) {
            throw broken(Names.quote("</" + closing + ">") + " closes " + Names.quote("<" + name + ">") + " of line "
                    + line);
        }
        expect(">");
        String value = words.toString().strip().replace("\r\n", "\n");
        DataNode.Leaf own =
                untyped(value, pieces > 1 ? Span.refused("this text is in several pieces; change it by hand") : span);
        return new Element(name, attributes, children, own, end, indent, line);
    }

    private String decoded(String raw) {
        if (raw.indexOf('&') < 0) {
            return raw;
        }
        return ENTITY.matcher(raw).replaceAll(entity -> {
            String letter = entity.group(3) == null ? null : NAMED.get(entity.group(3));
            if (entity.group(3) == null) {
                int code = entity.group(1) != null
                        ? Integer.parseInt(entity.group(1))
                        : Integer.parseInt(entity.group(2), 16);
                letter = Character.isValidCodePoint(code) ? Character.toString(code) : null;
            }
            if (letter == null) {
                unknownEntities.add(entity.group());
            }
            return Matcher.quoteReplacement(letter == null ? entity.group() : letter);
        });
    }
}
