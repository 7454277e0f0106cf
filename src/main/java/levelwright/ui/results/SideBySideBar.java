package levelwright.ui.results;

import atlantafx.base.theme.Styles;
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
import levelwright.analysis.compare.ChangeMode;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.SideBySideModel;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The presets being compared, and the choice of what is shown of them. */
final class SideBySideBar extends VBox {
    private final DocumentViewModel viewModel;
    private final SideBySideModel state;
    private final HBox chips = Controls.row("chips");
    private final MenuButton add =
            Controls.fullWidth(Controls.styled(new MenuButton("Add a preset", new FontIcon(Feather.PLUS)), "compact"));
    private final SegmentedButtons<SideBySideModel.Part> parts;
    private final SegmentedButtons<ChangeMode> ways;
    private final MenuButton view;
    private final MenuButton against;
    private final HBox choices;
    private final Dialogs dialogs;
    private List<String> names = List.of();

    SideBySideBar(BaselineMenuItems baselines, Dialogs dialogs, Document document) {
        this.dialogs = dialogs;
        viewModel = document.viewModel();
        state = viewModel.sideBySide();
        add.setId("add-preset");
        add.setOnShowing(event -> add.getItems().setAll(baselines.items(document, true, state::addAndShow)));
        parts = new SegmentedButtons<>(
                List.of(SideBySideModel.Part.values()),
                part -> switch (part) {
                    case SUMMARY -> "Figures and checks";
                    case SETTINGS -> "Settings that differ";
                    case CHANGES -> "Every cell";
                },
                part -> state.show(part, state.mode(), state.against()));
        ways = new SegmentedButtons<>(
                List.of(ChangeMode.values()),
                ChangeMode::label,
                mode -> state.show(state.part(), mode, state.against()));
        view = Controls.fullWidth(Controls.menu(() -> document.preset().settings().views().stream()
                .map(each -> Controls.item(each.heading().title(), () -> viewModel.show(each.id())))
                .toList()));
        against = Controls.menu(() -> IntStream.range(1, names.size())
                .mapToObj(
                        side -> Controls.item(names.get(side), () -> state.show(state.part(), state.mode(), side - 1)))
                .toList());
        choices = Controls.row("caption-bar", parts, Controls.spacer(), view, against, ways);
        chips.setMinWidth(0);
        Button report = Controls.button(
                "Report as a web page…", () -> baselines.exports().html(document), Styles.SMALL, Styles.ACCENT);
        report.setId("export-report");
        getChildren().addAll(Controls.row("caption-bar", chips, add, Controls.spacer(), report), choices);
    }

    void refresh(Optional<Comparison> comparison) {
        List<String> now = comparison
                .map(it -> it.presets().stream().map(ComparedPreset::name).toList())
                .orElse(List.of(viewModel.asComparedPreset().name()));
        if (!now.equals(names)) {
            names = now;
            chips.getChildren()
                    .setAll(IntStream.range(0, now.size()).mapToObj(this::chip).toList());
        }
        add.setDisable(names.size() == Comparison.MOST);
        Controls.setShown(choices, comparison.filter(Comparison::isOfOneRuleset).isPresent());
        parts.show(state.part());
        ways.show(state.mode());
        Controls.setShown(ways, state.part() == SideBySideModel.Part.CHANGES);
        view.setText((state.part() == SideBySideModel.Part.SUMMARY ? "Charts of: " : "View: ")
                + viewModel.view().heading().title());
        against.setText(names.size() > 1 ? "Baseline: " + names.get(state.against() + 1) : "");
    }

    private HBox chip(int side) {
        Label name = new Label(names.get(side));
        Controls.withTooltip(name).setAccessibleText(names.get(side));
        HBox chip = Controls.row("chip", name);
        if (side > 0 && state.others().get(side - 1).isFixed()) {
            Button rename = Controls.iconButton(
                    Feather.EDIT_2,
                    "Rename " + names.get(side),
                    () -> rename(state.others().get(side - 1)));
            rename.setId("rename-" + side);
            chip.getChildren().add(rename);
        }
        if (side > 0) {
            chip.getChildren()
                    .add(Controls.iconButton(
                            Feather.X,
                            "Stop comparing with " + names.get(side),
                            () -> state.remove(state.others().get(side - 1))));
        }
        return chip;
    }

    private void rename(Baseline other) {
        TextField name = new LineField(other.name());
        name.setPrefColumnCount(24);
        if (dialogs.form(
                "Name it in this comparison",
                name,
                "Rename",
                Bindings.createBooleanBinding(() -> !name.getText().isBlank(), name.textProperty()))) {
            viewModel.rename(other, name.getText().strip());
        }
    }
}
