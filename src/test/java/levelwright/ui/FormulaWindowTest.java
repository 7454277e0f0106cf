package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import levelwright.analysis.SearchVariable;
import levelwright.table.CellReference;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.document.Document;
import org.junit.jupiter.api.Test;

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
        assertThat(fx(() -> lookup(".formula-underline")
                        .queryAs(javafx.scene.shape.Path.class)
                        .getElements()))
                .isNotEmpty();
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
        clickOn("#add-data");
        sees("Paste a table");
        clickOn("#paste-data");
        sees("Warrior: HP");
        enter("#field-HP", "45");
        assertThat(fx(() -> SearchVariable.named(
                                "data.data_table_1.warrior.hp", document().settings())
                        .startStop()))
                .isEqualTo(45);
    }

    @Test
    void theWhyPanelStepsIntoEachName() {
        interact(() -> window.services().openActions().openNamed("custom-console-rpg"));
        sees("Why 1.72?", "total_hours at level 5");
        clickOn("total_hours at level 5");
        sees("Why is total_hours at level 5 1.24?", "PREVIOUS(0.84, 0) + 0.4");
    }
}
