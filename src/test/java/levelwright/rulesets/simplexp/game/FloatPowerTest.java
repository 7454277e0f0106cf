package levelwright.rulesets.simplexp.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FloatPowerTest {
    /** The rates of every CR penalty, with powers that overflow, underflow, change sign or are not real. */
    @Test
    void everyPowerIsTheFloatThatJavasOwnGives() {
        List<String> differing = new ArrayList<>();
        for (int penalty = -300; penalty <= 300; penalty++) {
            for (float rate : new float[] {1.5f - penalty / 100f, 0.8f - penalty / 100f}) {
                for (float exponent = 0; exponent <= 140; exponent += 0.5f) {
                    if (Float.compare(FloatPower.of(rate, exponent), (float) StrictMath.pow(rate, exponent)) != 0) {
                        differing.add(rate + "^" + exponent);
                    }
                }
            }
        }
        assertThat(differing).isEmpty();
    }
}
