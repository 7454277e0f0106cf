package levelwright.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SamplingTest {
    @Test
    void aPercentileIsAValueThatSomeRunHad() {
        assertThat(Band.of(DoubleStream.of(40, 15, 50, 20, 35)))
                .extracting(Band::p10, Band::median, Band::p90)
                .containsExactly(15.0, 35.0, 50.0);
        assertThat(Band.of(IntStream.rangeClosed(1, 20).asDoubleStream()))
                .extracting(Band::p10, Band::median, Band::p90)
                .containsExactly(2.0, 10.0, 18.0);
        assertThat(Band.of(DoubleStream.of(7)))
                .extracting(Band::p10, Band::median, Band::p90)
                .containsExactly(7.0, 7.0, 7.0);
    }

    @Test
    void countsStandForSoManyRunsOfEachValue() {
        assertThat(Band.ofCounts(new int[] {1, 0, 4, 4, 1}))
                .extracting(Band::p10, Band::median, Band::p90)
                .containsExactly(0.0, 2.0, 3.0);
    }

    @Test
    void aRunsLuckDependsOnItsSeedAndItsNumberAlone() {
        assertThat(RandomStreams.of(1, 2).nextLong())
                .isEqualTo(RandomStreams.of(1, 2).nextLong())
                .isNotIn(
                        RandomStreams.of(2, 1).nextLong(),
                        RandomStreams.of(1, 3).nextLong());
    }

    /** Tables of the sign test give the 40th and the 61st of 100 runs. */
    @Test
    void theMarginOfAMedianGoesByRanks() {
        assertThat(Band.of(IntStream.rangeClosed(1, 100).asDoubleStream()).medianMargin())
                .isEqualTo(new Margin(40, 61));
        assertThat(Band.ofCounts(new int[] {39, 1, 20, 1, 39})
                        .medianMargin()
                        .step()
                        .outcome())
                .isEqualTo("1 to 3");
        assertThat(Band.of(DoubleStream.of(1, 2, 3)).medianMargin().step().outcome())
                .isEqualTo("unknown");
        assertThat(new Margin(40, Double.POSITIVE_INFINITY).step().outcome()).isEqualTo("40 or more");
    }
}
