package levelwright.ui.importing;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.core.Names;
import levelwright.games.ImportResult;
import levelwright.games.ImportResult.ImportOption;
import levelwright.parameter.Values;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import org.jspecify.annotations.Nullable;

/**
 * The things that a game's file offers, each with what it would do, for the designer to choose from.
 *
 * @param chosen follows the designer's choice
 * @param target the settings that it goes into, which the warnings follow
 */
record GameImportOptions(ImportResult result, ObservableList<ImportOption> chosen, ObservableValue<Values> target) {
    private static final int LETTERS_A_LINE = 80;
    private static final double MAX_HEIGHT = 380;
    private static final int DETAIL_LINES = 7;
    private static final String SHOW_DETAILS = "Show the details";

    Node build() {
        return result.oneOf() ? oneOf() : anyOf();
    }

    private Node details(ImportOption option) {
        VBox details = new VBox();
        target.subscribe(values -> details.getChildren()
                .setAll(GameImportForm.lines(option.warnings().apply(values), option.summary())));
        return details;
    }

    private Node anyOf() {
        VBox all = Controls.column("form");
        chosen.setAll(result.options().stream()
                .filter(option -> option.equals(result.options().get(0)) || option.ticked())
                .toList());
        for (ImportOption option : result.options()) {
            CheckBox box = new CheckBox(option.title());
            box.setMnemonicParsing(false);
            box.setSelected(chosen.contains(option));
            box.setOnAction(event -> chosen.setAll(result.options().stream()
                    .filter(each -> each.equals(option) ? box.isSelected() : chosen.contains(each))
                    .toList()));
            Controls.setShown(box, result.options().size() > 1);
            all.getChildren().addAll(box, details(option));
            if (!option.details().isEmpty()) {
                all.getChildren().add(onRequest(option.details()));
            }
        }
        ScrollPane scroller = Controls.scrolling(all);
        int height = 30 + result.options().stream().mapToInt(this::likelyHeight).sum();
        scroller.setPrefSize(GameImportForm.WIDTH + 20, Math.min(MAX_HEIGHT, height));
        return scroller;
    }

    private int likelyHeight(ImportOption option) {
        int lines = option.summary().stream()
                .mapToInt(line -> 1 + line.length() / LETTERS_A_LINE)
                .sum();
        int warnings = option.warnings().apply(target.getValue()).size();
        return (option.details().isEmpty() ? 24 : 56) + 22 * lines + 62 * warnings;
    }

    /** The lines are in a text area, which copes with thousands and lets them be copied. */
    private static Node onRequest(List<String> lines) {
        TextArea text = new TextArea();
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefRowCount(DETAIL_LINES);
        Controls.setShown(text, false);
        Hyperlink toggle = new Hyperlink(SHOW_DETAILS);
        toggle.setOnAction(event -> {
            text.setText(lines.stream().map(Controls::sentence).collect(joining("\n")));
            Controls.setShown(text, !text.isVisible());
            toggle.setText(text.isVisible() ? "Hide the details" : SHOW_DETAILS);
        });
        return new VBox(toggle, text);
    }

    private Node oneOf() {
        FilteredList<ImportOption> found =
                FXCollections.observableArrayList(result.options()).filtered(option -> true);
        ListView<ImportOption> list = Controls.growing(Controls.styled(new ListView<>(found), "entries"));
        list.setFixedCellSize(24);
        list.setPlaceholder(Controls.label("No name matches.", "faint"));
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable ImportOption option, boolean empty) {
                super.updateItem(option, empty);
                setPrefWidth(0);
                setText(option == null ? "" : option.title());
            }
        });
        ScrollPane details = Controls.growing(Controls.scrolling(new VBox()));
        list.getSelectionModel().selectedItemProperty().subscribe((was, option) -> {
            chosen.setAll(Optional.ofNullable(option).stream().toList());
            details.setContent(option == null ? new VBox() : details(option));
        });
        TextField search = new LineField();
        search.setId("find-name");
        search.setPromptText("Find a name…");
        search.textProperty().subscribe(text -> {
            found.setPredicate(option -> Names.fold(option.title()).contains(Names.fold(text)));
            list.getSelectionModel()
                    .select(IntStream.range(0, found.size())
                            .filter(i -> Names.fold(found.get(i).title()).startsWith(Names.fold(text)))
                            .findFirst()
                            .orElse(0));
        });
        VBox left = Controls.column("aims", search, list);
        left.setMinWidth(320);
        HBox both = Controls.styled(new HBox(left, details), "form-line");
        both.setPrefSize(720, 340);
        return both;
    }
}
