package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import levelwright.ruleset.View;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class ProjectWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of("custom-bestiary");
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve("Marsh").resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @Test
    void aProjectIsDroppedTickedWrittenBackAndWatched() throws IOException {
        Path newt = write("foes/newt.json", "{\"life\": 12, \"exp\": 4}");
        Path heron = write("foes/heron.json", "{\"life\": 40, \"exp\": 15}");
        write("arms/axe.json", "{\"price\": 30}");
        write("sounds/plop.json", "{\"volume\": 3}");
        Platform.runLater(() -> window.dropHandler().open(folder.resolve("Marsh")));
        sees("Import tables from Marsh");
        clickOn((Node node) -> node instanceof CheckBox box && box.getText().equals("foes"));
        clickOn((Node node) -> node instanceof CheckBox box && box.getText().equals("axe"));
        sees("2 data tables will be imported");
        clickOn("Import");
        showsCell("heron", "exp", "15");
        assertThat(fx(() -> document().settings().views())).extracting(View::id).containsExactly("foes", "axe");

        clickOn(placeOf("newt", "exp")).write("5", 0).push(KeyCode.ENTER);
        clickOn("#data-file");
        sees("Write the values back…");
        clickOn("Write the values back…", Motion.VERTICAL_FIRST);
        sees("1 value will change");
        clickOn("Write");
        eventually(() -> assertThat(newt).hasContent("{\"life\": 12, \"exp\": 5}"));

        Files.writeString(heron, "{\"life\": 444, \"exp\": 15}");
        sees("foes has changed");
        clickOn("Reload");
        showsCell("heron", "life", "444");
    }
}
