package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.application.Platform;
import levelwright.rulesets.rpgmaker.TestProject;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class RpgMakerWindowTest extends WindowFixture {
    @Test
    void aProjectIsDroppedItsBossTunedWrittenBackAndWatched() {
        TestProject marsh = TestProject.copy("marsh-road", folder.resolve("marsh"));
        String before = marsh.text("Enemies");
        Platform.runLater(() -> window.dropHandler().open(marsh.root()));
        sees("Final level");
        interact(() -> document().edit("fewer", document().settings().assign(List.of("runs=100"))));
        showsCell("Village", "level", "1");

        clickOn("#solve").clickOn("Tune a boss…");
        sees("The party beats Fen king");
        clickOn("Apply");
        interact(() -> document().viewModel().show("enemies"));
        showsCell("6", "exp", "600");
        clickOn("#data-file");
        sees("Write the values back…");
        clickOn("Write the values back…", Motion.VERTICAL_FIRST);
        sees("2 values will change");
        clickOn("Write");
        eventually(() -> assertThat(marsh.text("Enemies")).isNotEqualTo(before));
        assertThat(marsh.text("Enemies").replaceFirst("\\[\\d+,60,\\d+,30,", "[2400,60,48,30,"))
                .isEqualTo(before);

        eventually(() -> assertThat(fx(() -> document()
                        .viewModel()
                        .evaluator()
                        .table("enemies")
                        .cell(5, 1)
                        .marks()))
                .isEmpty());
        marsh.set("Enemies", "/1/gold", "444");
        sees("Marsh Road has changed");
        clickOn("Reload");
        showsCell("1", "gold", "444");
    }
}
