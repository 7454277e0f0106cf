package levelwright.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import levelwright.Fixtures;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.table.Table;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.controls.Controls;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class DataWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of("custom-bestiary");
    }

    private List<String> rowsShown() {
        return fx(() -> grid().table().rows().stream().map(Table.Row::key).toList());
    }

    private void choose(String menu, String item) {
        clickOn(menu);
        eventually(() -> assertThat(lookup(item).tryQuery()).isPresent());
        clickOn(item, Motion.VERTICAL_FIRST);
    }

    private void clickHeader(String column) {
        clickOn(placeOf(rowsShown().get(0), column).subtract(0, 14));
    }

    @Test
    void aSortedAndFilteredTableExplainsAndEditsTheRightRow() {
        clickHeader("hp");
        clickHeader("hp");
        assertThat(rowsShown()).startsWith("Ember drake", "Hill giant");
        push(KeyCode.SHORTCUT, KeyCode.F).write("giant", 0);
        sees("Hill giant, family");
        clickOn("#only-found");
        sees("2 of 20 rows", "sorted by hp, highest first");
        drag(placeOf("Hill giant", "gold")).dropTo(placeOf("Marsh troll", "gold"));
        sees("2 numbers · least 21 · most 55 · mean 38 · sum 76");
        choose("#edit-cells", "Scale by a percentage…  (Ctrl+Shift+P)");
        sees("55 becomes 61");
        clickOn("Scale");
        showsCell("Marsh troll", "gold", "23");
        assertThat(fx(() -> Fixtures.number(document().viewModel().evaluator(), "monsters[Thorn bear,gold]")))
                .isEqualTo(17);
        interact(document()::undo);
        assertThat(fx(document()::isModified)).isFalse();
    }

    @Test
    void aFormulaTypedOverANumberIsRefusedAndNotKeptAsText() {
        clickOn(placeOf("Ash moth", "hp")).write("=tier*2", 0).push(KeyCode.ENTER);
        eventually(() -> assertThat(words()).contains("formula is for a whole column"));
        assertThat(fx(document()::isModified)).isFalse();
    }

    @Test
    void cellsAreTypedOverPastedFilledAndRemovedAsInASpreadsheet() {
        clickOn(placeOf("Ash moth", "family"))
                .write("pest", 0)
                .push(KeyCode.TAB)
                .write("3", 0)
                .push(KeyCode.ENTER);
        showsCell("Ash moth", "family", "pest");
        showsCell("Ash moth", "tier", "3");
        interact(() -> Clipboards.copy("7\t100\n8\t\n"));
        push(KeyCode.SHORTCUT, KeyCode.V);
        showsCell("Cellar rat", "new_xp", "91");
        showsCell("Mud crab", "hp", "");
        push(KeyCode.RIGHT)
                .push(KeyCode.SHIFT, KeyCode.DOWN)
                .push(KeyCode.SHIFT, KeyCode.DOWN)
                .push(KeyCode.SHORTCUT, KeyCode.D);
        showsCell("Reed sprite", "hp", "100");
        push(KeyCode.SHORTCUT, KeyCode.DELETE);
        eventually(() -> assertThat(rowsShown()).hasSize(17).startsWith("Ash moth", "Wild boar"));
        IntStream.range(0, 5).forEach(step -> interact(document()::undo));
        assertThat(fx(document()::isModified)).isFalse();
    }

    @Test
    void aGamesFileIsDroppedRepricedWrittenBackAndReloaded() throws IOException {
        String enemies = IntStream.rangeClosed(1, 7)
                .mapToObj(id -> "{\"id\":" + id + ",\"name\":\"Foe " + id + "\",\"exp\":"
                        + (id == 4 ? 500 : 3 * id * id) + ",\"params\":[" + id + ",0]}")
                .collect(joining(",\n", "[\nnull,\n", "\n]"));
        Path file = Files.writeString(folder.resolve("Enemies.json"), enemies);
        Platform.runLater(() -> window.dropHandler().open(file));
        sees("7 rows and 4 columns will become the new data table");
        clickOn("Import");
        showsCell("Foe 4", "exp", "500");
        assertThat(fx(() -> document().settings().views()))
                .as("it opens as itself")
                .hasSize(1);
        choose("#trend", "Turn the trend into a formula with sliders");
        showsCell("Foe 4", "new_exp", "48");
        choose("#data-file", "Write the values back…");
        sees("1 value will change");
        assertThat(file).hasContent(enemies);
        clickOn("Write");
        eventually(() -> assertThat(file).hasContent(enemies.replace("500", "48")));

        Files.writeString(file, Files.readString(file).replace("[7,0]", "[10,0]"));
        sees("Enemies.json has changed");
        clickOn("Reload");
        showsCell("Foe 7", "new_exp", "300");
    }

    @Test
    void aConflictIsDecidedBeforeWritingAndBeforeReloading() throws IOException {
        Path file = Files.writeString(folder.resolve("foes.csv"), "name,hp,xp\nRat,20,3\nBat,30,5\n");
        Platform.runLater(() -> window.dropHandler().open(file));
        sees("will become the new data table");
        clickOn("Import");
        showsCell("Rat", "hp", "20");
        clickOn(placeOf("Rat", "hp")).write("40", 0).push(KeyCode.ENTER);
        Files.writeString(file, "name,hp,xp\nRat,25,3\nBat,35,5\n");
        sees("foes.csv has changed");
        clickOn("Reload");
        sees("both changed 1 value");
        clickOn("Cancel");
        choose("#data-file", "Write the values back…");
        sees("First choose whose values to keep");
        assertThat(lookup("Write").queryButton().isDisabled()).isTrue();
        clickOn("Keep mine");
        eventually(() -> assertThat(lookup("Write").queryButton().isDisabled()).isFalse());
        clickOn("Write");
        eventually(() -> assertThat(file).hasContent("name,hp,xp\nRat,40,3\nBat,35,5\n"));
        showsCell("Bat", "hp", "30");
    }

    @Test
    void aListIsEditedAsATableAndALongMenuIsSearched() {
        interact(() -> {
            window.services().openActions().openNamed("simple-xp-default");
            document()
                    .viewModel()
                    .editList(Names.find(
                            "encounters", document().preset().ruleset().lists(), ListParameter::id));
        });
        sees("Back to the results");
        clickOn(placeOf("2", "name")).write("Wolves", 0).push(KeyCode.ENTER);
        showsCell("2", "name", "Wolves");
        assertThat(fx(() -> document().viewModel().evaluator().table("campaign").show(1, 0)))
                .isEqualTo("Wolves");

        List<Integer> chosen = new ArrayList<>();
        interact(() -> ((Pane) lookup("#edit-cells").query().getParent())
                .getChildren()
                .add(Controls.fullWidth(Controls.menu(
                        "Many",
                        IntStream.range(0, 255).boxed().toList(),
                        number -> "Profile " + number,
                        chosen::add))));
        clickOn("Many").write("ile 21", 0).push(KeyCode.DOWN).push(KeyCode.ENTER);
        eventually(() -> assertThat(chosen).containsExactly(121));
    }
}
