package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.analysis.Change;
import levelwright.analysis.Comparison;
import levelwright.analysis.Side;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.dialogs.PresetChoices;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Pills;
import levelwright.ui.state.Baseline;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;
import levelwright.ui.state.SideBySide;
import levelwright.ui.state.Viewing;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The presets being compared, and the choice of what is shown of them. */
final class SideBySideBar extends VBox {
    private final Viewing viewing;
    private final SideBySide state;
    private final HBox chips = Parts.row("chips");
    private final MenuButton add =
            Parts.unsqueezed(Parts.styled(new MenuButton("Add a preset", new FontIcon(Feather.PLUS)), "compact"));
    private final Pills<SideBySide.Part> parts;
    private final Pills<Change> ways;
    private final MenuButton view;
    private final MenuButton against;
    private final HBox choices;
    private final Dialogs dialogs;
    private List<String> names = List.of();

    SideBySideBar(Desk desk, Dialogs dialogs, Document document) {
        this.dialogs = dialogs;
        viewing = document.viewing();
        state = viewing.sideBySide();
        add.setId("add-preset");
        add.setOnShowing(event -> add.getItems().setAll(PresetChoices.items(desk, document, true, state::add)));
        parts = new Pills<>(
                List.of(SideBySide.Part.values()),
                part -> switch (part) {
                    case SETTINGS -> "Settings";
                    case HEADLINES -> "Headlines";
                    case CHANGES -> "Heat map";
                },
                part -> state.show(part, state.way(), state.against()));
        ways = new Pills<>(
                List.of(Change.values()), Change::label, way -> state.show(state.part(), way, state.against()));
        view = Parts.unsqueezed(Parts.menu(() -> document.preset().settings().views().stream()
                .map(each -> Parts.item(each.heading().title(), () -> viewing.show(each.id())))
                .toList()));
        against = Parts.menu(() -> IntStream.range(1, names.size())
                .mapToObj(side -> Parts.item(names.get(side), () -> state.show(state.part(), state.way(), side - 1)))
                .toList());
        choices = Parts.row("caption-bar", parts, Parts.gap(), view, against, ways);
        chips.setMinWidth(0);
        getChildren().addAll(Parts.row("caption-bar", chips, add), choices);
    }

    void refresh(Optional<Comparison> comparison) {
        List<String> now = comparison
                .map(it -> it.sides().stream().map(Side::name).toList())
                .orElse(List.of(viewing.side().name()));
        if (!now.equals(names)) {
            names = now;
            chips.getChildren()
                    .setAll(IntStream.range(0, now.size()).mapToObj(this::chip).toList());
        }
        add.setDisable(names.size() == Comparison.MOST);
        Parts.show(choices, comparison.filter(Comparison::isOfOneRuleset).isPresent());
        parts.show(state.part());
        ways.show(state.way());
        Parts.show(ways, state.part() == SideBySide.Part.CHANGES);
        view.setText("View: " + viewing.view().heading().title());
        against.setText(names.size() > 1 ? "Change from: " + names.get(state.against() + 1) : "");
    }

    private HBox chip(int side) {
        Label name = new Label(names.get(side));
        Parts.hinted(name).setAccessibleText(names.get(side));
        HBox chip = Parts.row("chip", name);
        if (side > 0 && state.others().get(side - 1).isFixed()) {
            Button rename = Parts.iconButton(
                    Feather.EDIT_2,
                    "Rename " + names.get(side),
                    () -> rename(state.others().get(side - 1)));
            rename.setId("rename-" + side);
            chip.getChildren().add(rename);
        }
        if (side > 0) {
            chip.getChildren()
                    .add(Parts.iconButton(Feather.X, "Take out " + names.get(side), () -> state.remove(side - 1)));
        }
        return chip;
    }

    private void rename(Baseline other) {
        TextField name = new TextField(other.name());
        name.setPrefColumnCount(24);
        if (dialogs.form(
                "Name it in this comparison",
                name,
                "Rename",
                Bindings.createBooleanBinding(() -> !name.getText().isBlank(), name.textProperty()))) {
            viewing.rename(other, name.getText().strip());
        }
    }
}
