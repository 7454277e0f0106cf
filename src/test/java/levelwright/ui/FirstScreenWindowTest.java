package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import levelwright.Fixtures;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.parameter.Address;
import levelwright.parameter.Values;
import levelwright.preset.io.PresetWriter;
import levelwright.rulesets.xpandclasses.parameters.HuntingParameters;
import levelwright.ui.document.ListEdits;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FirstScreenWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of();
    }

    @BeforeEach
    void shrinkTheWindow() {
        interact(() -> {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setWidth(1280);
            stage.setHeight(720);
        });
        eventually(() -> assertThat(
                        fx(() -> stage.getScene().getRoot().getLayoutBounds().getHeight()))
                .isLessThanOrEqualTo(720));
    }

    private List<String> cells() {
        return fx(() -> grid().table().rows().stream()
                .limit(9)
                .flatMap(row -> row.cells().stream().limit(18))
                .map(cell -> cell.content() + "" + cell.marks())
                .toList());
    }

    private String setting(String path) {
        return fx(() -> {
            Values values = document().settings().values();
            Address address = Address.parse(path, document().preset().ruleset().parameters(), values);
            return address.parameter().text(address.read(values));
        });
    }

    private List<String> markedCells() {
        return fx(() -> lookup(".matrix-changed").queryAllAs(Node.class).stream()
                .filter(Node::isVisible)
                .map(mark -> mark.getParent().getId())
                .toList());
    }

    private void dragBy(String query, int pixels) {
        drag(query).moveBy(pixels / 2.0, 0).moveBy(pixels / 2.0, 0).drop();
    }

    private Bounds place(String query) {
        Node node = lookup(query).query();
        return fx(() -> node.localToScene(node.getLayoutBounds()));
    }

    @Test
    void itShowsTheFourKindsOfSliderTheTableAndACurveForEachClass() {
        assertThat(document().preset()).isEqualTo(Fixtures.LIBRARY.shipped("xp-and-classes-default"));
        assertThat(stage.getScene().getFocusOwner().getId()).isEqualTo("slider-encounters-per-level");
        double bottom = place(".status-bar").getMinY();
        for (String query : List.of(
                "#slider-encounters-per-level",
                "#slider-cr-penalty",
                "#slider-member-weight",
                "#cell-damage-per-str-1",
                "#cell-mana-per-int-3",
                ".grid",
                ".chart-pane")) {
            assertThat(place(query).getMaxY()).as(query).isLessThanOrEqualTo(bottom + 1);
        }
        assertThat(fx(() -> chart().chart().curves()))
                .filteredOn(curve -> curve.role() == Curve.Role.CURRENT)
                .map(Curve::name)
                .containsExactly("Warrior", "Survivor", "Wizard");
    }

    @Test
    void draggingEachOfTheFourMovesTheCurvesAndTheTableInOneUndoStep() {
        for (String query : List.of(
                "#slider-encounters-per-level .thumb",
                "#slider-cr-penalty .thumb",
                "#slider-member-weight .thumb",
                "#cell-damage-per-str-1")) {
            List<String> cells = cells();
            Chart curves = fx(() -> chart().chart());
            dragBy(query, 60);
            eventually(() -> {
                assertThat(cells()).as(query).isNotEqualTo(cells);
                assertThat(fx(() -> chart().chart())).as(query).isNotEqualTo(curves);
            });
            push(KeyCode.SHORTCUT, KeyCode.Z);
            eventually(() -> assertThat(cells()).isEqualTo(cells));
            assertThat(fx(() -> document().isModified())).isFalse();
        }
    }

    @Test
    void aCellTakesAFractionRefusesBadTextAndMarksWhatDiffersFromTheBaseline() {
        enter("#cell-damage-per-str-2", "1/7");
        assertThat(setting("classes.Survivor.damage-per-str")).isEqualTo("1/7");
        eventually(() -> assertThat(markedCells()).containsExactly("cell-damage-per-str-2"));
        push(KeyCode.SHORTCUT, KeyCode.P);
        eventually(() -> assertThat(markedCells()).isEmpty());
        enter("#cell-damage-per-str-2", "lots");
        sees("It is still 1/7.");
        type(KeyCode.ESCAPE, KeyCode.RIGHT, KeyCode.DOWN, KeyCode.PAGE_UP);
        assertThat(setting("classes.Wizard.vitality-per-con")).isEqualTo("4.1");
        assertThat(setting("classes.Survivor.damage-per-str")).isEqualTo("1/7");
    }

    @Test
    void aRowIsScaledForEveryClassOrNotAtAll() {
        clickOn("#row-damage-per-str");
        enter("#field-row-scale", "1.5");
        assertThat(Stream.of(1, 2, 3).map(index -> setting("classes." + index + ".damage-per-str")))
                .containsExactly("0.6", "0.21", "0.15");
        enter("#field-row-scale", "200");
        sees("too high");
        assertThat(setting("classes.Wizard.damage-per-str")).isEqualTo("0.15");
    }

    @Test
    void thirtyClassesScrollAndTheLastCanBeTunedAndShown() {
        interact(() ->
                IntStream.range(0, 27).forEach(count -> new ListEdits(document(), HuntingParameters.CLASSES).copy(2)));
        sees("1 to 3 of 30");
        clickOn("#cell-xp-gain-1")
                .type(KeyCode.ESCAPE, KeyCode.END)
                .write("2", 0)
                .type(KeyCode.ENTER);
        sees("28 to 30 of 30");
        assertThat(setting("classes.30.xp-gain")).isEqualTo("2");
        clickOn("#head-classes-30");
        showsCell("1", "CR 1", "32");
    }

    @Test
    void aStarKeepsASliderOnTopFollowsARenameAndIsSaved() {
        moveTo("#slider-cr-penalty").clickOn("#star-cr-penalty");
        interact(() -> lookup("#cell-vitality-per-con-1")
                .query()
                .fireEvent(new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 500, 300, false, null)));
        clickOn("Star it, to keep a slider on top");
        clickOn("#edit-classes");
        showsCell("1", "name", "Warrior");
        eventually(() -> assertThat(fx(() -> grid().isFocused())).isTrue());
        write("Knight", 0).push(KeyCode.ENTER);
        sees("Knight: Vitality per constitution");
        assertThat(lookup("#starred .slider").queryAllAs(Node.class))
                .map(Node::getId)
                .containsExactlyInAnyOrder(
                        "slider-encounters-per-level", "slider-member-weight", "slider-vitality-per-con");
        assertThat(Fixtures.LIBRARY
                        .reader()
                        .read(PresetWriter.text(fx(() -> document().preset())), "")
                        .requireComplete("")
                        .starred())
                .containsExactly("encounters-per-level", "member-weight", "classes.knight.vitality-per-con");
    }

    @Test
    void simpleXpAloneIsOneClickAwayAndAMoveThatChangesNothingThereSaysWhy() {
        clickOn("#base-ruleset");
        showsCell("1", "CR 1", "47");
        clickOn("#find-setting").write("member weight", 0);
        dragBy("#slider-member-weight .thumb", -40);
        sees("Nothing here changes while “Party size” is 1.");
        clickOn(lookup("#no-effect .hyperlink").lookup("Party size").queryLabeled());
        eventually(
                () -> assertThat(fx(() -> document().viewModel().view().id())).isEqualTo("party-size"));
        assertThat(fx(() -> lookup("#no-effect").query().isVisible())).isFalse();
    }

    @Test
    void aGroupsTabHoldsSeveralViewsAndAClassThatCannotWinIsExplained() {
        clickOn("#view-combat").clickOn("Growth");
        showsCell("1", "Warrior str", "15");
        enter("#cell-vitality-per-con-3", "0");
        eventually(() -> assertThat(words()).contains("Wizard can win no fight at level 1. The hero has no vitality."));
    }
}
