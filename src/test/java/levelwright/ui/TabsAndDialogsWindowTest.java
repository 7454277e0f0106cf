package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import levelwright.table.Table;
import levelwright.ui.document.Document;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.results.ResultsPane;
import levelwright.ui.settings.field.ValueField;
import levelwright.ui.task.OutOfMemory;
import org.junit.jupiter.api.Test;

class TabsAndDialogsWindowTest extends WindowFixture {
    private static KeyEvent pressed(KeyCode key, boolean control, boolean alt) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, control, alt, false);
    }

    @Test
    void aHiddenTabLetsGoOfItsTableAndComesBackAsItWas() {
        Document first = document();
        eventually(() -> assertThat(fx(() -> grid().table().rows().size())).isEqualTo(40));
        interact(() -> grid().zoom(3));
        eventually(() -> assertThat(fx(() -> grid().viewport().zoom())).isEqualTo(1.5));
        clickOn(grid()).scroll(5, VerticalDirection.DOWN);
        TableGrid.Viewport viewport = fx(() -> grid().viewport());
        WeakReference<Table> table = new WeakReference<>(fx(() -> grid().table()));

        interact(() -> window.services().openActions().openNamed("classes"));
        eventually(() -> {
            System.gc();
            assertThat(table.get() == null).isTrue();
        });
        interact(() -> window.services().workspace().activate(first));

        eventually(() -> assertThat(fx(() -> grid().table().rows().size())).isEqualTo(40));
        eventually(() -> assertThat(fx(() -> grid().viewport())).isEqualTo(viewport));
    }

    @Test
    void aViewThatCannotBeShownSaysWhyUntilTheNextChange() {
        eventually(() -> assertThat(fx(() -> grid().table().rows().size())).isEqualTo(40));
        interact(() -> lookup(".results").queryAs(ResultsPane.class).showFailure(OutOfMemory.REASON, () -> {}));
        sees("This view cannot be shown", "not enough memory");

        interact(() -> document().viewModel().show("pacing"));
        eventually(() -> assertThat(fx(() -> grid().table().rows().size())).isEqualTo(39));
    }

    @Test
    void altGrWithALetterIsNoShortcut() {
        interact(() -> document().edit("penalty", document().settings().assign(List.of("cr-penalty=11"))));
        Node field = lookup(node -> node instanceof ValueField).query();

        interact(() ->
                Stream.of(KeyCode.Z, KeyCode.W, KeyCode.P).forEach(key -> field.fireEvent(pressed(key, true, true))));
        assertThat(document().isModified()).isTrue();
        assertThat(document().viewModel().baseline()).isEmpty();
    }

    @Test
    void escInTheMainWindowClosesTheDialogThatBlocksIt() {
        Platform.runLater(() -> window.prompts().showError("Something failed", "for a reason"));
        sees("Something failed");

        interact(() -> stage.getScene().getRoot().fireEvent(pressed(KeyCode.ESCAPE, false, false)));
        eventually(() -> assertThat(words()).doesNotContain("Something failed"));
    }

    @Test
    void anExportedFileIsRestoredFromTheFileMenu() throws IOException {
        Path file = Files.writeString(folder.resolve("table.csv"), "mine");
        window.services().replacer().write(file, "exported");
        user.files.add(file);
        MenuItem item = lookup(".menu-bar").queryAs(MenuBar.class).getMenus().get(0).getItems().stream()
                .filter(each -> String.valueOf(each.getText()).startsWith("Ear_lier versions"))
                .findFirst()
                .orElseThrow();

        Platform.runLater(item::fire);
        sees("Earlier versions of table.csv");
        assertThat(lookup("#version-preview").queryTextInputControl().getText()).isEqualTo("mine");
        interact(() -> lookup("Restore").queryButton().fire());

        eventually(() -> assertThat(file).hasContent("mine"));
    }
}
