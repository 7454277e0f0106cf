package levelwright.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import levelwright.Fixtures;
import levelwright.Levelwright;
import levelwright.analysis.compare.ChangeMode;
import levelwright.chart.Curve;
import levelwright.chart.render.PlotBounds;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.View;
import levelwright.ruleset.source.LinkedSource;
import levelwright.ruleset.source.SourceProject;
import levelwright.table.Table;
import levelwright.ui.document.Baseline;
import org.junit.jupiter.api.Test;

class WorkbenchTest extends WindowFixture {
    private Node thumb() {
        return lookup("#slider-encounters-per-level .thumb").query();
    }

    @Test
    void aDesignerDragsUndoesSavesReopensComparesAndExports() {
        showsCell("1", "CR 1", "47");
        int[] gridBefore = pixels(grid());
        int[] curveBefore = pixels(chart());
        PlotBounds axes = chart().bounds();

        drag(thumb()).moveBy(25, 0).moveBy(25, 0);
        int fights = Integer.parseInt(
                lookup("#field-encounters-per-level").queryTextInputControl().getText());
        assertThat(fights).isGreaterThan(40);
        eventually(() -> assertThat(fx(() -> shown("1", "CR 1"))).isNotEqualTo("47"));
        assertThat(Arrays.equals(pixels(grid()), gridBefore)).isFalse();
        assertThat(Arrays.equals(pixels(chart()), curveBefore)).isFalse();
        assertThat(chart().bounds()).as("axes hold still during a drag").isEqualTo(axes);
        drop();
        eventually(() ->
                assertThat(chart().bounds().x().high()).isGreaterThan(axes.x().high()));

        push(KeyCode.SHORTCUT, KeyCode.Z);
        showsCell("1", "CR 1", "47");
        assertThat(document().nextUndo()).isEmpty();

        enter("#field-encounters-per-level", "250");
        showsCell("1", "CR 1", "4");
        assertThat(lookup("#slider-encounters-per-level").queryAs(Slider.class).getValue())
                .as("the slider widens")
                .isEqualTo(250);
        user.files.addAll(
                List.of(folder.resolve("mine.json"), folder.resolve("mine.json"), folder.resolve("awards.csv")));
        clickOn("Save");
        push(KeyCode.SHORTCUT, KeyCode.W);
        sees("Persistent world");
        push(KeyCode.SHORTCUT, KeyCode.O);
        sees("mine");
        showsCell("1", "CR 1", "4");

        clickOn("#compare").clickOn("From the gallery").clickOn("DMG 3.5", org.testfx.robot.Motion.HORIZONTAL_FIRST);
        sees("Difference");
        clickOn("Difference");
        showsCell("1", "CR 1", "−72");
        assertThat(chart().chart().curves()).extracting(Curve::role).contains(Curve.Role.BASELINE);

        clickOn("Values").push(KeyCode.SHORTCUT, KeyCode.E);
        sees("Export a table as CSV");
        clickOn("Export…");
        eventually(() -> assertThat(folder.resolve("awards.csv"))
                .exists()
                .content(UTF_8)
                .startsWith("\uFEFFlevel,CR 1/8,")
                .contains("\r\n1,2,2,2,3,3,4,5,"));
    }

    @Test
    void theFirstSliderAnswersToTheKeysAtOnce() {
        eventually(() -> assertThat(stage.getScene().getFocusOwner()).isInstanceOf(Slider.class));
        push(KeyCode.LEFT);
        showsCell("1", "CR 1", "50");
        clickOn("#reset-encounters-per-level");
        showsCell("1", "CR 1", "47");
    }

    @Test
    void anIllegalValueIsMarkedAndTheLastGoodOneStays() {
        enter("#field-cr-penalty", "80");
        sees("use a whole number from 0 to 79. It is still 15.");
        assertThat(document().isModified()).isFalse();
        push(KeyCode.ESCAPE);
        assertThat(lookup("#field-cr-penalty").queryTextInputControl().getText())
                .isEqualTo("15");
    }

    @Test
    void aSaveTakesInWhatWasTypedButNotEntered() {
        user.files.add(folder.resolve("a.json"));
        clickOn("#field-cr-penalty")
                .push(KeyCode.SHORTCUT, KeyCode.A)
                .write("33")
                .push(KeyCode.SHORTCUT, KeyCode.S);
        eventually(() -> assertThat(folder.resolve("a.json")).exists().content().contains("\"cr-penalty\": 33"));
    }

