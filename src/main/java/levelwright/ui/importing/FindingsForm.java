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
import levelwright.model.Findings;
import levelwright.model.Names;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Pills;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows what a game's file holds, and lets the designer choose what to take. */
final class FindingsForm {
    record Choice(List<Findings.Offer> offers, boolean newTab) {}

    private static final double WIDTH = 560;

    private final ObservableList<Findings.Offer> chosen = FXCollections.observableArrayList();
    private boolean newTab;

    private FindingsForm() {}

    /** {@code front} is the name of the tab that could take it. */
    static Optional<Choice> show(Dialogs dialogs, Findings findings, Optional<String> front) {
        FindingsForm form = new FindingsForm();
        VBox content =
                Parts.column("form", Parts.growing(findings.oneOf() ? form.oneOf(findings) : form.anyOf(findings)));
        front.ifPresent(name -> {
            Pills<Boolean> where = new Pills<>(
                    List.of(false, true),
                    apart -> apart
                            ? "Into a new tab"
                            : "Into " + Parts.sentence(Names.quote(name)).replaceFirst("\\.$", ""),
                    apart -> form.newTab = apart);
            where.show(false);
            content.getChildren().add(where);
        });
        return dialogs.form(findings.title(), content, "Import", Bindings.isNotEmpty(form.chosen))
                ? Optional.of(new Choice(List.copyOf(form.chosen), form.newTab))
                : Optional.empty();
    }

    static VBox lines(List<String> warnings, List<String> summary) {
        VBox lines = Parts.column("aims");
        warnings.forEach(text -> lines.getChildren()
                .add(Parts.row("notice", new FontIcon(Feather.ALERT_TRIANGLE), Parts.paragraph(Parts.sentence(text)))));
        lines.getChildren()
                .add(Parts.paragraph(summary.stream().map(line -> "• " + line).collect(joining("\n"))));
        lines.setPrefWidth(WIDTH);
        return lines;
    }

    private Node anyOf(Findings findings) {
        VBox all = Parts.column("form");
        chosen.add(findings.offers().get(0));
        for (Findings.Offer offer : findings.offers()) {
            CheckBox box = new CheckBox(offer.title());
            box.setMnemonicParsing(false);
            box.setSelected(chosen.contains(offer));
            box.setOnAction(event -> chosen.setAll(findings.offers().stream()
                    .filter(each -> each.equals(offer) ? box.isSelected() : chosen.contains(each))
                    .toList()));
            Parts.show(box, findings.offers().size() > 1);
            all.getChildren().addAll(box, lines(offer.warnings(), offer.summary()));
        }
        ScrollPane scroller = Parts.scrolling(all);
        scroller.setPrefSize(
                WIDTH + 20,
                Math.min(
                        400,
                        30
                                + findings.offers().stream()
                                        .mapToDouble(offer -> 24
                                                + 22 * offer.summary().size()
                                                + 62 * offer.warnings().size())
                                        .sum()));
        return scroller;
    }

    private Node oneOf(Findings findings) {
        FilteredList<Findings.Offer> found =
                FXCollections.observableArrayList(findings.offers()).filtered(offer -> true);
        ListView<Findings.Offer> list = Parts.growing(Parts.styled(new ListView<>(found), "entries"));
        list.setFixedCellSize(24);
        list.setPlaceholder(Parts.label("No name matches.", "faint"));
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(Findings.@Nullable Offer offer, boolean empty) {
                super.updateItem(offer, empty);
                setPrefWidth(0);
                setText(offer == null ? "" : offer.title());
            }
        });
        ScrollPane details = Parts.growing(Parts.scrolling(new VBox()));
        list.getSelectionModel().selectedItemProperty().subscribe((was, offer) -> {
            chosen.setAll(Optional.ofNullable(offer).stream().toList());
            details.setContent(offer == null ? new VBox() : lines(offer.warnings(), offer.summary()));
        });
        TextField search = new TextField();
        search.setId("find-name");
        search.setPromptText("Find a name…");
        search.textProperty().subscribe(text -> {
            found.setPredicate(offer -> Names.fold(offer.title()).contains(Names.fold(text)));
            list.getSelectionModel()
                    .select(IntStream.range(0, found.size())
                            .filter(i -> Names.fold(found.get(i).title()).startsWith(Names.fold(text)))
                            .findFirst()
                            .orElse(0));
        });
        VBox left = Parts.column("aims", search, list);
        left.setMinWidth(320);
        HBox both = Parts.styled(new HBox(left, details), "form-line");
        both.setPrefSize(720, 380);
        return both;
    }
}
