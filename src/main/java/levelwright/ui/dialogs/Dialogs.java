package levelwright.ui.dialogs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.util.Duration;
import levelwright.core.ProgressMonitor;
import levelwright.ui.controls.Controls;
import levelwright.ui.log.EventLog;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.task.OutOfMemory;
import levelwright.ui.theme.Theme;

/** Questions and messages in the window's own look. */
public final class Dialogs implements Prompts {
    private static final double WIDTH = 480;
    private static final double MAX_HEIGHT = 320;

    private static final String HELP_PAGE = "levelwright.help-page";

    private final Stage owner;
    private final ProgressList progress;
    private final WarningBar warnings = new WarningBar();
    private final StringProperty report = new SimpleStringProperty("");
    private final PauseTransition fade = new PauseTransition(Duration.seconds(6));

    private Consumer<Optional<String>> help = page -> {};

    public Dialogs(Stage owner, Executor executor) {
        progress = new ProgressList(executor);
        this.owner = owner;

        fade.setOnFinished(event -> report.set(""));
    }

    @Override
    public Optional<String> ask(String question, String detail, List<String> answers) {
        List<ButtonType> buttons = new ArrayList<>();
        answers.forEach(answer -> buttons.add(
                new ButtonType(answer, buttons.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.OTHER)));
        buttons.add(cancel("Cancel"));
        return show(dialog(question, words(detail), buttons))
                .map(ButtonType::getText)
                .filter(answers::contains);
    }

    @Override
    public void showError(String what, String why) {
        EventLog.LOGGER.warning(what + ": " + why);
        showMessage(what, words(why));
    }

    @Override
    public void warn(String text) {
        Platform.runLater(() -> warnings.add(text));
    }

    @Override
    public <T> void withProgress(String label, String failure, Function<ProgressMonitor, T> work, Consumer<T> then) {
        progress.run(label + "…", work, outcome -> attempt(failure, () -> then.accept(outcome.get())));
    }

    @Override
    public boolean attempt(String failure, Runnable action) {
        try {
            return Prompts.super.attempt(failure, action);
        } catch (OutOfMemoryError e) {
            showError(failure, OutOfMemory.REASON);
            return false;
        }
    }

    /** What F1 does in a dialog. It gets the page that the dialog's content names, if it names one. */
    public void setHelp(Consumer<Optional<String>> openManual) {
        help = openManual;
    }

    /** Names the manual's page for a dialog's content, such as {@code tuning#solve}. */
    public static <T extends Node> T withHelp(T content, String page) {
        content.getProperties().put(HELP_PAGE, page);
        return content;
    }

    public Node warnings() {
        return warnings;
    }

    public ProgressList progress() {
        return progress;
    }

    @Override
    public void showStatus(String text) {
        // A drag repeats its status with every move.
        if (!text.equals(report.get())) {
            EventLog.LOGGER.info(text);
        }
        report.set(text);
        fade.playFromStart();
    }

    public ReadOnlyStringProperty statusProperty() {
        return report;
    }

    /** Shows a form, and says whether it was confirmed. */
    public boolean form(String title, Node form, String confirm) {
        return form(title, form, confirm, new SimpleBooleanProperty(true));
    }

    public boolean form(String title, Node form, String confirm, BooleanExpression complete) {
        ButtonType yes = new ButtonType(confirm, ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = dialog(title, form, List.of(yes, cancel("Cancel")));
        dialog.getDialogPane().lookupButton(yes).disableProperty().bind(complete.not());
        // Otherwise Cancel would have the focus while the form is incomplete, and Enter would press it.
        Platform.runLater(() ->
                Objects.requireNonNullElse(form.lookup(".text-field"), form).requestFocus());
        return show(dialog).equals(Optional.of(yes));
    }

    public void showMessage(String title, Node content) {
        show(dialog(title, content, List.of(cancel("Close"))));
    }

    /** Some window managers open a dialog at a token size in a corner, unless it is given a least size and a place. */
    private Optional<ButtonType> show(Dialog<ButtonType> dialog) {
        DialogPane pane = dialog.getDialogPane();
        pane.applyCss();

        double width = Math.ceil(pane.prefWidth(-1));
        double height = Math.ceil(pane.prefHeight(width));
        if (pane.getScene().getWindow() instanceof Stage stage) {
            stage.setMinWidth(width);
            stage.setMinHeight(height);
        }
        double x = owner.getX() + Math.max(0, (owner.getWidth() - width) / 2);
        double y = owner.getY() + Math.max(0, (owner.getHeight() - height) / 3);
        dialog.setX(x);
        dialog.setY(y);
        // And the first one after a GTK file dialog may ignore both.
        PauseTransition check = new PauseTransition(Duration.millis(150));
        check.setOnFinished(event -> {
            if (dialog.isShowing()
                    && (Math.abs(dialog.getX() - x) > 50 || pane.getScene().getHeight() < height - 2)) {
                pane.getScene().getWindow().sizeToScene();
                dialog.setX(x);
                dialog.setY(y);
            }
        });
        dialog.setOnShown(event -> check.play());
        return InputBlocker.during(owner, pane.getScene().getWindow(), dialog::showAndWait);
    }

    private Dialog<ButtonType> dialog(String title, Node content, List<ButtonType> buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.initModality(InputBlocker.BY_SYSTEM ? Modality.WINDOW_MODAL : Modality.NONE);
        dialog.setTitle("Levelwright");
        dialog.setResizable(true);
        Label heading = Controls.paragraph(title, "dialog-title");
        heading.setMaxWidth(WIDTH);
        DialogPane pane = dialog.getDialogPane();
        pane.getStylesheets().add(Theme.stylesheet());
        pane.setContent(Controls.column("dialog-content", heading, Controls.growing(content)));
        pane.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F1) {
                event.consume();
                help.accept(
                        content.getProperties().get(HELP_PAGE) instanceof String page
                                ? Optional.of(page)
                                : Optional.empty());
            }
        });
        pane.getButtonTypes().setAll(buttons);
        buttons.forEach(button -> ButtonBar.setButtonUniformSize(pane.lookupButton(button), false));
        return dialog;
    }

    private static ButtonType cancel(String text) {
        return new ButtonType(text, ButtonBar.ButtonData.CANCEL_CLOSE);
    }

    private static Node words(String text) {
        Label label = Controls.paragraph(Controls.sentence(text), "dialog-words");
        label.setPrefWidth(WIDTH);
        if (text.length() < 700) {
            return label;
        }
        ScrollPane scroller = Controls.scrolling(label);
        scroller.setPrefSize(WIDTH + 100, MAX_HEIGHT);
        return scroller;
    }
}
