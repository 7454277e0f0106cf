package levelwright.files.formats;

import java.util.Optional;

/** Finds a sheet's cell in the file's text, by the row's number and the column's index. */
public interface Places {
    Optional<Span> of(int row, int column);
}
