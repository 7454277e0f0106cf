package levelwright.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.TextFlow;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.log.EventLog;
import levelwright.ui.log.LogFolder;
import org.junit.jupiter.api.Test;

class HelpWindowTest extends WindowFixture {
    private String page() {
        return fx(() -> lookup(".manual .level-1").queryAs(TextFlow.class).getChildren().stream()
                .map(text -> ((javafx.scene.text.Text) text).getText())
                .collect(joining()));
    }

    @Test
    void everyPageOfTheManualOpens() {
        clickOn("_Help").clickOn("_Manual");
        eventually(() -> assertThat(page()).isEqualTo("Start here"));
        ListView<String> contents =
                fx(() -> from(lookup(".manual").query().getScene().getRoot())
                        .lookup(".entries")
                        .queryListView());
        for (String title : contents.getItems()) {
            interact(() -> contents.getSelectionModel().select(title));
            eventually(() -> assertThat(page()).isEqualTo(title));
        }
        assertThat(fx(() -> lookup(".manual .text-area").queryAs(TextArea.class).getText()))
                .contains("Jackson");
    }

    @Test
    void f1OpensThePageForWhatIsOnScreen() {
        push(KeyCode.F1);
        eventually(() -> assertThat(page()).isEqualTo("Tune pacing"));
        interact(() -> {
            document().viewModel().compareWith(document().viewModel().pin());
            document().viewModel().sideBySide().setOpen(true);
            pressF1();
        });
        eventually(() -> assertThat(page()).isEqualTo("Compare and share"));
        interact(() -> {
            document()
                    .viewModel()
                    .editList(document().settings().ruleset().lists().stream().findFirst());
            pressF1();
        });
        eventually(() -> assertThat(page()).isEqualTo("The window"));
        eventually(() -> assertThat(fx(() -> {
                    Node heading = lookup("#heading-editing-a-table").query();
                    return heading.localToScene(0, 0).getY();
                }))
                .as("the section's heading is at the top")
                .isBetween(-2.0, 40.0));
    }

    @Test
    void f1InADialogOpensThePageAboutThatDialog() {
        push(KeyCode.SHORTCUT, KeyCode.G);
        sees("Apply");
        interact(() -> lookup(".tuning-form")
                .query()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.F1, false, false, false, false)));
        eventually(() -> assertThat(page()).isEqualTo("Checks, solving and sensitivity"));
    }

    /** The manual's own window has the keyboard by now. */
    private void pressF1() {
        Objects.requireNonNull(stage.getScene().getAccelerators().get(KeyCombination.keyCombination("F1")))
                .run();
    }

    @Test
    void aboutLeadsToEachLicenceInFull() {
        clickOn("_Help").clickOn("_About Levelwright").clickOn("Licences");
        eventually(() -> assertThat(page()).isEqualTo("Licences"));
        Map.of(
                        "Apache 2.0",
                        "Version 2.0, January 2004",
                        "BSD 3-Clause",
                        "Neither the name of the copyright holder",
                        "GPL 2",
                        "Version 2, June 1991",
                        "LGPL 2.1",
                        "Version 2.1, February 1999",
                        "MIT",
                        "Permission is hereby granted",
                        "Unicode",
                        "UNICODE LICENSE V3")
                .forEach((name, words) -> {
                    interact(() -> lookup(".manual .toggle-button").queryAllAs(ToggleButton.class).stream()
                            .filter(pill -> pill.getText().equals(name))
                            .forEach(ToggleButton::fire));
                    assertThat(fx(() -> lookup("#licence-text")
                                    .queryAs(TextArea.class)
                                    .getText()))
                            .contains(words)
                            .doesNotContain("${");
                });
    }

    @Test
    void altAndALetterOpenAMenuWhicheverIsLetGoFirstAndAPlainLetterChoosesInIt() {
        press(KeyCode.ALT).press(KeyCode.H).release(KeyCode.ALT).release(KeyCode.H);
        assertThat(fx(() -> lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                        .filter(Menu::isShowing)
                        .map(Menu::getText)
                        .toList()))
                .containsExactly("_Help");
        type(KeyCode.A);
        sees("Levelwright 9.9");
        clickOn("Cancel");
    }

    @Test
    void theLogTellsWhatWentWrongAndCanBeCopied() {
        EventLog log = EventLog.open(LogFolder.in(folder.resolve("home")));
        try {
            Platform.runLater(() -> window.services().openActions().open(folder.resolve("gone.json")));
            sees("The preset was not opened");
            clickOn("Close");
        } finally {
            log.close();
        }
        clickOn("_Help").clickOn("Show the _log");
        sees("The log is kept in");
        String shown = fx(() -> lookup("#log-text").queryAs(TextArea.class).getText());
        assertThat(shown).contains("The preset was not opened", "gone.json: there is no such file");
        clickOn("Copy all");
        assertThat(fx(Clipboards::text)).isEqualToNormalizingNewlines(shown);
        clickOn("Close");
    }

    @Test
    void theShortcutsAreThoseOfTheMenus() {
        push(KeyCode.SHIFT, KeyCode.F1);
        sees("Solve for the selected number", "Pin the current settings");
        clickOn("Close");
    }
}
