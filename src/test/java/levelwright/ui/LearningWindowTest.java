package levelwright.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import levelwright.Fixtures;
import levelwright.files.TableCsv;
import levelwright.ruleset.Evaluator;
import levelwright.table.CellReference;
import org.junit.jupiter.api.Test;

class LearningWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of("learn-by-doing-bomb-farmer");
    }

    @Test
    void selectingARowShowsItsSlidersAndOneOfThemClosesTheExploit() {
        interact(() ->
                document().viewModel().select(new CellReference("yield", "exploit-replant-bomb", "hours_to_target")));
        sees("Difficulty of the bomb");
        enter("#field-reward-percent", "0");
        showsCell("exploit-replant-bomb", "hours_to_target", "never");
    }

    @Test
    void theSearchNarrowsTheActivities() {
        clickOn("#find-setting").write("pick lock", 0);
        sees("Electronic lock");
        clickOn("#list-activities");
        assertThat(lookup("#list-activities").queryAs(MenuButton.class).getItems())
                .hasSize(1);
    }

    @Test
    void theWindowRefinesToWhatTheCommandLineGivesAndNeverExportsARoughResult() {
        interact(() -> document().edit("", document().settings().assign(List.of("runs=200", "days=20"))));
        clickOn("#view-growth");
        enter("#field-reward-percent", "150");
        user.files.add(folder.resolve("growth.csv"));
        push(KeyCode.SHORTCUT, KeyCode.E);
        sees("Export a table as CSV");
        clickOn("Export…");
        String exact = TableCsv.STANDARD.text(new Evaluator(document().settings()).table("growth"));
        eventually(() ->
                assertThat(folder.resolve("growth.csv")).exists().content(UTF_8).isEqualTo("\uFEFF" + exact));
        enter("#field-reward-percent", "100");
        String usual = TableCsv.STANDARD.text(Fixtures.evaluator("learn-by-doing-bomb-farmer", "runs=200", "days=20")
                .table("growth"));
        eventually(() ->
                assertThat(fx(() -> TableCsv.STANDARD.text(grid().table()))).isEqualTo(usual));
        eventually(() -> assertThat(lookup(".refinement").query().isVisible()).isFalse());
    }
}
