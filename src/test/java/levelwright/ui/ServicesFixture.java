package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import levelwright.Fixtures;
import levelwright.ui.document.Document;
import levelwright.ui.prompt.ScriptedUser;
import levelwright.ui.shell.AppServices;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The services with no window, on a folder of its own, with the DMG preset open. */
abstract class ServicesFixture {
    @TempDir
    Path folder;

    final ScriptedUser user = new ScriptedUser();
    AppServices services;
    Document document;

    @BeforeEach
    void openServices() {
        services = start();
        services.openActions().openNamed("simple-xp-dmg");
        document = services.workspace().active().orElseThrow();
    }

    AppServices start() {
        return AppServices.of(Fixtures.LIBRARY, folder.resolve("home"), user, user, Runnable::run, Runnable::run);
    }

    void set(String assignment) {
        document.edit(assignment, document.settings().assign(List.of(assignment)));
    }

    Path saveAs(String name) {
        user.files.add(folder.resolve(name));
        assertThat(services.saveActions().saveAs(document)).isTrue();
        return document.file().orElseThrow();
    }
}
