package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import levelwright.chart.Curve;
import org.junit.jupiter.api.Test;

class SkillCheckWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of("skill-check-etheria");
    }

    @Test
    void theDifficultyMovesTheStackAndARollShowsItsRecord() {
        assertThat(chart().chart().curves()).extracting(Curve::role).contains(Curve.Role.LAYER);
        enter("#field-difficulty", "125");
        showsCell("60", "tier_0", "100%");
        clickOn("Try it");
        sees("skillaward", "impossible, with a draw of");
    }
}
