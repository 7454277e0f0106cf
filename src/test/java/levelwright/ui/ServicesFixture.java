package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import levelwright.Fixtures;
import levelwright.ui.actions.Desk;
import levelwright.ui.document.Document;
import levelwright.ui.prompt.ScriptedUser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A desk with no window, on a folder of its own, with the DMG preset open. */
abstract class ServicesFixture {
    @TempDir
    Path folder;

    final ScriptedUser user = new ScriptedUser();
    Desk desk;
    Document document;

    @BeforeEach
    void openDesk() {
        desk = start();
        desk.openActions().openNamed("simple-xp-dmg");
        document = desk.workspace().active().orElseThrow();
    }

    Desk start() {
        return Desk.of(Fixtures.LIBRARY, Fixtures.GAMES, folder.resolve("home"), user, user, Runnable::run);
    }

    void set(String assignment) {
        document.edit(assignment, document.settings().assign(List.of(assignment)));
    }

    Path saveAs(String name) {
        user.files.add(folder.resolve(name));
        assertThat(desk.saveActions().saveAs(document)).isTrue();
        return document.file().orElseThrow();
    }
}
