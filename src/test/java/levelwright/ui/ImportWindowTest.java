package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import levelwright.Fixtures;
import levelwright.analysis.SearchVariable;
import levelwright.chart.Overlay;
import levelwright.ruleset.Evaluator;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class ImportWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of("custom-blank");
    }

    private void drop(Path file) {
        Platform.runLater(() -> window.dropHandler().open(file));
    }

    private void choose(String... items) {
        for (String item : items) {
            eventually(() -> assertThat(lookup(item).tryQuery()).isPresent());
            clickOn(item, Motion.VERTICAL_FIRST);
        }
    }

    @Test
    void namesAndValuesAreAddedAsSlidersAndNothingIsReplaced() {
        drop(Path.of("src/test/resources/cases/sheets/inputs.csv"));
        sees("List: Inputs", "1 row will be added after the 1 in the list");
        choose("Import");
        eventually(() -> assertThat(
                        fx(() -> Fixtures.number(new Evaluator(document().settings()), "curve[1,xp_next]")))
                .isEqualTo(100));
        sees("Crit chance");
    }

    @Test
    void hoursByLevelGoOverTheCurveOfHoursWhicheverViewIsInSight() {
        interact(() -> window.services().openActions().openNamed("simple-xp-default"));
        drop(Path.of("src/test/resources/cases/sheets/hours-first.csv"));
        sees("View: Pacing", "2 points will be drawn");
        choose("Import");
        eventually(() -> assertThat(fx(() -> document().preset().overlays()))
                .map(Overlay::target)
                .containsExactly(new Overlay.Target("pacing", "total_hours")));
    }

    @Test
    void aTableThatFitsNoListBecomesADataTableInTheChosenEncoding() {
        drop(Path.of("src/test/resources/cases/sheets/windows-1251.csv"));
        sees("will become the new data table", "read as Windows-1252");
        choose("#import-encoding", "windows-1251 (Cyrillic)");
        sees("Пещерный волк");
        choose("Import");
        eventually(() -> assertThat(fx(() -> SearchVariable.named(
                                "data.windows_1251.Пещерный волк.count",
                                document().settings())
                        .startStop()))
                .isEqualTo(6));
    }
}
