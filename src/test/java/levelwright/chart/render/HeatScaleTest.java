package levelwright.chart.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Shading;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HeatScaleTest {
    /** Stands for a cell with no value. */
    private static final double EMPTY = Double.NaN;

    @Test
    void amountsAreSpacedByTheLogarithmOfOneMoreThanTheAmount() {
        HeatScale scale = scale(Shading.AMOUNT, 1, 9, 9999, EMPTY);
        assertPosition(scale, 0, 9, 0);
        assertPosition(scale, 0, 99, 1 / 3.0);
        assertPosition(scale, 0, 9999, 1);
    }

    @Test
    void negativeAmountsGetTheColourOfZero() {
        HeatScale scale = scale(Shading.AMOUNT, 1, -50, 99);
        assertPosition(scale, 0, -50, 0);
        assertPosition(scale, 0, 9, 0.5);
    }

    @Test
    void equalAmountsGetTheMiddleColour() {
        assertPosition(scale(Shading.AMOUNT, 1, 7, 7), 0, 7, 0.5);
    }

    @Test
    void aRatioAndItsInverseAreEquallyFarFromTheMiddle() {
        for (HeatScale scale : List.of(scale(Shading.RATIO, 1, 0, 0.5, 16), scale(Shading.RATIO, 1, 0, 1 / 16.0, 2))) {
            assertPosition(scale, 0, 1, 0.5);
            assertPosition(scale, 0, 4, 0.75);
            assertPosition(scale, 0, 0.25, 0.25);
            assertPosition(scale, 0, 0, 0);
        }
    }

    @Test
    void ratiosNearOneStayPaleBecauseTheScaleCoversAtLeastHalfToDouble() {
        assertThat(scale(Shading.RATIO, 1, 0.99, 1.01).spans()).containsExactly(new Interval(0.5, 2));
    }

    @Test
    void changesAreSpacedByTheirSquareRootOnBothSidesOfZero() {
        HeatScale scale = scale(Shading.CHANGE, 2, -100, 4);
        assertPosition(scale, 0, -100, 0);
        assertPosition(scale, 0, -25, 0.25);
        assertPosition(scale, 0, 0, 0.5);
        assertPosition(scale, 1, 4, 0.6);
    }

    @Test
    void columnsInDifferentUnitsEachHaveTheirOwnScale() {
        HeatScale scale = scale(Shading.CHANGE_BY_COLUMN, 3, -100, 1, 0, 50, 4, 0);
        assertPosition(scale, 0, 4, 0.6);
        assertPosition(scale, 1, 4, 1);
        assertPosition(scale, 2, 0, 0.5);
    }

    /** During a drag the scale is held, so it meets numbers that were not in its table. */
    @ParameterizedTest
    @EnumSource(Shading.class)
    void aLargerNumberNeverGetsALowerPositionAndNoneLeavesTheScale(Shading shading) {
        Random random = new Random(1);
        for (int trial = 0; trial < 100; trial++) {
            double[] cells = trial < 2
                    ? new double[] {trial == 0 ? EMPTY : 0}
                    : random.doubles(4, -20, 100).toArray();
            HeatScale scale = scale(shading, 1, cells);
            assertThat(DoubleStream.concat(DoubleStream.of(0), random.doubles(30, -300, 300))
                            .sorted()
                            .mapToObj(value -> scale.place(0, value))
                            .toList())
                    .isSorted()
                    .allMatch(position -> position >= 0 && position <= 1);
        }
    }

    private static void assertPosition(HeatScale scale, int column, double value, double expected) {
        assertThat(scale.place(column, value)).as("position of %s", value).isCloseTo(expected, within(1e-12));
    }

    /** The scale of a table that holds these values, row by row. */
    private static HeatScale scale(Shading shading, int width, double... values) {
        List<Cell> cells = DoubleStream.of(values)
                .mapToObj(value -> Double.isNaN(value) ? Cell.empty("", "none") : Cell.given(value, "Value"))
                .toList();
        return HeatScale.of(Table.numbered(
                new Column("row", "Row", "", Format.WHOLE),
                1,
                values.length / width,
                IntStream.range(0, width)
                        .mapToObj(index -> new Column("c" + index, "", "", Format.EXACT))
                        .toList(),
                shading,
                row -> cells.subList((row - 1) * width, row * width)));
    }
}
