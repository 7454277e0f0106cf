package levelwright.games.nwn.module;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.io.TextFile;
import levelwright.games.nwn.module.GffStruct.ListValue;
import levelwright.games.nwn.module.GffStruct.NumberValue;
import levelwright.games.nwn.module.GffStruct.Value;

/** Reads GFF in the JSON form of source folders, as a token stream, so that skipped fields take no memory. */
final class JsonGff {
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .build())
            .build();

    private final JsonParser parser;
    private final Set<String> wanted;
    private int kept;

    private JsonGff(JsonParser parser, Set<String> wanted) {
        this.wanted = wanted;
        this.parser = parser;
    }

    /** Only the fields with the wanted labels are kept. */
    static GffStruct read(byte[] bytes, Optional<Charset> encoding, Set<String> wanted) {
        // Nearly every file is ASCII, and then needs no decoding.
        try (JsonParser parser = TextFile.isAscii(bytes)
                ? JSON.createParser(bytes)
                : JSON.createParser(TextFile.decode(bytes, encoding))) {
            return new JsonGff(parser, wanted).root();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private GffStruct root() {
        try {
            parser.nextToken();
            GffStruct root = struct();
            if (parser.nextToken() != null) {
                throw damaged("it goes on after its closing bracket");
            }
            return root;
        } catch (StreamConstraintsException e) {
            throw damaged("it nests deeper than the limit of 64, or holds an endless value");
        } catch (IOException e) {
            throw damaged("it is not valid JSON, or is cut short");
        }
    }

    private GffStruct struct() throws IOException {
        requireObject("a struct");
        if (++kept > Limits.LIST_ENTRIES) {
            throw new BadInputException("it lists more than the limit of 100,000 creatures and encounters");
        }
        GffStruct struct = new GffStruct();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String label = parser.currentName();
            parser.nextToken();
            if (wanted.contains(label)) {
                field(label, struct);
            } else {
                parser.skipChildren();
            }
        }
        return struct;
    }

    private void field(String label, GffStruct into) throws IOException {
        requireObject("the field " + label);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            boolean isValue = parser.currentName().equals("value");
            parser.nextToken();
            if (isValue) {
                into.put(label, value(label));
            } else {
                parser.skipChildren();
            }
        }
    }

    private Value value(String label) throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new NumberValue(parser.getDoubleValue());
            case VALUE_STRING -> GffStruct.plainText(parser.getText());
            case START_OBJECT -> GffStruct.plainText(localised());
            case START_ARRAY -> new ListValue(list());
            default -> throw damaged("its " + label + " is of the wrong type");
        };
    }

    private List<GffStruct> list() throws IOException {
        List<GffStruct> list = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            list.add(struct());
        }
        return list;
    }

    /** The English text, whose id is 0, or else the first that there is. */
    private String localised() throws IOException {
        String chosen = "";
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String language = parser.currentName();
            if (parser.nextToken() == JsonToken.VALUE_STRING
                    && !language.equals("id")
                    && !parser.getText().isEmpty()
                    && (chosen.isEmpty() || language.equals("0"))) {
                chosen = parser.getText();
            }
            parser.skipChildren();
        }
        return chosen;
    }

    private void requireObject(String what) {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw damaged(what + " does not begin with {");
        }
    }

    private BadInputException damaged(String cause) {
        return GffStruct.damaged(cause + " (line " + parser.currentLocation().getLineNr() + ")");
    }
}
