package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.MenuButton;
import javafx.stage.Window;
import levelwright.Fixtures;
import levelwright.core.io.TextFile;
import levelwright.dist.Themes;
import levelwright.ruleset.Ruleset;
import levelwright.ui.theme.Theme;
import org.junit.jupiter.api.Test;

/** The application ships trimmed, binary stylesheets. They must draw what the full ones draw. */
class ShippedThemeTest extends WindowFixture {
    /** The two themes have the same rules, with other colours, so one screen stands for the dark one. */
    @Test
    void everyRulesetAndTheLargeDialogsLookTheSameAsWithTheFullTheme() throws IOException {
        String theme = "primer-light";

        assertSameLook(stage.getScene(), "primer-dark");
        for (Ruleset ruleset : Fixtures.LIBRARY.rulesets()) {
            interact(() -> window.services()
                    .openActions()
                    .openNamed(ruleset.shippedPresets().get(0)));
            assertSameLook(stage.getScene(), theme);
        }
        interact(() -> document().viewModel().compareWith(document().viewModel().pin()));
        interact(() -> document().viewModel().sideBySide().setOpen(true));
        sees("Figures and checks");
        assertSameLook(stage.getScene(), theme);
        interact(() -> window.services().openActions().openNamed("simple-xp-default"));
        Path sheet = Files.writeString(folder.resolve("fights.csv"), "name,cr,count\nWolves,1,14\n");
        assertSameDialog(() -> window.dropHandler().open(sheet), "Import a table from", theme);
        assertSameDialog(
                () -> lookup("#solve")
                        .queryAs(MenuButton.class)
                        .getItems()
                        .get(0)
                        .fire(),
                "Apply",
                theme);
    }

    private void assertSameDialog(Runnable open, String words, String theme) {
        Platform.runLater(open);
        sees(words);
        Window dialog = fx(() -> Window.getWindows().get(Window.getWindows().size() - 1));
        assertSameLook(dialog.getScene(), theme);
        interact(dialog::hide);
    }

    /** Both pictures are taken in one turn of the window's thread, so that nothing else can change between them. */
    private void assertSameLook(Scene scene, String theme) {
        List<int[]> pictures = fx(() -> List.of(
                picture(
                        scene,
                        getClass()
                                .getResource("/" + ShippedTheme.THEMES + theme + ".css")
                                .toString(),
                        Theme.stylesheet()),
                picture(scene, ShippedTheme.uri(ShippedTheme.THEMES + theme), ShippedTheme.uri(ShippedTheme.OWN))));
        assertThat(Arrays.stream(pictures.get(0)).distinct().limit(21).count())
                .as("colours drawn")
                .isGreaterThan(20);
        assertThat(Arrays.mismatch(pictures.get(0), pictures.get(1)))
                .as("the first pixel that differs")
                .isEqualTo(-1);
    }

    private static int[] picture(Scene scene, String theme, String own) {
        scene.setUserAgentStylesheet(theme);
        scene.getStylesheets().setAll(own);
        scene.getRoot().getStylesheets().replaceAll(old -> own);
        // Wrapped text needs more than one layout pass to settle.
        scene.getRoot().applyCss();
        IntStream.range(0, 3).forEach(pass -> scene.getRoot().layout());
        return pixelsOf(scene.snapshot(null));
    }

    /** A control's style class is its class's name in lower case with hyphens, without ControlsFX's prefix. */
    @Test
    void theRulesOfEveryControlThatTheCodeImportsAreKept() throws IOException {
        Pattern control = Pattern.compile("import (?:javafx.scene|org.controlsfx).control.(?:Searchable)?(\\w+);");
        try (Stream<Path> sources = Files.walk(Path.of("src", "main", "java"))) {
            assertThat(sources.filter(Files::isRegularFile)
                            .map(TextFile::read)
                            .flatMap(source -> control.matcher(source).results())
                            .map(found -> "."
                                    + found.group(1)
                                            .replaceAll("(?<=.)(?=[A-Z])", "-")
                                            .toLowerCase(Locale.ROOT))
                            .distinct())
                    .contains(".radio-button", ".hyperlink")
                    .allMatch(Themes::keeps);
        }
    }
}
