package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Button;
import levelwright.Fixtures;
import levelwright.games.GameFilesTest;
import levelwright.ruleset.Settings;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.ui.document.Document;
import org.junit.jupiter.api.Test;

class GameFilesWindowTest extends WindowFixture {
    private void drop(Path file) {
        Platform.runLater(() -> window.dropHandler().open(file));
    }

    @Test
    void aDroppedModuleOffersWhatItHoldsAndAnAreaJoinsTheCampaign() {
        drop(GameFilesTest.module().writeArchive(folder.resolve("m.mod")));
        sees("XP scale in the toolset's Module Properties is 12", "The script xp_inc.nss");
        clickOn("Import");
        eventually(() -> assertThat(lookup("#view-hunting").queryAll()).isNotEmpty());
        assertThat(document().settings().values().whole(ScriptParameters.ENCOUNTERS))
                .as("the script is ticked")
                .isEqualTo(40);
        interact(() -> document().viewModel().show("areas"));
        showsCell("crypt", "kills", "3");
        interact(() -> document().viewModel().show("campaign"));
        sees("Add an area to the campaign");
        clickOn("Add an area to the campaign").clickOn(".context-menu .menu-item");
        showsCell("10", "name", "Ogre");
        interact(() -> {
            document().undo();
            document().undo();
        });
        eventually(() -> assertThat(lookup("#view-hunting").queryAll()).isEmpty());
    }

    @Test
    void aScriptComesInAndGoesBackAsAPatchedCopy() throws IOException {
        Path script = Files.write(folder.resolve("xp.nss"), GameFilesTest.SCRIPT.getBytes(StandardCharsets.ISO_8859_1));
        drop(script);
        sees("can never fire");
        clickOn("Import");
        showsCell("1", "CR 1", "25");
        enter("#field-encounters-per-level", "16");
        user.files.addAll(List.of(script, folder.resolve("new.nss")));
        clickOn("#export").clickOn("Your own script, with these values…");
        sees("Before new.nss is written", "can never fire");
        assertThat(folder.resolve("new.nss")).doesNotExist();
        clickOn(lookup(".dialog-pane .button")
                .match((Button button) -> button.getText().equals("Export"))
                .queryButton());
        sees("N_ENCOUNTERS_PER_LEVEL: 40 → 16");
        clickOn("Close");
        assertThat(Files.readString(folder.resolve("new.nss"), StandardCharsets.ISO_8859_1))
                .isEqualTo(GameFilesTest.SCRIPT.replace("0x28", "0x10"));
    }

    @Test
    void anImportGoesIntoACopyRatherThanReplaceTunedValues() throws IOException {
        enter("#field-encounters-per-level", "16");
        Document tuned = document();
        Settings before = tuned.preset().settings();
        drop(Files.writeString(folder.resolve("xp.nss"), "int N_CR_HD_PENALTY_SLIDER = 20;"));
        sees("Encounters per level 16 → ", "This tab stays as it is");
        clickOn("Import");
        eventually(() -> assertThat(document()).isNotSameAs(tuned));
        assertThat(tuned.preset().settings()).isEqualTo(before);
    }

    @Test
    void aFileInAnUndeclaredEncodingIsReadOnceThatIsChosen() throws IOException {
        drop(Files.writeString(
                folder.resolve("a.xml"),
                "<MERCPROFILES><PROFILE><uiIndex>1</uiIndex><zNickname>Иван</zNickname><bMedical>40</bMedical></PROFILE></MERCPROFILES>",
                Charset.forName("windows-1251")));
        sees("Medical: 40");
        clickOn("#import-encoding").clickOn("windows-1251 (Cyrillic)");
        sees("Иван");
        clickOn("Import");
        eventually(() -> assertThat(document().preset().settings())
                .isEqualTo(Fixtures.settings("learn-by-doing", "medical=40")));
    }

    @Test
    void anotherGamesXmlFileIsOfferedAsATable() {
        drop(Path.of("src/test/resources/cases/data/foes.xml"));
        sees("Heron", "stats_life");
    }
}
