package levelwright.games.nwn.text;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out an {@code xptable.2da} as the game's own is, with its blank line after the column names. */
final class XpTableText {
    /** Room for the largest award and a space. */
    private static final int WIDTH = 11;

    private XpTableText() {}

    static String of(List<List<Integer>> awards) {
        int columns = awards.isEmpty() ? 0 : awards.get(0).size();
        if (columns == 0
                || awards.stream()
                        .anyMatch(row -> row.size() != columns || row.stream().anyMatch(xp -> xp < 0))) {
            throw new IllegalArgumentException("an XP table needs rows of one length, and no negative award");
        }
        StringBuilder text = new StringBuilder("2DA V2.0\n\n");
        text.append(line("", "Level", IntStream.range(0, columns).mapToObj(cr -> "C" + cr)));
        text.append('\n');
        for (int row = 0; row < awards.size(); row++) {
            text.append(line(
                    Integer.toString(row),
                    Integer.toString(row + 1),
                    awards.get(row).stream().map(String::valueOf)));
        }
        return text.toString();
    }

    private static String line(String number, String level, Stream<String> cells) {
        StringBuilder line = new StringBuilder();
        Stream.concat(Stream.of(number, level), cells)
                .forEachOrdered(cell -> line.append(cell).append(" ".repeat(WIDTH - cell.length())));
        return line.toString().stripTrailing() + "\n";
    }
}
