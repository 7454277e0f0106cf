package levelwright.ui.importing;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.games.GameReader;
import levelwright.games.ImportResult;
import levelwright.games.ImportResult.ImportOption;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.task.BackgroundTask;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows what a game's file holds, and lets the designer choose what to take, its encoding and where it goes. */
final class GameImportForm {
    enum Tab {
        NEW,
        COPY,
        FRONT;

        /** The tab in front is the default only while the import replaces nothing that was set there. */
        static Tab defaultFor(List<String> replaced) {
            return replaced.isEmpty() ? FRONT : COPY;
        }
    }

    /** {@code tab} is empty if the designer left that choice to us. */
    record Choice(List<ImportOption> options, Optional<Tab> tab) {
        /** It may apply the import to find out, so call it in the background. */
        Tab tabFor(Preset front) {
            return tab.orElseGet(() -> Tab.defaultFor(ImportResult.replaced(options, front)));
        }
    }

    static final double WIDTH = 560;

    private static final int MAX_NAMED = 5;
    private static final int LONGEST_TAB_NAME = 30;

    private final ObservableList<ImportOption> chosen = FXCollections.observableArrayList();
    private final VBox body = Controls.growing(new VBox());
    private final Label consequence = Controls.paragraph("", "faint");

    private final Dialogs dialogs;
    private final Preset defaults;
    private final Optional<Preset> front;
    private final ObjectProperty<Values> target;
    private final SegmentedButtons<Tab> tabs;
    private Optional<Tab> chosenTab;
    /** The labels of what the import would replace in the tab in front. */
    private List<String> replaced = List.of();

    private @Nullable BackgroundTask<?> task;

    /** {@code front} is the preset of the tab that could take the import. */
    GameImportForm(Dialogs dialogs, Preset defaults, Optional<Preset> front) {
        this.dialogs = dialogs;
        this.defaults = defaults;
        this.front = front;
        chosenTab = front.isEmpty() ? Optional.of(Tab.NEW) : Optional.empty();
        target = new SimpleObjectProperty<>(front.orElse(defaults).settings().values());
        tabs = new SegmentedButtons<>(List.of(Tab.values()), this::label, tab -> {
            chosenTab = Optional.of(tab);
            showTab();
        });
    }

    /** {@code first} gives what the file holds, or throws the reason why it cannot be read. */
    Optional<Choice> show(GameReader reader, Path file, Supplier<ImportResult> first) {
        chosen.subscribe(this::findReplaced);
        // Only a refusal that another encoding could mend is worth the dialog.
        String title = showResult(file, first, GameReader::isAboutEncoding);
        MenuButton encodings = EncodingMenu.create(encoding -> {
            chosen.clear();
            body.setDisable(true);
            start(
                    monitor -> reader.parser().read(file, encoding, monitor),
                    result -> showResult(file, result, refusal -> true));
        });
        VBox content = Controls.column("form", body, encodings);
        if (front.isPresent()) {
            // Two lines are kept free, so that a longer note does not push the buttons out of the dialog.
            VBox note = new VBox(consequence);
            note.setPrefWidth(WIDTH);
            note.setMinHeight(40);
            content.getChildren().addAll(tabs, note);
        }
        if (!dialogs.form(title, Dialogs.withHelp(content, "game-files"), "Import", Bindings.isNotEmpty(chosen))) {
            return Optional.empty();
        }
        return Optional.of(new Choice(List.copyOf(chosen), chosenTab));
    }

    static VBox lines(List<String> warnings, List<String> summary) {
        VBox lines = Controls.column("aims");
        warnings.forEach(text -> lines.getChildren().add(notice(text)));
        if (!summary.isEmpty()) {
            String items = summary.stream()
                    .map(line -> "• " + Names.withQuotationMarks(line))
                    .collect(joining("\n"));
            lines.getChildren().add(Controls.paragraph(items));
        }
        lines.setPrefWidth(WIDTH);
        return lines;
    }

    static HBox notice(String text) {
        return Controls.row(
                "notice", new FontIcon(Feather.ALERT_TRIANGLE), Controls.paragraph(Controls.sentence(text)));
    }

    /** Returns a title for the dialog. A refusal that is not to be shown here is thrown. */
    private String showResult(Path file, Supplier<ImportResult> result, Predicate<BadInputException> shown) {
        body.setDisable(false);
        try {
            body.getChildren().setAll(Controls.growing(new GameImportOptions(result.get(), chosen, target).build()));
            return result.get().title();
        } catch (BadInputException e) {
            if (!shown.test(e)) {
                throw e;
            }
            String cause = Controls.sentence(e.reason().replace(file + ": ", ""));
            body.getChildren().setAll(Controls.growing(Controls.paragraph(cause, "error-text")));
            // Room for the list of characters, which comes once the encoding is right.
            body.setPrefSize(720, 340);
            return "Import " + file.getFileName();
        }
    }

    /** Whatever was started before is dropped. */
    private <T> void start(Function<ProgressMonitor, T> work, Consumer<Supplier<T>> then) {

        if (task != null) {
            task.cancel();
        }
        task = BackgroundTask.start(dialogs.progress().executor(), work, then);
    }

    private void findReplaced() {
        List<ImportOption> options = List.copyOf(chosen);
        start(monitor -> ImportResult.replaced(options, front.orElse(defaults)), labels -> {
            replaced = labels.get();
            showTab();
        });
    }

    private Tab tab() {
        return chosenTab.orElse(Tab.defaultFor(replaced));
    }

    private void showTab() {
        tabs.show(tab());
        target.set(
                (tab() == Tab.NEW ? defaults : front.orElseThrow()).settings().values());
        String names = Names.brief(replaced, MAX_NAMED);
        String text = switch (tab()) {
            case NEW -> "The new tab starts from the defaults. This tab stays as it is.";
            case COPY ->
                "This tab stays as it is."
                        + (replaced.isEmpty() ? "" : " In the copy, the import replaces: " + names + ".");
            case FRONT ->
                replaced.isEmpty()
                        ? "Nothing that you set in this tab is replaced."
                        : "This replaces what you set for: " + names + ". Undo brings it back.";
        };
        consequence.setText(text);
    }

    private String label(Tab tab) {
        String name = front.orElse(defaults).name();
        return switch (tab) {
            case NEW -> "Into a new tab";
            case COPY -> "Into a copy of this tab";
            case FRONT ->
                "Into “" + (name.length() > LONGEST_TAB_NAME ? name.substring(0, LONGEST_TAB_NAME) + "…" : name) + "”";
        };
    }
}
