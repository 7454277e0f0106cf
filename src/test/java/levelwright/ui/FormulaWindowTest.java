package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import levelwright.analysis.SearchVariable;
import levelwright.chart.Chart;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.document.Document;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class FormulaWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of("custom-blank");
    }

    private String formula() {
        return fx(() -> lookup("#formula-formula").queryAs(TextArea.class).getText());
    }

    @Test
    void aBrokenFormulaKeepsTheLastTableAndItsUnknownNameBecomesASlider() {
        showsCell("3", "xp_next", "300");
        clickOn("#formula-formula").push(KeyCode.END).write(" ^ growth");
        sees("Make growth a slider", "Out of date");
        assertThat(fx(() -> shown("3", "xp_next"))).isEqualTo("300");
        assertThat(fx(grid()::isDisabled)).isTrue();
        eventually(() -> assertThat(fx(() -> lookup(".named-formula-bar .formula-underline")
                        .queryAs(javafx.scene.shape.Path.class)
                        .getElements()))
                .isNotEmpty());
        clickOn("Make growth a slider");
        eventually(() -> assertThat(lookup("#field-value").queryAll()).hasSize(2));
        Node second = lookup("#field-value").nth(1).query();
        clickOn(second).push(KeyCode.SHORTCUT, KeyCode.A).write("2", 0).push(KeyCode.ENTER);
        showsCell("3", "xp_next", "900");
    }

    @Test
    void aNameIsCompletedAndTheTypingIsOneUndoStep() {
        clickOn("#formula-formula").push(KeyCode.END).write(" + ba");
        eventually(() -> assertThat(lookup(".completion").queryAll()).hasSize(1));
        push(KeyCode.TAB);
        assertThat(formula()).isEqualTo("base * level + base");
        showsCell("3", "xp_next", "400");
        interact(document()::undo);
        eventually(() -> assertThat(formula()).isEqualTo("base * level"));
    }

    @Test
    void aCellIsSetByHandFromTheKeyboardAndThenTakesWhatIsTyped() {
        interact(() -> {
            document().viewModel().select(new CellReference("curve", 10, "xp_next"));
            grid().requestFocus();
        });
        write("5000");
        sees("sets only this cell, by hand");
        push(KeyCode.SHORTCUT, KeyCode.ENTER);
        showsCell("10", "xp_next", "5,000");
        write("4000").push(KeyCode.ENTER);
        showsCell("10", "xp_next", "4,000");
        showsCell("11", "xp_next", "1,100");
    }

    @Test
    void tabLeavesAFormulaForTheNextControl() {
        interact(() -> window.services().openActions().openNamed("custom"));
        Document front = document();
        clickOn("#formula-formula").push(KeyCode.TAB);
        assertThat(document()).isSameAs(front);
        assertThat(fx(() -> stage.getScene().getFocusOwner().getId())).isNotEqualTo("formula-formula");
        assertThat(formula()).isEqualTo("base * level");
    }

    @Test
    void aPastedTableGetsASliderForItsSelectedNumber() {
        interact(() -> Clipboards.copy("Class\tHP\nWarrior\t40\nMage\t22\n"));
        clickOn("#find-setting").write("weapons", 0);
        findSetting("data tables");
        clickOn("#add-data");
        sees("Open the table");
        clickOn("#open-data");
        sees("Your file");
        clickOn(grid()).push(KeyCode.SHORTCUT, KeyCode.V);
        showsCell("Mage", "HP", "22");
        clickOn("#edit-cells").clickOn("Make this number a slider", Motion.VERTICAL_FIRST);
        interact(() -> lookup("#find-setting").queryTextInputControl().clear());
        sees("Warrior: HP");
        enter("#field-HP", "45");
        showsCell("Warrior", "HP", "45");
        assertThat(fx(() -> document().locks().unlocked(document().settings())))
                .map(SearchVariable::path)
                .contains("data.data_table_1.warrior.HP");
    }

    @Test
    void theWhyPanelStepsIntoEachName() {
        interact(() -> window.services().openActions().openNamed("custom-console-rpg"));
        sees("Why 1.72?", "curve[2..6,hours]");
        clickOn("curve[2..6,hours]");
        sees("curve[2,hours]");
        clickOn("curve[2,hours]");
        sees("Why is curve[2,hours] 0.2?", "5 / 25");
    }

    @Test
    void aNewFormulaHasItsNameFocusedAndShowsItsResultBeforeItIsInATable() {
        clickOn("#new-formula");
        eventually(() ->
                assertThat(fx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("formula-name"));
        write("loot", 0).push(KeyCode.ENTER).write("2d6 + xp_next", 0);
        sees("= 507 on average at level 5");
        sees("Show it in this table");
        clickOn("#show-formula");
        showsCell("2", "loot", "207");
        eventually(() -> assertThat(fx(() -> chart().chart().style())).isEqualTo(Chart.Style.BARS));
        clickOn("#remove-formula");
        eventually(() ->
                assertThat(fx(() -> grid().table().columns())).map(Column::id).containsExactly("xp_next"));
    }

    @Test
    void aSwitchAndAChoiceMoveTheTables() {
        interact(() -> window.services().openActions().openNamed("custom-loot-table"));
        sees("86.6%");
        clickOn("#switch-value");
        sees("100%");
        clickOn("#choice-value").clickOn("Gem");
        sees("92.3%");
    }
}
