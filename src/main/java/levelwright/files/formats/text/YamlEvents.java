package levelwright.files.formats.text;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.util.BufferRecycler;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.StringReader;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.files.formats.Span;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Jackson's YAML parser, which also tells the anchor, the style and the place of the value that it is at. */
final class YamlEvents extends YAMLParser {
    private static final String UNSAFE =
            "this YAML value is empty, tagged, spread over lines or shared through an anchor, so it cannot be changed safely; change it by hand";

    private final String text;
    /** The parser counts code points. These two are the same place in its count and in the text's characters. */
    private int codePoints;

    private int characters;

    private YamlEvents(IOContext context, LoaderOptions options, String text) {
        super(context, 0, Feature.collectDefaults(), options, null, new StringReader(text));
        this.text = text;
    }

    static YamlEvents over(String text) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Limits.FILE_BYTES);
        return new YamlEvents(
                new IOContext(
                        StreamReadConstraints.defaults(),
                        StreamWriteConstraints.defaults(),
                        ErrorReportConfiguration.defaults(),
                        new BufferRecycler(),
                        ContentReference.redacted(),
                        true),
                options,
                text);
    }

    static BadInputException broken(IOException e) {
        if (e.getCause() instanceof MarkedYAMLException marked && marked.getProblemMark() != null) {
            return new BadInputException(
                    "line " + (marked.getProblemMark().getLine() + 1) + ": this is not valid YAML ("
                            + marked.getProblem() + "); check the indentation, colons and quotes there",
                    e);
        }
        int line = e instanceof JsonProcessingException json && json.getLocation() != null
                ? json.getLocation().getLineNr()
                : -1;
        return new BadInputException(
                (line > 0 ? "line " + line + ": " : "")
                        + "this YAML cannot be read; it may hold a control character, or a key that is not plain text",
                e);
    }

    Optional<String> anchor() {
        return _lastEvent instanceof NodeEvent node ? Optional.ofNullable(node.getAnchor()) : Optional.empty();
    }

    /** As it is written, whatever its tag says. */
    String scalar() {
        return ((ScalarEvent) _lastEvent).getValue();
    }

    Span span(boolean anchored) {
        ScalarEvent scalar = (ScalarEvent) _lastEvent;
        int index = scalar.getStartMark().getIndex();
        characters = text.offsetByCodePoints(characters, index - codePoints);
        codePoints = index;
        int end = text.offsetByCodePoints(characters, scalar.getEndMark().getIndex() - index);
        boolean quoted = scalar.isDQuoted() || scalar.isSQuoted();
        boolean plain = scalar.isPlain() && !scalar().isEmpty() && text.startsWith(scalar(), characters);
        return !anchored && scalar.getTag() == null && (quoted || plain)
                ? new Span(characters, end)
                : Span.refused(UNSAFE);
    }
}
