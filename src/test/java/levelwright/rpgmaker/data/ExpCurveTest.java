package levelwright.rpgmaker.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExpCurveTest {
    @Test
    void theEditorsDefaultCurveNeedsTheEnginesExp() {
        ActorClass hero = new ActorClass(1, "Hero", List.of(30.0, 20.0, 30.0, 30.0), List.of(), List.of(), List.of());
        assertThat(IntStream.of(1, 2, 3, 10, 50, 99).mapToDouble(hero::expFor).toArray())
                .containsExactly(0, 50, 162, 5_296, 529_492, 2_547_133);
    }
}
