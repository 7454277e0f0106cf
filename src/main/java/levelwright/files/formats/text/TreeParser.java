package levelwright.files.formats.text;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.Span;
import levelwright.preset.io.JsonCursor;

/** Reads JSON or YAML with Jackson, and keeps each value's place in the text. No object is ever built from a YAML tag. */
final class TreeParser {

    private static final int MAX_SHARED = 5000;

    private record Anchored(DataNode node, long size, int height) {}

    private final JsonParser parser;
    private final String text;
    private final Optional<YamlEvents> yaml;
    private final Map<String, Anchored> anchors = new HashMap<>();
    /** Keys and short values repeat in every entry, and are held once. */
    private final Map<String, String> shared = new HashMap<>();

    private long values;
    private int openAnchors;
    /** The greatest depth reached within the value being read, with aliases expanded. */
    private int deepest;

    private TreeParser(JsonParser parser, String text, Optional<YamlEvents> yaml) {
        this.parser = parser;
        this.text = text;
        this.yaml = yaml;
    }

    static DataNode json(String text) {
        try (JsonParser parser = JsonCursor.LENIENT.createParser(text.toCharArray())) {
            try {
                return new TreeParser(parser, text, Optional.empty()).documents();
            } catch (JsonProcessingException e) {
                throw JsonCursor.broken(e, parser, text);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static DataNode yaml(String text) {
        try (YamlEvents events = YamlEvents.over(text)) {
            return new TreeParser(events, text, Optional.of(events)).documents();
        } catch (IOException e) {
            throw YamlEvents.broken(e);
        }
    }

    /** Several values in a row, as in a file with an object on each line, are a list. */
    private DataNode documents() throws IOException {
        List<DataNode> documents = new ArrayList<>();
        while (parser.nextToken() != null) {
            documents.add(node(0));
        }
        return documents.size() == 1 ? documents.get(0) : new DataNode.Items(documents, 1);
    }

    private DataNode node(int depth) throws IOException {
        reach(depth);
        if (yaml.filter(YamlEvents::isCurrentAlias).isPresent()) {
            Anchored target = anchors.get(parser.getText());
            if (target == null) {
                throw refusal("the alias " + Names.quote("*" + parser.getText()) + " has no finished anchor before it");
            }
            count(target.size());
            reach(depth + target.height());
            return target.node();
        }
        Optional<String> anchor = yaml.flatMap(YamlEvents::anchor);
        long before = values;
        int deepestBefore = deepest;
        deepest = depth;
        openAnchors += anchor.isPresent() ? 1 : 0;
        count(1);
        DataNode node = switch (parser.currentToken()) {
            case START_OBJECT -> fields(depth);
            case START_ARRAY -> items(depth);
            default -> leaf();
        };
        anchor.ifPresent(name -> {
            openAnchors--;
            anchors.put(name, new Anchored(node, values - before, deepest - depth));
        });
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private void reach(int depth) {
        deepest = Math.max(deepest, depth);
        if (depth >= Limits.NESTING) {
            throw refusal("the values are nested deeper than the limit of " + Limits.NESTING);
        }
    }

    private void count(long more) {
        values += more;
        if (values > Limits.DATA_VALUES) {
            throw refusal(Numbers.fill(
                    (anchors.isEmpty() ? "the file holds" : "the aliases expand to")
                            + " more than the limit of {} values",
                    Limits.DATA_VALUES));
        }
    }

    private DataNode items(int depth) throws IOException {
        int line = line();
        List<DataNode> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(node(depth + 1));
        }
        return new DataNode.Items(items, line);
    }

    private DataNode fields(int depth) throws IOException {
        int line = line();
        Map<String, DataNode> fields = new LinkedHashMap<>();
        List<DataNode> merged = new ArrayList<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = shared(parser.currentName());
            if (fields.containsKey(key)) {
                throw refusal("the key " + Names.quote(key) + " is given twice in one entry; keep one of them");
            }
            parser.nextToken();
            DataNode value = node(depth + 1);
            if (yaml.isPresent() && key.equals("<<") && !(value instanceof DataNode.Leaf)) {
                merged.addAll(value instanceof DataNode.Items several ? several.items() : List.of(value));
            } else {
                fields.put(key, value);
            }
        }
        // YAML's merge key gives an entry the fields of others, where it has none of its own.
        merged.stream()
                .filter(DataNode.Fields.class::isInstance)
                .forEach(other -> ((DataNode.Fields) other).fields().forEach(fields::putIfAbsent));
        return new DataNode.Fields(fields, line);
    }

    private DataNode leaf() throws IOException {
        JsonToken token = parser.currentToken();
        DataNode.Type type = token.isNumeric()
                ? DataNode.Type.NUMBER
                : token.isBoolean()
                        ? DataNode.Type.SWITCH
                        : token == JsonToken.VALUE_NULL ? DataNode.Type.NULL : DataNode.Type.STRING;
        if (yaml.isPresent()) {
            String value = yaml.get().scalar();
            // 010 and 0x10 mean different numbers to different YAML readers, so they stay text.
            boolean doubtful = type == DataNode.Type.NUMBER
                    && !value.matches("[-+]?(0|[1-9]\\d*|(?=\\.))(\\.\\d*)?([eE][-+]?\\d+)?");
            return new DataNode.Leaf(
                    type == DataNode.Type.NULL ? "" : value,
                    doubtful ? DataNode.Type.STRING : type,
                    yaml.get().span(openAnchors > 0));
        }
        int start = (int) parser.currentTokenLocation().getCharOffset();
        String value = shared(parser.getText());
        int end = type == DataNode.Type.STRING
                ? (int) parser.currentLocation().getCharOffset()
                : Math.min(text.length(), start + value.length());
        return new DataNode.Leaf(type == DataNode.Type.NULL ? "" : value, type, new Span(start, end));
    }

    private String shared(String words) {
        return shared.size() < MAX_SHARED
                ? shared.computeIfAbsent(words, first -> first)
                : shared.getOrDefault(words, words);
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private BadInputException refusal(String cause) {
        return new BadInputException("line " + line() + ": " + cause);
    }
}
