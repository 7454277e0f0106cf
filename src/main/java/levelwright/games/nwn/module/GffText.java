package levelwright.games.nwn.module;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import levelwright.core.io.TextFile;

/** Decodes the names in a binary GFF file. */
final class GffText {
    /** The game's code page for each language that does not use Windows-1252. */
    private static final Map<Integer, String> CODE_PAGES =
            Map.of(5, "windows-1250", 128, "x-windows-949", 129, "x-windows-950", 130, "GBK", 131, "windows-31j");

    private GffText() {}

    /**
     * An encoding that the designer names comes first: a Russian module, for one, calls its text English.
     *
     * @param id twice the language's number, plus 1 for the feminine form; 0 for text that has no language
     */
    static String decode(byte[] bytes, int id, Optional<Charset> named) {
        return named.or(() -> Optional.ofNullable(CODE_PAGES.get(id / 2)).map(TextFile::charsetNamed))
                .map(charset -> new String(bytes, charset))
                .orElseGet(() -> TextFile.words(bytes));
    }
}
