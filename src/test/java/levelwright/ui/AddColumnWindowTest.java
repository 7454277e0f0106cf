package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javafx.scene.control.TextArea;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import levelwright.Fixtures;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.Evaluator;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class AddColumnWindowTest extends WindowFixture {
    private String formula() {
        return fx(() -> lookup("#formula-formula").queryAs(TextArea.class).getText());
    }

    private void hasFocus(String id) {
        eventually(() ->
                assertThat(fx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo(id));
    }

    private void openView(String id) {
        clickOn("#view-" + id);
        eventually(() -> assertThat(fx(() -> grid().table()
                        .isSameAs(document().viewModel().evaluator().table(id))))
                .isTrue());
    }

    private void addWeeks() {
        openView("pacing");
        clickOn(placeOf("4", "kills"));
        clickOn("_Edit").clickOn("Add a col_umn with a formula", Motion.VERTICAL_FIRST);
        hasFocus("formula-name");
        write("weeks", 0).push(KeyCode.ENTER);
        hasFocus("formula-formula");
    }

    @Test
    void weeksAreAddedToPacingWithAClickOnTheHours() {
        addWeeks();
        clickOn(placeOf("4", "total_hours"));
        write(" / 6", 0).push(KeyCode.ENTER);
        assertThat(formula()).isEqualTo("total_hours / 6");
        Evaluator evaluator = fx(() -> document().viewModel().evaluator());
        assertThat(Fixtures.number(evaluator, "pacing[20,weeks]"))
                .isEqualTo(Fixtures.number(evaluator, "pacing[20,total_hours]") / 6);
        sees("in the selected cell");
        interact(() -> grid().fireEvent(
                        new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 900, 200, false, null)));
        clickOn("Show as a headline");
        sees("Weeks at level 4");
    }

    @Test
    void aDragWritesARangeAnotherTabsCellIsReachedAndEscapeTakesItAllBack() {
        addWeeks();
        write("SUM(", 0);
        sees("SUM(range, …): Adds up");
        drag(placeOf("3", "total_hours")).dropTo(placeOf("5", "total_hours"));
        write(") + ", 0);
        openView("awards");
        hasFocus("formula-formula");
        clickOn(placeOf("5", "CR 7"));
        assertThat(formula()).isEqualTo("SUM(pacing[3..5,total_hours]) + awards[5,\"CR 7\"]");
        push(KeyCode.ESCAPE);
        eventually(
                () -> assertThat(fx(() -> document().viewModel().view().id())).isEqualTo("pacing"));
        assertThat(formula()).isEqualTo("0");
    }

    @Test
    void aLockIsSavedWithThePresetAndCanBeUndone() {
        toggleOption("cr-penalty", "unlock");
        Preset reopened = Fixtures.LIBRARY
                .reader()
                .read(PresetWriter.text(fx(document()::preset)), "")
                .requireComplete("");
        assertThat(reopened.locks()).containsExactly(Map.entry("cr-penalty", false));
        assertThat(fx(document()::isModified)).isTrue();
        interact(document()::undo);
        assertThat(fx(document()::isModified)).isFalse();
    }
}
