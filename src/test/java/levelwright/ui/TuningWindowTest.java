package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import levelwright.analysis.SearchVariable;
import levelwright.chart.Curve;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.table.CellReference;
import levelwright.ui.grid.TableGrid;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TuningWindowTest extends WindowFixture {
    private static final CellReference HOURS = new CellReference("pacing", 20, "total_hours");

    @Override
    List<String> presets() {
        return List.of("simple-xp");
    }

    private double hours() {
        return fx(() -> document().viewModel().evaluator().cell(HOURS).number().orElseThrow());
    }

    private String setting(String path) {
        return fx(() -> SearchVariable.named(path, document().settings()).startStop() + "");
    }

    @BeforeEach
    void selectLevelTwenty() {
        interact(() -> document().viewModel().select(HOURS));
        showsCell("20", "total_hours", "32.23");
    }

    @Test
    void aCheckFromAHeadlineIsRecheckedAndLeadsToItsWorstCell() {
        Node figure = lookup("Worst carry").query();
        interact(() -> figure.fireEvent(
                new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 0, 0, true, null)));
        clickOn("Add a check…");
        clickOn("#check-max").write("1.25", 0);
        sees("It fails now.");
        clickOn("Add");
        eventually(() -> assertThat(fx(() -> document().preset().checks()))
                .singleElement()
                .extracting(Check::cells)
                .isEqualTo("power-levelling[*,*]"));
        sees("above 1.25×");
        clickOn(".check-words");
        eventually(
                () -> assertThat(fx(() -> document().viewModel().selectedCell().orElseThrow()))
                        .hasToString("power-levelling[1,carrier 7]"));
        findSetting("award cap");
        enter("#field-max-award-x-base", "1");
        sees("numbers are at most 1.25×");
    }

    @Test
    void aTipCanBeMutedAndBroughtBack() {
        clickOn("#checks");
        sees("The same foe pays more");
        clickOn(".check-line.tip .icon-button");
        sees("Show 1 hidden kind of tip again");
        assertThat(words()).doesNotContain("The same foe pays more");
        assertThat(fx(() -> document().preset().mutedAdvice())).containsExactly("higher-level-earns-more");
    }

    @Test
    void aSolveIsPreviewedAndThenAppliedAsOneUndoStep() {
        push(KeyCode.SHORTCUT, KeyCode.G);
        sees("What you want");
        clickOn("#target-1").write("150", 0);
        sees("The target is met.", "32.23 → 150.00");
        assertThat(hours()).isLessThan(33);
        clickOn("Apply");
        eventually(() -> assertThat(hours()).isBetween(149.9, 150.1));
        interact(document()::undo);
        assertThat(fx(document()::isModified)).isFalse();
    }

    @Test
    void aSolveTakesABoundAndGoesLittleFurtherThanItMust() {
        push(KeyCode.SHORTCUT, KeyCode.G);
        sees("What you want");
        clickOn("#target-1").write("> 50", 0);
        eventually(() -> assertThat(
                        fx(() -> lookup("#solve-summary").queryLabeled().getText()))
                .isEqualTo("Every check passes."));
        clickOn("Apply");
        eventually(() -> assertThat(hours()).isBetween(50.0, 53.0));
        assertThat(fx(() -> document().preset().checks())).isEmpty();
    }

    @Test
    void aValueBeingTypedIsDroppedWithItsView() {
        interact(grid()::requestFocus);
        write("60").push(KeyCode.SHORTCUT, KeyCode.PAGE_DOWN);
        eventually(() -> assertThat(fx(() -> stage.getScene().getFocusOwner())).isSameAs(grid()));
        assertThat(fx(() -> lookup(".cell-field").query().isVisible())).isFalse();
    }

    @Test
    void digitsTypedOnASliderGoToItsField() {
        interact(() -> lookup("#slider-encounters-per-level").query().requestFocus());
        write("90").push(KeyCode.ENTER);
        eventually(() -> assertThat(setting("encounters-per-level")).isEqualTo("90"));
    }

    @Test
    void aTypedValueMovesOnlyTheUnlockedSliders() {
        toggleOption("encounter-increase", "unlock");
        interact(grid()::requestFocus);
        write("60").push(KeyCode.ENTER);
        eventually(() -> assertThat(hours()).isBetween(59.5, 60.5));
        assertThat(setting("encounter-increase")).isEqualTo("10");
    }

    @Test
    void aTypedValueThatCannotBeReachedChangesNothingUnasked() {
        interact(grid()::requestFocus);
        write("999999").push(KeyCode.ENTER);
        sees("No way was found to reach 999,999");
        clickOn("Cancel");
        assertThat(fx(document()::isModified)).isFalse();
    }

    @Test
    void aPulledCurveFollowsBeforeItIsLetGoAndIsOneUndoStep() {
        Function<Double, Point2D> at = hours -> fx(() ->
                chart().localToScreen(chart().place(new Curve.Point(hours, 20)).orElseThrow()));
        Point2D to = at.apply(64.0);
        moveTo(at.apply(hours())).press(MouseButton.PRIMARY).moveTo(to);
        eventually(() -> assertThat(hours()).isBetween(62.5, 65.5));
        release(MouseButton.PRIMARY);
        eventually(
                () -> assertThat(fx(() -> document().draggingProperty().get())).isFalse());
        interact(document()::undo);
        assertThat(fx(document()::isModified)).isFalse();
    }

    @Test
    void aPointOfASweepIsAdopted() {
        push(KeyCode.SHORTCUT, KeyCode.M);
        sees("Encounters per level", "Click a point to use its settings.");
        clickOn((Node)
                fx(() -> lookup(".change-line").lookup("Encounters per level").query()));
        eventually(() -> assertThat(fx(() ->
                        lookup("#sweep").queryAs(TableGrid.class).table().key().id()))
                .isEqualTo("encounters-per-level"));
        interact(() -> lookup("#sweep").query().requestFocus());
        push(KeyCode.DOWN).push(KeyCode.ENTER);
        eventually(() -> assertThat(setting("encounters-per-level")).isEqualTo("22"));
        clickOn("Close");
    }

    @Test
    void solvingForTheWorstCarryHoldsEveryCarryAndShowsThatFigure() {
        interact(() -> lookup(".button.headline").queryAllAs(Button.class).stream()
                .filter(tile -> String.valueOf(tile.getAccessibleText()).startsWith("Worst carry"))
                .forEach(tile -> tile.fireEvent(
                        new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 900, 200, false, null))));
        clickOn(lookup(".context-menu .label").lookup("Solve for a value…").queryLabeled());
        clickOn("#find-variable").write("CR penalty", 0);
        clickOn(lookup("#may-move .check-box").lookup("CR penalty").queryLabeled());
        enter("#target-1", "< 1.25");
        eventually(() -> assertThat(
                        fx(() -> lookup("#solve-summary").queryLabeled().getText()))
                .isEqualTo("Every check passes."));
        assertThat(words()).containsPattern("×  ?→ (0\\.\\d\\d|1\\.([01]\\d|2[0-5]))×");
    }

    @Test
    void aCheckOverManyValuesOfASettingIsJudgedInTheBackground() {
        Check check = new Check(
                "Any party",
                "awards[1,CR 1]",
                Optional.of(Rational.of(3)),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(new Check.ForEach("party-size", "1..20")),
                List.of());
        interact(() -> document().edit("", document().preset().withChecks(List.of(check))));
        clickOn("#checks");
        // 47 XP among 19 players is 2.47 each, which rounds to 2.
        sees("With Party size at 19: Level 1, CR 1 is 2, below 3.");
    }

    @Test
    void aCheckCanHoldForEveryValueOfASettingThatIsFoundByName() {
        push(KeyCode.SHORTCUT, KeyCode.K);
        sees("Only the present settings");
        clickOn("#check-max").write("500", 0);
        clickOn("#for-each-1");
        eventually(() ->
                interact(() -> lookup("#find-choice").queryTextInputControl().setText("party size")));
        clickOn(lookup("Party size")
                .match((Node node) -> node instanceof ListCell<?>)
                .<Node>query());
        clickOn("Add");
        eventually(() -> assertThat(fx(() -> document().preset().checks()))
                .flatExtracting(Check::forEach)
                .containsExactly(new Check.ForEach("party-size", "1..8")));
    }
}
