package levelwright.ui.importing;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.core.Names;
import levelwright.games.ImportResult;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.dialogs.Dialogs;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows what a game's file holds, and lets the designer choose what to take. */
final class GameImportForm {
    record Choice(List<ImportResult.ImportOption> options, boolean newTab) {}

    private static final double WIDTH = 560;

    private final ObservableList<ImportResult.ImportOption> chosen = FXCollections.observableArrayList();
    private boolean newTab;

    private GameImportForm() {}

    /** {@code front} is the name of the tab that could take it. */
    static Optional<Choice> show(Dialogs dialogs, ImportResult result, Optional<String> front) {
        GameImportForm form = new GameImportForm();
        VBox content =
                Controls.column("form", Controls.growing(result.oneOf() ? form.oneOf(result) : form.anyOf(result)));
        front.ifPresent(name -> {
            SegmentedButtons<Boolean> where = new SegmentedButtons<>(
                    List.of(false, true),
                    apart -> apart
                            ? "Into a new tab"
                            : "Into " + Controls.sentence(Names.quote(name)).replaceFirst("\\.$", ""),
                    apart -> form.newTab = apart);
            where.show(false);
            content.getChildren().add(where);
        });
        return dialogs.form(result.title(), content, "Import", Bindings.isNotEmpty(form.chosen))
                ? Optional.of(new Choice(List.copyOf(form.chosen), form.newTab))
                : Optional.empty();
    }

    static VBox lines(List<String> warnings, List<String> summary) {
        VBox lines = Controls.column("aims");
        warnings.forEach(text -> lines.getChildren()
                .add(Controls.row(
                        "notice", new FontIcon(Feather.ALERT_TRIANGLE), Controls.paragraph(Controls.sentence(text)))));
        lines.getChildren()
                .add(Controls.paragraph(
                        summary.stream().map(line -> "• " + line).collect(joining("\n"))));
        lines.setPrefWidth(WIDTH);
        return lines;
    }

    private Node anyOf(ImportResult result) {
        VBox all = Controls.column("form");
        chosen.add(result.options().get(0));
        for (ImportResult.ImportOption option : result.options()) {
            CheckBox box = new CheckBox(option.title());
            box.setMnemonicParsing(false);
            box.setSelected(chosen.contains(option));
            box.setOnAction(event -> chosen.setAll(result.options().stream()
                    .filter(each -> each.equals(option) ? box.isSelected() : chosen.contains(each))
                    .toList()));
            Controls.setShown(box, result.options().size() > 1);
            all.getChildren().addAll(box, lines(option.warnings(), option.summary()));
        }
        ScrollPane scroller = Controls.scrolling(all);
        scroller.setPrefSize(
                WIDTH + 20,
                Math.min(
                        400,
                        30
                                + result.options().stream()
                                        .mapToDouble(option -> 24
                                                + 22 * option.summary().size()
                                                + 62 * option.warnings().size())
                                        .sum()));
        return scroller;
    }

    private Node oneOf(ImportResult result) {
        FilteredList<ImportResult.ImportOption> found =
                FXCollections.observableArrayList(result.options()).filtered(option -> true);
        ListView<ImportResult.ImportOption> list = Controls.growing(Controls.styled(new ListView<>(found), "entries"));
        list.setFixedCellSize(24);
        list.setPlaceholder(Controls.label("No name matches.", "faint"));
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(ImportResult.@Nullable ImportOption option, boolean empty) {
                super.updateItem(option, empty);
                setPrefWidth(0);
                setText(option == null ? "" : option.title());
            }
        });
        ScrollPane details = Controls.growing(Controls.scrolling(new VBox()));
        list.getSelectionModel().selectedItemProperty().subscribe((was, option) -> {
            chosen.setAll(Optional.ofNullable(option).stream().toList());
            details.setContent(option == null ? new VBox() : lines(option.warnings(), option.summary()));
        });
        TextField search = new TextField();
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
        both.setPrefSize(720, 380);
        return both;
    }
}
