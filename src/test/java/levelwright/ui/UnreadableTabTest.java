package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import levelwright.ui.document.Document;
import levelwright.ui.session.PreferencesStore;
import levelwright.ui.session.WindowBounds;
import levelwright.ui.shell.AppServices;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Half a surrogate pair is a letter that no locale can spell, so it stands in for an accent under LC_ALL=C. */
@DisabledOnOs(OS.WINDOWS)
class UnreadableTabTest extends ServicesFixture {
    private static final WindowBounds PLACE = new WindowBounds(10, 20, 1300, 700, false);

    private void replaceIn(Path file, String from, String to) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains(from);
        Files.writeString(file, text.replace(from, to));
    }

    private Path twoTabsWithPins() {
        saveAs("accented.json");
        document.viewModel().pin();
        services.openActions().openNamed("classes");
        services.workspace().active().orElseThrow().viewModel().pin();
        services.autosave().finish(PLACE);
        return folder.resolve("home/window.json");
    }

    private AppServices restart() {
        AppServices next = start();
        next.sessionRestorer().restore();
        next.recovery().offer();
        return next;
    }

    @Test
    void aTabThatTheLocaleCannotNameIsSkippedAndComesBackLater() throws IOException {
        Path state = twoTabsWithPins();
        replaceIn(state, "accented.json", "\\uD800.json");

        AppServices limited = restart();
        assertThat(limited.workspace().documents())
                .singleElement()
                .satisfies(tab -> assertThat(tab.viewModel().pins().all()).hasSize(1));
        assertThat(String.join("\n", user.told))
                .contains("locale", "LC_ALL=C.UTF-8")
                .doesNotContain("damaged");
        limited.autosave().finish(PLACE);
        replaceIn(state, "\\uD800.json", "accented.json");

        List<Document> tabs = restart().workspace().documents();
        assertThat(tabs).extracting(tab -> tab.preset().name()).containsExactly("accented", "Class multipliers");
        assertThat(tabs.get(0).viewModel().pins().all()).hasSize(1);
    }

    @Test
    void preferencesKeepANameThatTheLocaleCannotSpell() throws IOException {
        saveAs("accented.json");
        services.preferences().useDark(true);
        Path file = folder.resolve("home/preferences.json");
        replaceIn(file, "accented.json", "\\uD800.json");

        PreferencesStore preferences = start().preferences();
        preferences.addRecent(folder.resolve("b.json"));

        assertThat(preferences.isDark()).isTrue();
        assertThat(preferences.recent()).containsExactly(folder.resolve("b.json"));
        assertThat(file).content().contains("\\uD800.json");
        assertThat(user.told).isEmpty();
    }

    @Test
    void unsavedWorkOnSuchAFileIsRecoveredInATabOfItsOwn() throws IOException {
        saveAs("accented.json");
        set("cr-penalty=11");
        services.autosave().save(PLACE);
        Path root = folder.resolve("home/recovery");
        Path crashed = Files.move(root.toFile().listFiles(File::isDirectory)[0].toPath(), root.resolve("crashed"));
        replaceIn(crashed.resolve(document.id() + ".source"), "accented.json", "\\uD800.json");
        user.answers.add("Recover");

        assertThat(restart().workspace().documents())
                .extracting(Document::settings)
                .contains(document.settings());
        assertThat(String.join("\n", user.told)).contains("locale").doesNotContain("damaged");
    }

    @Test
    void aDamagedTabCostsNoOther() throws IOException {
        replaceIn(twoTabsWithPins(), "\"id\" : \"" + document.id() + "\"", "\"id\" : [5]");

        assertThat(restart().workspace().documents())
                .extracting(tab -> tab.preset().name())
                .containsExactly("Class multipliers");
        assertThat(user.told).singleElement().asString().contains("partly damaged", "set aside");
    }

    @Test
    void aViewThatIsGoneDoesNotCostTheBaseline() throws IOException {
        document.viewModel().compareWith(document.viewModel().pin());
        services.autosave().finish(PLACE);
        replaceIn(folder.resolve("home/window.json"), "\"view\" : \"", "\"view\" : \"no-");

        assertThat(restart().workspace().documents().get(0).viewModel().baseline())
                .isPresent();
    }
}
