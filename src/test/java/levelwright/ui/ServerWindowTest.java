package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import levelwright.bench.ModuleFixtures;
import org.junit.jupiter.api.Test;

class ServerWindowTest extends WindowFixture {
    @Test
    void anotherAwardRuleHidesTheScriptsSlidersAndItsFormulaStartsInOneStep() {
        interact(() ->
                document().edit("rule", document().settings().assign(List.of("award-rule=formula", "party-size=1"))));
        sees("no formula named award yet");
        assertThat(lookup("#field-encounters-per-level").queryAllAs(Node.class)).noneMatch(ServerWindowTest::isShown);
        clickOn("Start the award formula from").clickOn("A short example");
        showsCell("1", "CR 2", "20");
        interact(() -> {
            document().undo();
            document().undo();
        });
        eventually(() -> assertThat(lookup("#field-encounters-per-level").queryAllAs(Node.class))
                .anyMatch(ServerWindowTest::isShown));
    }

    @Test
    void aVaultWithDamagedFilesGivesOneWarningAndTheDetailsOnRequest() throws IOException {
        Path vault = Files.createDirectories(folder.resolve("vault/player"));
        Files.write(
                vault.resolve("ann.bic"), ModuleFixtures.character("Ann", 3000).binary());
        for (int number = 1; number <= 5; number++) {
            Files.writeString(vault.resolve("cut" + number + ".bic"), "BIC V3.2");
        }
        Platform.runLater(() -> window.dropHandler().open(folder.resolve("vault")));
        sees("1 character", "5 files or entries could not be used");
        clickOn("Show the details");
        eventually(() -> assertThat(lookup(".dialog-pane .text-area")
                        .queryAs(TextArea.class)
                        .getText())
                .contains("cut5.bic"));
        clickOn("Import");
        showsCell("Ann", "level", "3");
    }

    private static boolean isShown(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }
}
