package levelwright.games.nwn.text;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out an {@code xptable.2da} as the game's own is, with its blank line after the column names. */
public final class XpTableText {
    /** Room for the largest award and a space. */
    private static final int WIDTH = 11;

    private XpTableText() {}

    /** From one list for each level, which holds the awards from CR 0 up. */
    public static String of(List<List<Integer>> awards) {
        Stream<String> names = IntStream.range(0, awards.get(0).size()).mapToObj(cr -> "C" + cr);
        StringBuilder text = new StringBuilder("2DA V2.0\n\n" + line("", "Level", names) + "\n");
        for (int row = 0; row < awards.size(); row++) {
            Stream<String> cells = awards.get(row).stream().map(String::valueOf);
            text.append(line(Integer.toString(row), Integer.toString(row + 1), cells));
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
