package levelwright.ruleset.capability;

import java.nio.file.Path;
import java.util.List;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.source.LinkedSource;

/** The source is a single file, which the preset holds whole, and can hand back. */
public interface SourceFile extends LinkedSource {
    /** The file with the designer's changes, a line on those, and what did not survive. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record WorkbookExport(byte[] bytes, String summary, List<String> warnings) {}

    /** Those that the file dialog offers. The first is also the word for {@code export --as}. */
    List<String> extensions();

    /** Whether the file is meant for it, even if it then cannot be read. This must be quick, and load no library. */
    boolean accepts(Path file, byte[] bytes);

    /** False for a plain table, which is better imported. */
    boolean hasFormulas(Values values);

    /** The extension that the handed-back file must have. */
    String extension(Values values);

    WorkbookExport handBack(Evaluator evaluator);
}
