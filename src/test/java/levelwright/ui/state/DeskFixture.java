package levelwright.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import levelwright.Fixtures;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A desk with no window, on a folder of its own, with the DMG preset open. */
abstract class DeskFixture {
    @TempDir
    Path folder;

    final Designer designer = new Designer();
    Desk desk;
    Document document;

    @BeforeEach
    void openDesk() {
        desk = start();
        desk.opening().openNamed("simple-xp-dmg");
        document = desk.workspace().active().orElseThrow();
    }

    Desk start() {
        return Desk.of(Fixtures.LIBRARY, Fixtures.GAMES, folder.resolve("home"), designer, designer, Runnable::run);
    }

    void set(String assignment) {
        document.edit(assignment, document.settings().assign(List.of(assignment)));
    }

    Path saveAs(String name) {
        designer.files.add(folder.resolve(name));
        assertThat(desk.saving().saveAs(document)).isTrue();
        return document.file().orElseThrow();
    }
}
