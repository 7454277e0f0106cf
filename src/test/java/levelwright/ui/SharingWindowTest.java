package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import levelwright.Fixtures;
import levelwright.analysis.SearchVariable;
import levelwright.chart.Overlay;
import levelwright.chart.render.Palette;
import levelwright.core.Rational;
import levelwright.core.io.AtomicFile;
import levelwright.table.ArrangedTable;
import levelwright.table.Arrangement;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Shading;
import levelwright.table.Table;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.results.ResultsPane;
import org.junit.jupiter.api.Test;

class SharingWindowTest extends WindowFixture {
    @Test
    void pastedFiguresAreLaidOverACurveAndCanBeTakenOffAgain() {
        interact(() -> Clipboards.copy("Level\tPlaytest\n5\t4\n10\t12.5\n"));
        clickOn("#view-pacing");
        Platform.runLater(() -> lookup(".menu-bar").queryAs(MenuBar.class).getMenus().get(0).getItems().stream()
                .filter(item -> "_Import".equals(item.getText()))
                .flatMap(item -> ((Menu) item).getItems().stream())
                .filter(item -> "Overlay on a curve, from the clip_board…".equals(item.getText()))
                .forEach(MenuItem::fire));
        sees("2 points will be drawn");
        menu("Import");
        eventually(() -> assertThat(fx(() -> document().preset().overlays()))
                .singleElement()
                .satisfies(overlay -> {
                    assertThat(overlay.name()).isEqualTo("Playtest");
                    assertThat(overlay.points())
                            .containsExactly(
                                    new Overlay.Point(Rational.of(5), Rational.of(4)),
                                    new Overlay.Point(
                                            Rational.of(10), Rational.of(25).dividedBy(Rational.of(2))));
                }));
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(fx(() -> document().preset().overlays())).isEmpty();
    }

    private void compareWithShipped(String name) {
        menu("#compare", "From the gallery");
        eventually(() -> assertThat(lookup(name).tryQuery()).isPresent());
        clickOn(name, org.testfx.robot.Motion.HORIZONTAL_FIRST);
    }

    private void menu(String... items) {
        for (String item : items) {
            eventually(() -> assertThat(lookup(item).tryQuery()).isPresent());
            clickOn(item, org.testfx.robot.Motion.VERTICAL_FIRST);
        }
    }

    @Test
    void threePresetsStayLiveSideBySideAndAValueIsTakenAcross() {
        assertThat(lookup("#view-side-by-side").tryQuery()).isEmpty();
        compareWithShipped("DMG 3.5");
        compareWithShipped("Like Bioware");
        eventually(() -> assertThat(chart().chart().curves())
                .extracting(curve -> curve.owner().name())
                .containsExactly("Simple XP defaults", "DMG 3.5", "Like Bioware"));
        menu("Settings that differ", "31");
        assertThat(document().settings()).isEqualTo(Fixtures.settings("simple-xp", "encounters-per-level=31"));
        menu("Every cell", "Difference");
        enter("#field-encounters-per-level", "20");
        showsCell("1", "CR 1", "−26");
        user.files.add(folder.resolve("change.csv"));
        push(KeyCode.SHORTCUT, KeyCode.E);
        menu("Export…");
        eventually(() ->
                assertThat(folder.resolve("change.csv")).exists().content().contains(",-26,"));
    }

    @Test
    void withNothingToCompareTheKeysOfferSomethingAndAFilterDoesNoHarm() {
        push(KeyCode.SHORTCUT, KeyCode.B);
        sees("Compare this preset with:");
        push(KeyCode.ESCAPE).push(KeyCode.SHORTCUT, KeyCode.P).push(KeyCode.SHORTCUT, KeyCode.B);
        menu("Settings that differ");
        sees("No setting differs.");
        interact(() -> lookup(".results").queryAs(ResultsPane.class).filterTable());
    }

    @Test
    void theButtonsOfTheTableAndTheChartsOpenWhatARightClickDoes() {
        menu("#table-menu");
        sees("Add a check…", "Copy with headers", "Zoom in");
        push(KeyCode.ESCAPE);
        menu("#chart-menu");
        sees("Level-up curve");
        push(KeyCode.ESCAPE);
    }

    @Test
    void aNumberThatIsCutOffShowsAnEllipsisAndNoneOfItsDigits() {
        int[] cut = cutOff(Cell.of(123_456, List::of));
        assertThat(cut).isEqualTo(cutOff(Cell.of(987_654, List::of))).isNotEqualTo(cutOff(Cell.empty("", "")));
    }

