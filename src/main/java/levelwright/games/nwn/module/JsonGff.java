package levelwright.games.nwn.module;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import levelwright.files.TextFile;
import levelwright.games.nwn.module.Struct.Figure;
import levelwright.games.nwn.module.Struct.Structs;
import levelwright.games.nwn.module.Struct.Value;
import levelwright.model.BadInputException;
import levelwright.model.Limits;

/** Reads GFF in the JSON form of source folders, as a token stream, so that skipped fields take no memory. */
final class JsonGff {
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .build())
            .build();

    private final JsonParser parser;
    private int kept;

    private JsonGff(JsonParser parser) {
        this.parser = parser;
    }

    static Struct read(byte[] bytes) {
        try (JsonParser parser =
                isAscii(bytes) ? JSON.createParser(bytes) : JSON.createParser(TextFile.decode(bytes))) {
            return new JsonGff(parser).root();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Nearly every file is, and then needs no decoding. */
    private static boolean isAscii(byte[] bytes) {
        for (byte b : bytes) {
            if (b <= 0) {
                return false;
            }
        }
        return true;
    }

    private Struct root() {
        try {
            parser.nextToken();
            Struct root = struct();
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

    private Struct struct() throws IOException {
        requireObject("a struct");
        if (++kept > Limits.LIST_ENTRIES) {
            throw new BadInputException("it lists more than the limit of 100,000 creatures and encounters");
        }
        Struct struct = new Struct();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String label = parser.currentName();
            parser.nextToken();
            if (Struct.LABELS.contains(label)) {
                field(label, struct);
            } else {
                parser.skipChildren();
            }
        }
        return struct;
    }

    private void field(String label, Struct into) throws IOException {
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
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Figure(parser.getDoubleValue());
            case VALUE_STRING -> Struct.words(parser.getText());
            case START_OBJECT -> Struct.words(localised());
            case START_ARRAY -> new Structs(list());
            default -> throw damaged("its " + label + " is of the wrong type");
        };
    }

    private List<Struct> list() throws IOException {
        List<Struct> list = new ArrayList<>();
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
        return Struct.damaged(cause + " (line " + parser.currentLocation().getLineNr() + ")");
    }
}