    @Test
    void theGridSelectsExplainsAndCopiesLikeASpreadsheet() {
        push(KeyCode.SHORTCUT, KeyCode.T)
                .push(KeyCode.SHORTCUT, KeyCode.HOME)
                .push(KeyCode.SHIFT, KeyCode.RIGHT)
                .push(KeyCode.SHIFT, KeyCode.DOWN);
        sees("Why 37?", "4 numbers");
        assertThat(grid().getAccessibleText()).isEqualTo("Level 2, CR 1/6: 37");
        push(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(fx(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("32\t33\r\n36\t37\r\n");
    }

    @Test
    void aClickOnACurveSelectsItsCell() {
        clickOn("#view-pacing");
        sees("Level 10, Kills");
        Node ring = lookup(".chart-selected").match(Node::isVisible).query();
        Point2D point = point(ring).query();
        push(KeyCode.SHORTCUT, KeyCode.T).push(KeyCode.SHORTCUT, KeyCode.HOME);
        sees("Why 1,000?");
        clickOn(point);
        sees("Level 10, Kills");
    }

    @Test
    void thePartyIsEditedInTheMainAreaAndThePanelFollowsItsSelectedMember() {
        clickOn("#view-party");
        sees("Sample party", "Fighter  (1 of");
        clickOn("#edit-members");
        sees("Back to the results");
        clickOn("#copy-entry");
        sees("Fighter 2  (2 of");
        write("wizard", 0).push(KeyCode.ENTER);
        sees("There is already a member called");
        push(KeyCode.ESCAPE).clickOn("#close-list");
        showsCell("Fighter 2", "xp", "30");
        clickOn("#list-members")
                .clickOn((Node node) -> node instanceof Label label
                        && String.valueOf(label.getText()).startsWith("Fighter 2  ·"));
        clickOn("#edit-members");
        sees("Back to the results");
        clickOn("#up-entry");
        showsCell("1", "name", "Fighter 2");
        clickOn("#remove-entry").clickOn("#view-party");
        showsCell("Fighter", "xp", "45");
    }

    @Test
    void aLevelGapBringsTheWarningAboutThePublicScript() {
        clickOn("#find-setting").write("largest gap", 0);
        enter("#field-max-party-level-gap", "3");
        sees("not protected from power-levelling");
    }

    @Test
    void theSearchFindsASettingInAFoldedGroup() {
        clickOn("#find-setting").write("kills hour", 0);
        enter("#field-kills-per-hour", "60");
        sees("16.1 h");
    }

    @Test
    void quittingWithUnsavedChangesAsks() {
        enter("#field-cr-penalty", "20");
        push(KeyCode.SHORTCUT, KeyCode.Q);
        sees("Save the changes");
        clickOn("Cancel");
        assertThat(stage.isShowing()).isTrue();
    }

    @Test
    void everyViewOfEveryRulesetDrawsInEveryWay() {
        for (Ruleset ruleset : Levelwright.rulesets()) {
            interact(() -> window.services()
                    .openActions()
                    .openNamed(
                            ruleset.capability(SourceProject.class).isPresent()
                                    ? ruleset.shippedPresets().get(0)
                                    : ruleset.id()));
            // Two workbooks can be compared only where they have the same sheets.
            interact(() -> document()
                    .viewModel()
                    .compareWith(
                            ruleset.capability(LinkedSource.class).isPresent()
                                    ? document().viewModel().pin()
                                    : Baseline.of(Fixtures.LIBRARY.shipped(
                                            ruleset.shippedPresets().get(1)))));
            for (View view : fx(() -> document().settings().views())) {
                for (Optional<ChangeMode> mode :
                        List.of(Optional.<ChangeMode>empty(), Optional.of(ChangeMode.PERCENTAGE))) {
                    interactNoWait(() -> {
                        document().viewModel().show(view.id());
                        document().viewModel().setChangeMode(mode);
                    });

                    eventually(() -> assertThat(fx(() -> document()
                                    .viewModel()
                                    .result()
                                    .filter(result -> result.shown().shading().isChange() == mode.isPresent()
                                            && isInGrid(result.shown()))
                                    .isPresent()))
                            .as("%s, %s, %s is drawn", ruleset.id(), view.id(), mode)
                            .isTrue());
                    // A sheet may have no chart.
                    assertThat(Arrays.stream(pixels(view.isSheet() ? grid() : chart()))
                                    .distinct()
                                    .limit(21)
                                    .count())
                            .isGreaterThan(20);
                }
            }
        }
    }

    /** The grid shows a sheet as a copy with an empty margin. */
    private boolean isInGrid(Table table) {
        Table drawn = grid().arranged().source();
        return drawn.isSameAs(table)
                || (table.sheet().isPresent()
                        && drawn.sheet().equals(table.sheet())
                        && drawn.shading() == table.shading());
    }
}
