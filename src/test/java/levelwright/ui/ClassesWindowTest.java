package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCode;
import levelwright.chart.Curve;
import org.junit.jupiter.api.Test;

class ClassesWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of("classes-divine-divinity");
    }

    private Map<String, Integer> colours() {
        return fx(() -> chart().chart().curves().stream()
                .filter(curve -> curve.role() == Curve.Role.CURRENT)
                .collect(Collectors.toMap(Curve::name, Curve::colour)));
    }

    @Test
    void theWizardsSlidersMakeAMeleeWizardViable() {
        showsCell("40", "weakest", "Wizard");
        enter("#cell-damage-per-str-3", "9");
        enter("#cell-vitality-per-con-3", "8");
        showsCell("40", "strongest", "Wizard");
    }

    @Test
    void aPresetNamedAtTheStartHasItsFirstSliderFocused() {
        eventually(() -> assertThat(stage.getScene().getFocusOwner().getId()).isEqualTo("cell-damage-per-str-1"));
    }

    @Test
    void aClassKeepsItsColourAndTheLastCannotBeRemoved() {
        int wizard = colours().get("Wizard");
        clickOn("#edit-classes");
        sees("Back to the results");
        clickOn("#remove-entry");
        eventually(() -> assertThat(colours()).hasSize(2).containsEntry("Wizard", wizard));
        clickOn("#remove-entry");
        eventually(() -> assertThat(colours()).containsOnlyKeys("Wizard"));
        clickOn("#remove-entry");
        sees("There must be at least one class");
        push(KeyCode.ESCAPE).clickOn("#copy-entry");
        sees("Wizard 2");
        write("Battle mage", 0).push(KeyCode.ENTER);
        eventually(() ->
                assertThat(colours()).containsOnlyKeys("Wizard", "Battle mage").containsEntry("Wizard", wizard));
        assertThat(colours().values()).doesNotHaveDuplicates();
    }
}
