package levelwright.files.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.files.sheets.DelimitedText;

/** Where each cell of a CSV file stands in its text, which the CSV library does not tell. */
final class CsvSpans implements TableFile.Places {
    private final String text;
    private final DelimitedText.Layout layout;
    /** Made on first use, since only writing back needs them. Each row has its cells' starts and ends in turn. */
    private final List<int[]> rows = new ArrayList<>();

    CsvSpans(String text) {
        this.text = text;
        layout = DelimitedText.layoutOf(text);
    }

    @Override
    public Optional<Span> of(int row, int column) {
        if (rows.isEmpty()) {
            scan();
        }
        if (row > rows.size()) {
            return Optional.empty();
        }
        int[] edges = rows.get(row - 1);
        int lacking = column + 1 - edges.length / 2;
        return Optional.of(
                lacking > 0
                        ? new Span(
                                edges[edges.length - 1],
                                edges[edges.length - 1],
                                Span.Syntax.CSV,
                                String.valueOf(layout.separator()).repeat(lacking))
                        : new Span(edges[2 * column], edges[2 * column + 1], Span.Syntax.CSV));
    }

    private void scan() {
        String ends = layout.separator() + "\r\n";
        Matcher cell = Pattern.compile(
                        " *+(?:(\"[^\"]*+(?:\"\"[^\"]*+)*+\") *+(?![^" + ends + "])|([^" + ends + "]*+))")
                .matcher(text);
        IntStream.Builder edges = IntStream.builder();
        for (int at = layout.start();
                at <= text.length() && cell.region(at, text.length()).lookingAt(); ) {
            int group = cell.group(1) == null ? 2 : 1;
            edges.add(cell.start(group))
                    .add(cell.start(group) + cell.group(group).stripTrailing().length());
            at = cell.end() + (text.startsWith("\r\n", cell.end()) ? 2 : 1);
            if (cell.end() == text.length() || text.charAt(cell.end()) != layout.separator()) {
                rows.add(edges.build().toArray());
                edges = IntStream.builder();
            }
        }
    }
}
