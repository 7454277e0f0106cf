package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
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
        resize(1280, 720);
    }

    private void resize(int width, int height) {
        interact(() -> {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setWidth(width);
            stage.setHeight(height);
        });
        eventually(() -> assertThat(
                        fx(() -> stage.getScene().getRoot().getLayoutBounds().getHeight()))
                .isEqualTo(height));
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

    /** Whatever can be clicked or typed into, and is drawn inside the window. */
    private Stream<Node> controlsInSight(Node node, Bounds room) {
        Bounds place = node.localToScene(node.getLayoutBounds());
        if (!node.isVisible()
                || node.getOpacity() == 0
                || !room.intersects(place)
                || !(node instanceof Parent parent)) {
            return Stream.empty();
        }
        if (node instanceof ButtonBase
                || node instanceof Slider
                || node instanceof TextInputControl
                || node.getStyleClass().contains("tab")) {
            return Stream.of(node);
        }
        return parent.getChildrenUnmodifiable().stream()
                .flatMap(child -> controlsInSight(child, node instanceof ScrollPane ? place : room));
    }

    @Test
    void onALaptopItHasFewControlsTwelveRowsAndATallPlot() {
        resize(1366, 768);
        sees("Level 1 takes 21 even fights, and level 20 takes 84");
        eventually(() -> interact(() -> {
            Node root = stage.getScene().getRoot();
            assertThat(controlsInSight(root, root.getLayoutBounds())).hasSizeBetween(20, 35);
            assertThat(grid().cellsInSight().last().row()).isGreaterThanOrEqualTo(11);
            Curve curve = chart().chart().curves().get(0);
            Curve.Point first = curve.points().get(0);
            Curve.Point last = curve.points().get(curve.points().size() - 1);
            // Levels 1 to 40 fill 39 fortieths of the plot.
            double rise = chart().place(first).orElseThrow().getY()
                    - chart().place(last).orElseThrow().getY();
            assertThat(rise * 40 / 39).isGreaterThanOrEqualTo(220);
        }));
    }

    @Test
    void thePanelFollowsThePickedNumberAndTheViewAndFoldsTheRest() {
        assertThat(lookup("#slider-party-size").queryAll()).isEmpty();
        clickOn(placeOf("3", "CR 3"));
        eventually(() -> assertThat(lookup("#moving .slider").queryAllAs(Node.class))
                .map(Node::getId)
                .contains("slider-party-size")
                .doesNotContain("slider-kills-per-hour"));
        interact(() -> document().viewModel().show("campaign"));
        sees("Starting level");
        interact(() -> lookup("#other-settings").queryButton().fire());
        sees("Hit chances", "Power-levelling");
    }

    @Test
    void theWholeGridShowsSixClassesAndANewOneIsNamedAtOnce() {
        clickOn("#edit-classes").clickOn("#add-entry").write("Cleric", 0).type(KeyCode.ENTER);
        assertThat(setting("classes.4.name")).isEqualTo("Cleric");
        clickOn("#copy-entry").clickOn("#copy-entry");
        eventually(() -> assertThat(place("#cell-noise-6").getMaxX())
                .isLessThanOrEqualTo(place(".chart-pane").getMinX()));
        assertThat(place("#cell-xp-gain-1").getWidth()).isGreaterThan(40);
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
    void thirtyClassesScrollAndTheLastCanBeTuned() {
        interact(() ->
                IntStream.range(0, 27).forEach(count -> new ListEdits(document(), HuntingParameters.CLASSES).copy(2)));
        interact(() -> new ListEdits(document(), HuntingParameters.CLASSES).select(0));
        sees("1 to 4 of 30");
        clickOn("#cell-xp-gain-1")
                .type(KeyCode.ESCAPE, KeyCode.END)
                .write("2", 0)
                .type(KeyCode.ENTER);
        sees(" to 30 of 30");
        assertThat(setting("classes.30.xp-gain")).isEqualTo("2");
    }

    @Test
    void aStarKeepsASliderOnTopFollowsARenameAndIsSaved() {
        toggleOption("cr-penalty", "star");
        clickOn("#edit-classes");
        sees("Flat offence bonus");
        clickOn("#cell-vitality-per-con-1").type(KeyCode.ESCAPE);
        sees("At level 20, Warrior has");
        toggleOption("vitality-per-con", "star");
        enter("#field-name", "Knight");
        sees("Knight: Vitality per constitution");
        assertThat(lookup("#starred .slider").queryAllAs(Node.class))
                .map(Node::getId)
                .containsExactlyInAnyOrder(
                        "slider-encounters-per-level",
                        "slider-encounter-increase",
                        "slider-member-weight",
                        "slider-vitality-per-con");
        assertThat(Fixtures.LIBRARY
                        .reader()
                        .read(PresetWriter.text(fx(() -> document().preset())), "")
                        .requireComplete("")
                        .starred())
                .containsExactly(
                        "encounters-per-level",
                        "encounter-increase",
                        "member-weight",
                        "classes.knight.vitality-per-con");
    }

    @Test
    void aMoveThatChangesNothingSaysWhy() {
        interact(() -> window.services().openActions().openNamed("simple-xp-default"));
        showsCell("1", "CR 1", "47");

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
