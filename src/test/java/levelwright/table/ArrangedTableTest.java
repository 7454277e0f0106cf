package levelwright.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArrangedTableTest {
    private static Table table(double... hp) {
        List<String> names = List.of("Rat 10", "rat 2", "Élan", "Bat");
        return new Table(
                new Column("name", "Name", "", Format.TEXT),
                List.of(new Column("kind", "Kind", "", Format.TEXT), new Column("hp", "HP", "", Format.EXACT)),
                IntStream.range(0, hp.length)
                        .mapToObj(row -> new Table.Row(
                                names.get(row),
                                List.of(
                                        Cell.of(row < 2 ? "Beast" : "Flyer", List::of),
                                        Double.isNaN(hp[row]) ? Cell.empty("", "") : Cell.of(hp[row], List::of))))
                        .toList(),
                Shading.NONE);
    }

    private static List<String> keys(ArrangedTable table) {
        return table.shown().rows().stream().map(Table.Row::key).toList();
    }

    @Test
    void numbersSortByValueWithBlanksLastAndNamesAsPeopleSortThem() {
        Table table = table(9, Double.NaN, 100, 20);
        Arrangement rising = Arrangement.NONE.withNextSort("hp");
        assertThat(keys(ArrangedTable.of(table, rising))).containsExactly("Rat 10", "Bat", "Élan", "rat 2");
        assertThat(keys(ArrangedTable.of(table, rising.withNextSort("hp"))))
                .containsExactly("Élan", "Bat", "Rat 10", "rat 2");
        assertThat(rising.withNextSort("hp").withNextSort("hp")).isEqualTo(Arrangement.NONE);
        assertThat(keys(ArrangedTable.of(table, Arrangement.NONE.withNextSort(Arrangement.KEYS))))
                .containsExactly("Bat", "Élan", "rat 2", "Rat 10");
    }

    @Test
    void filtersTakeTextOrARangeAndAllMustPass() {
        Table table = table(0.1 + 0.2, 5, 1200, 0.3);
        Arrangement range =
                Arrangement.NONE.with("hp", new Arrangement.Filter("", OptionalDouble.empty(), OptionalDouble.of(0.3)));
        assertThat(keys(ArrangedTable.of(table, range))).containsExactly("Rat 10", "Bat");
        assertThat(keys(ArrangedTable.of(table, range.with("kind", Arrangement.Filter.containing("FLY")))))
                .containsExactly("Bat");
        assertThat(keys(ArrangedTable.of(
                        table, Arrangement.NONE.with(Arrangement.ANY_COLUMN, Arrangement.Filter.containing("1200")))))
                .containsExactly("Élan");
    }

    @Test
    void rowsHoldStillDuringADragAndMoveAfterIt() {
        Arrangement sorted = Arrangement.NONE.withNextSort("hp");
        Table later = table(3, 2, 1);
        ArrangedTable held = ArrangedTable.of(table(1, 2, 3), sorted).next(later, sorted, true);
        assertThat(keys(held)).containsExactly("Rat 10", "rat 2", "Élan");
        assertThat(held.shown().show(0, 1)).isEqualTo("3");
        assertThat(keys(held.next(later, sorted, false))).containsExactly("Élan", "rat 2", "Rat 10");
    }

    @Test
    void aSelectionIsARangeOnlyWhereItsRowsLieTogetherInTheTable() {
        ArrangedTable table = ArrangedTable.of(
                table(2, 1, 4, 3), Arrangement.NONE.withNextSort("hp").hiding(Set.of("kind")));
        assertThat(table.inSource(new Position(2, 0))).isEqualTo(new Position(3, 1));
        assertThat(table.range("v", new Position(0, 0), new Position(1, 0)))
                .map(CellRange::toString)
                .contains("v[Rat 10..rat 2,hp]");
        assertThat(table.range("v", new Position(1, 0), new Position(2, 0))).isEmpty();
    }
}
