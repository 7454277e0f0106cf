package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.TextField;
import levelwright.Fixtures;
import org.junit.jupiter.api.Test;

class GoalWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of("xp-and-classes-default");
    }

    private double number(String cell) {
        return fx(() -> Fixtures.number(document().viewModel().evaluator(), cell));
    }

    private void answer(String question, String text) {
        interact(() -> lookup("#answer-" + question).queryAs(TextField.class).setText(text));
    }

    private void verdictHas(String words) {
        eventually(() -> assertThat(
                        fx(() -> lookup("#solve-summary").queryLabeled().getText()))
                .contains(words));
    }

    @Test
    void thePaceIsSetInOneUndoStepAndABadAnswerCannotBeApplied() {
        clickOn("#solve").clickOn("Set the pace…");
        sees("Hours of play");
        answer("hours", "soon");
        verdictHas("soon");
        assertThat(fx(() -> lookup("Apply").queryButton().isDisabled())).isTrue();

        answer("hours", "90");
        verdictHas("level 20 takes");
        clickOn("Apply");
        eventually(() -> assertThat(number("class-gap[20,average_hours]")).isBetween(88.2, 91.8));
        interact(document()::undo);
        assertThat(fx(document()::isModified)).isFalse();
    }

    @Test
    void classesThatXpCannotEvenOutSaySoAndTheNearestCanBeApplied() {
        interact(() -> document().edit("cap", document().settings().assign(List.of("level-cap=12"))));
        clickOn("#solve").clickOn("Even out the classes…");
        sees("Who casts spells");
        clickOn("The XP they need");
        answer("tolerance", "3");
        verdictHas("No way was found");
        clickOn("Apply");
        eventually(() -> assertThat(number("class-gap[12,gap]")).isLessThan(25));
    }
}
