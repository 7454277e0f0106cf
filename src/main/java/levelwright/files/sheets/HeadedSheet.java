package levelwright.files.sheets;

import java.util.List;
import java.util.stream.IntStream;

/** A sheet whose header has been found or chosen. */
public interface HeadedSheet {
    Sheet sheet();

    /** The header's index among the sheet's lines; −1 if there is none. */
    int header();

    /** Empty if the column has none, or there is no header. */
    default String heading(int column) {
        return sheet().heading(header(), column);
    }

    /** A column's heading, or "Column B" if it has none. */
    default String title(int column) {
        return heading(column).isEmpty() ? "Column " + Sheet.letter(column) : heading(column);
    }

    default List<String> titles() {
        return IntStream.range(0, sheet().width()).mapToObj(this::title).toList();
    }
}
