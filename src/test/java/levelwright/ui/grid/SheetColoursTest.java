package levelwright.ui.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import levelwright.chart.render.Palette;
import levelwright.style.Colours;
import org.junit.jupiter.api.Test;

/** Whatever colours an author chose, the text can be read. */
class SheetColoursTest {
    private static final int[] SWATCHES = {
        Colours.NONE,
        0xFFFFFF,
        0x000000,
        0x808080,
        0xFFFF00,
        0x00FF00,
        0x0000FF,
        0xFF0000,
        0x4472C4,
        0xFFC7CE,
        0x9C0006,
        0x1F3864
    };

    @Test
    void inTheDarkThemeEveryPairHasTheContrastThatWcagAsks() {
        SheetColours dark = new SheetColours(Palette.DARK);
        for (int fill : SWATCHES) {
            for (int text : SWATCHES) {
                assertThat(Colours.contrast(dark.text(text, dark.fill(fill)), dark.fill(fill)))
                        .isGreaterThanOrEqualTo(4.5);
            }
        }
        assertThat(Colours.contrast(0x767676, 0xFFFFFF))
                .as("WCAG's palest grey on white")
                .isBetween(4.5, 4.6);
    }

    @Test
    void theLightThemeKeepsTheAuthorsColoursButNotBlackOnBlack() {
        SheetColours light = new SheetColours(Palette.LIGHT);

        assertThat(List.of(light.fill(0xED7D31), light.text(0xFFFFFF, 0xED7D31)))
                .containsExactly(0xED7D31, 0xFFFFFF);
        assertThat(Colours.contrast(light.text(Colours.NONE, 0x000000), 0x000000))
                .isGreaterThanOrEqualTo(4.5);
    }
}
