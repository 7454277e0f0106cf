package levelwright.preset.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;

/**
 * Walks hand-edited JSON token by token. It builds no tree, so memory follows what is kept and not what is skipped,
 * and it knows the line of everything.
 */
public final class JsonCursor {
    public static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .build())
            .build();

    /** Reads, or skips, the value at the cursor. */
    interface Member {
        void read(String key) throws IOException;
    }

    /** The same for a member at the top of the file. */
    interface TopMember {
        void read(String key, JsonCursor json) throws IOException;
    }

    private final JsonParser parser;

    private JsonCursor(JsonParser parser) {
        this.parser = parser;
    }

    /** Reads each member of the text, which must be one JSON object. */
    static void walk(String text, TopMember member) {
        try (JsonParser parser = LENIENT.createParser(text)) {
            try {
                if (parser.nextToken() != JsonToken.START_OBJECT) {
                    throw notAPreset(text);
                }
                JsonCursor json = new JsonCursor(parser);
                json.members(key -> member.read(key, json));
                if (parser.nextToken() != null) {
                    throw new BadInputException(
                            "line " + json.line() + ": there is more text after the preset's closing `}`; remove it");
                }
            } catch (JsonProcessingException e) {
                throw text.indexOf('{') < 0 ? notAPreset(text) : broken(e, parser, text);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean hasComments(String text) {
        try (JsonParser parser = LENIENT.rebuild()
                .disable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
                .build()
                .createParser(text)) {
            parser.nextToken();
            parser.skipChildren();
            return parser.nextToken() != null;
        } catch (IOException e) {
            return true;
        }
    }

    int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    boolean isObject() {
        return parser.currentToken() == JsonToken.START_OBJECT;
    }

    boolean isArray() {
        return parser.currentToken() == JsonToken.START_ARRAY;
    }

    /** Whether the key's value is a list. Anything else is reported, and skipped. */
    boolean opensList(String key, ProblemList problems) throws IOException {
        boolean list = isArray();
        if (!list) {
            problems.add(line(), "`" + key + "` is a list; write it between [ and ]");
            skip();
        }
        return list;
    }

    /** The key's list of ids. What is no id is reported, and left out. */
    List<String> ids(String key, ProblemList problems) throws IOException {
        List<String> ids = new ArrayList<>();
        boolean list = opensList(key, problems);
        while (list && nextElement()) {
            int line = line();
            Optional<String> id = scalar();
            if (id.isPresent() && ids.size() < Limits.CHECKS) {
                ids.add(id.get());
            } else {
                problems.add(
                        line, Numbers.fill("`" + key + "` holds up to {} ids, each as text in quotes", Limits.CHECKS));
            }
        }
        return ids;
    }

    /** Anything but an object is skipped. */
    void members(Member member) throws IOException {
        if (!isObject()) {
            skip();
            return;
        }
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            member.read(key);
        }
    }

    /** Steps to the next element of an array, if there is one. */
    boolean nextElement() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    void skip() throws IOException {
        parser.skipChildren();
    }

    /** A string, number or switch as it is written. Anything else is skipped. */
    Optional<String> scalar() throws IOException {
        JsonToken token = parser.currentToken();
        if (!token.isScalarValue() || token == JsonToken.VALUE_NULL) {
            skip();
            return Optional.empty();
        }
        // An unquoted 21.000 is a JSON number, so its point is always a decimal point.
        return Optional.of(token.isNumeric() ? parser.getText().replaceFirst("\\.000$", "") : parser.getText());
    }

    /** The whole value as strict JSON, with its numbers digit for digit. */
    String copy() throws IOException {
        StringWriter out = new StringWriter();
        try (JsonGenerator json = LENIENT.createGenerator(out)) {
            int depth = 0;
            do {
                JsonToken token = parser.currentToken();
                depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
                if (token.isNumeric()) {
                    json.writeNumber(parser.getText().replaceFirst("^\\+", "").replaceFirst("^(-?)\\.", "$10."));
                } else {
                    json.copyCurrentEvent(parser);
                }
            } while (depth > 0 && parser.nextToken() != null);
        }
        return out.toString();
    }

    private static BadInputException notAPreset(String text) {
        return new BadInputException((text.isBlank() ? "the file is empty" : "this is not a preset")
                + "; a preset is JSON text such as { \"ruleset\": \"simple-xp\" }");
    }

    /** Says where and why the text is not JSON. */
    public static BadInputException broken(JsonProcessingException e, JsonParser parser, String text) {
        JsonLocation where = parser.currentLocation();
        String message = String.valueOf(e.getOriginalMessage());
        String cause;
        if (message.contains("nesting depth")) {
            cause = "brackets are nested deeper than the limit of " + Limits.NESTING;
        } else if (e instanceof StreamConstraintsException) {
            cause = "a number or key here is far too long; shorten it";
        } else if (message.contains("end-of-input") || where.getCharOffset() > text.length()) {
            cause = "the file ends too soon; it may have been cut short, or lack a closing bracket or quote";
        } else if (message.contains("expecting comma")) {
            cause = "a comma or a closing bracket is missing before this place";
        } else {
            int at = (int) Math.max(0, Math.min(text.length(), where.getCharOffset()));
            cause = "the text near "
                    + Names.quote(text.substring(Math.max(0, at - 15), Math.min(text.length(), at + 10))
                            .strip()) + " is not valid JSON; check its quotes, commas and brackets";
        }
        return new BadInputException("line " + where.getLineNr() + ", column " + where.getColumnNr() + ": " + cause, e);
    }
}
