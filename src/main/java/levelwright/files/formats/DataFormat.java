package levelwright.files.formats;

import java.util.List;
import levelwright.files.sheets.Sheet;
import levelwright.table.Content;

/** One kind of text file that holds tables. A new one implements {@link TreeFormat}, and is listed in {@code TableFile.FORMATS}. */
public interface DataFormat {
    interface Writer {
        /** The text for one value, or a refusal that says why the file cannot hold it. */
        String write(Content value, ValueStyle style);
    }

    /** In lower case, without the dot. */
    List<String> extensions();

    /** For a file whose extension belongs to no format, and for a paste. */
    boolean recognises(String text);

    /** For one table that was parsed from this text. */
    Writer writer(String text, Sheet sheet);
}