    /** A grid that is narrower than its one column. */
    private int[] cutOff(Cell cell) {
        Column wide = new Column("hours", "A heading that is much wider than the whole grid", "", Format.WHOLE);
        Table table = new Table(
                new Column("level", "Level", "", Format.WHOLE),
                List.of(wide),
                List.of(new Table.Row("1", List.of(cell))),
                Shading.NONE);
        return pixels(fx(() -> {
            TableGrid narrow = new TableGrid(block -> {});
            narrow.show(ArrangedTable.of(table, Arrangement.NONE), Optional.empty(), Palette.LIGHT, false);
            return new Scene(narrow, 200, 90).getRoot();
        }));
    }

    @Test
    void eachPinHasItsOwnNameWhichCanBeChangedAndAnEarlierOneCanBeTheBaselineAgain() {
        push(KeyCode.SHORTCUT, KeyCode.P);
        enter("#field-encounters-per-level", "42");
        push(KeyCode.SHORTCUT, KeyCode.P);
        sees("Against Pinned settings 2");
        menu("#compare", "Pinned settings", "#compare", ".check-menu-item");
        assertThat(fx(() -> SearchVariable.named(
                                "encounters-per-level",
                                document()
                                        .viewModel()
                                        .baseline()
                                        .orElseThrow()
                                        .preset()
                                        .settings())
                        .startStop()))
                .isEqualTo(21);
        menu("#rename-1");
        sees("Name it in this comparison");
        enter(".dialog-pane .text-field", "Live server");
        sees("Against Live server", "Baseline: Live server");
    }

    @Test
    void pastedRowsAreShownAndCanBeRematchedBeforeTheyGoIn() {
        interact(() -> Clipboards.copy("Creature\tCR\tHeads\nWolves\t1\t10\n"));
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.V);
        sees("1 row will replace the 8 in the list", "Left out: column C");
        menu("#column-C", "Count", "Import");
        showsCell("1", "xp", "470");
    }

    @Test
    void aDroppedPresetOpensAndFollowsItsFile() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.json"), "{\"ruleset\": \"simple-xp\", \"settings\": {\"encounters-per-level\": 10}}");
        interact(() -> window.dropHandler().open(file));
        showsCell("1", "CR 1", "100");
        AtomicFile.write(file, "{\"ruleset\": \"simple-xp\", \"settings\": {\"encounters-per-level\": 5}}");
        showsCell("1", "CR 1", "200");
    }

    @Test
    void anEditReachesTheDiskByItselfAndAnEarlierSaveIsRestored() {
        user.files.add(folder.resolve("a.json"));
        push(KeyCode.SHORTCUT, KeyCode.S);
        enter("#field-encounters-per-level", "10");
        eventually(
                () -> assertThat(folder.resolve("home")).isDirectoryRecursivelyContaining("glob:**/recovery/**.json"));
        menu("Save", "_File", "Ear_lier versions…", "Restore");
        showsCell("1", "CR 1", "47");
    }

    @Test
    void theGalleryShowsSeveralPresetsAtOnceAndBlocksTheWindowBehindIt() {
        menu("_File", "_New from the gallery…");
        sees("Start from a preset in the gallery");
        assertThat(lookup("#card-simple-xp-dmg").queryButton().getHeight()).isLessThan(220);
        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(stage.isShowing()).isTrue();
        eventually(() -> assertThat(point("#card-simple-xp-bioware").query().getY())
                .as("two to a row")
                .isEqualTo(point("#card-simple-xp-default").query().getY()));
        clickOn(lookup(".form .list-buttons .button").lookup("Simple XP").queryButton());
        clickOn("#card-simple-xp-dmg");
        showsCell("1", "CR 1", "76");
    }

    @Test
    void theChartsAreCopiedAsAnImage() {
        menu("#export", "Copy the charts as an _image");
        assertThat(fx(() -> Clipboard.getSystemClipboard().getImage().getWidth()))
                .isGreaterThan(1000);
    }

    @Test
    void editedPatchNotesOutlastACancelledFileDialogAndEscape() {
        clickOn("Export").clickOn("Patch _notes…");
        sees("Save…");
        interact(() -> lookup(".text-area").queryAs(TextArea.class).setText("Rats are tougher."));
        clickOn("Save…");
        eventually(() -> assertThat(
                        fx(() -> lookup(".text-area").queryAs(TextArea.class).getText()))
                .isEqualTo("Rats are tougher."));
        clickOn("Cancel");
        sees("You have edited the patch notes");
        clickOn("Go back to them");
        sees("Save…");
        user.files.add(folder.resolve("notes.md"));
        clickOn("Save…");
        eventually(() -> assertThat(folder.resolve("notes.md")).hasContent("Rats are tougher."));
    }
}
