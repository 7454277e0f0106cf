package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import levelwright.analysis.compare.ChangeMode;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.ruleset.capability.QuickEdit;
import levelwright.ruleset.capability.QuickEditProvider;
import levelwright.ruleset.capability.Trial;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.settings.TrialButton;
import levelwright.ui.tuning.TuningActions;

/** Says what the grid shows, and with a baseline switches it between values and changes. */
final class CaptionBar extends WrappingRow {
    private static final double NARROWEST_SUMMARY = 200;

    private final Document document;
    private final DocumentViewModel viewModel;
    private List<List<String>> choices = List.of();
    private final Label summary = Controls.growing(Controls.paragraph("", "faint"));
    private final SegmentedButtons<Optional<ChangeMode>> changeModes;

    private final HBox quickActions = Controls.row("list-buttons");
    private final TuningActions tuning;
    private final Button addColumn;

    private final TableChooser chooser;

    /** The tools are buttons that only some views have. */
    CaptionBar(Document document, TuningActions tuning, Node... tools) {
        this.document = document;
        viewModel = document.viewModel();
        chooser = new TableChooser(document);
        this.tuning = tuning;
        getStyleClass().addAll("caption-bar", "wrapping");
        summary.setMinWidth(NARROWEST_SUMMARY);
        summary.setMaxWidth(Double.MAX_VALUE);
        changeModes = new SegmentedButtons<>(
                List.of(Optional.empty(), Optional.of(ChangeMode.DIFFERENCE), Optional.of(ChangeMode.PERCENTAGE)),
                mode -> mode.map(ChangeMode::label).orElse("Values"),
                viewModel::setChangeMode);
        left.getChildren().addAll(chooser, summary);
        right.getChildren().addAll(tools);
        right.getChildren().addAll(quickActions, changeModes);
        addColumn = Controls.button("Add a column", document.formulas()::addColumn, Styles.SMALL);
        addColumn.setId("add-column");
        right.getChildren().add(right.getChildren().indexOf(changeModes), addColumn);
        viewModel
                .evaluator()
                .settings()
                .ruleset()
                .capabilities(Trial.class)
                .forEach(trial -> right.getChildren()
                        .add(TrialButton.of(trial, () -> viewModel.evaluator().values())));
    }

    void refresh(Table table) {
        boolean chooserSaysIt = chooser.refresh().equals(table.subject());
        String subject = table.subject().isEmpty() || chooserSaysIt ? "" : table.subject() + ". ";
        summary.setText(table.error().isEmpty() ? subject + meaning() : "Out of date until the mistake is mended.");
        Controls.setShown(changeModes, viewModel.baseline().isPresent());
        changeModes.show(viewModel.changeMode());
        showQuickActions();
    }

    private String meaning() {
        if (viewModel.changeMode().isEmpty()) {
            return viewModel.view().heading().summary();
        }
        String against = "“" + viewModel.baseline().orElseThrow().name() + "”.";
        return viewModel.changeMode().orElseThrow() == ChangeMode.DIFFERENCE
                ? "This preset minus " + against
                : "The change in percent from " + against;
    }

    private void showQuickActions() {
        // Until the preset has a formula or data of its own, the Edit menu alone offers it.
        boolean ownWork = document.formulas().index() >= 0
                || !DataTables.of(document.preset().ruleset())
                        .views(document.values())
                        .isEmpty();
        Controls.setShown(addColumn, ownWork && document.formulas().canAddColumn());
        Settings settings = viewModel.evaluator().settings();
        List<QuickEdit> offered = QuickEditProvider.quickEditsOf(settings).stream()
                .filter(each -> each.view().equals(viewModel.view().id()))
                .toList();
        List<List<String>> now = offered.stream().map(QuickEdit::choices).toList();
        if (!now.equals(choices)) {
            choices = now;
            quickActions
                    .getChildren()
                    .setAll(offered.stream()
                            .map(each -> Controls.fullWidth(Controls.menu(
                                    each.title(),
                                    each.choices(),
                                    Function.identity(),
                                    choice -> tuning.apply(each, choice))))
                            .toList());
        }
    }
}
