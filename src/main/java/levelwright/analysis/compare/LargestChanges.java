package levelwright.analysis.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** The cells of a table of changes that moved most. */
public final class LargestChanges {
    private LargestChanges() {}

    /** Largest first. A cell that gained or lost its number, such as a level now never reached, counts as larger than any. */
    public static List<Position> in(Table changes, int most) {
        Comparator<Position> bySize = Comparator.comparingDouble(at -> size(changes.cell(at)));
        List<Position> largest = new ArrayList<>();
        double toBeat = 0;
        for (int row = 0; row < changes.rows().size(); row++) {
            for (int column = 0; column < changes.columns().size(); column++) {
                if (size(changes.cell(row, column)) > toBeat) {
                    largest.add(new Position(row, column));
                    largest.sort(bySize.reversed());
                    largest.subList(Math.min(most, largest.size()), largest.size())
                            .clear();
                    toBeat = largest.size() < most ? 0 : size(changes.cell(largest.get(most - 1)));
                }
            }
        }
        return largest;
    }

    /** The same as a table, keyed by each cell's reference. */
    public static Table table(String view, Table changes, int most) {
        return new Table(
                new Column("cell", "Cell", "", Format.TEXT),
                List.of(new Column("change", "Change", "", Format.AS_NEEDED)),
                in(changes, most).stream()
                        .map(at -> new Table.Row(changes.reference(view, at).toString(), List.of(changes.cell(at))))
                        .toList(),
                Shading.NONE);
    }

    private static double size(Cell cell) {
        return cell.marks().contains(ChangeMode.ONE_SIDED)
                ? Double.MAX_VALUE
                : Math.abs(cell.number().orElse(0));
    }
}
