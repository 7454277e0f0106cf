package levelwright.ui.importing;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import levelwright.files.sheets.OverlayImport;
import levelwright.files.sheets.Sheet;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.Column;
import levelwright.table.Position;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;

/** Chooses two columns of a sheet, and the curve of the present view to lay them over. */
final class OverlayImportForm {
    private final Evaluator evaluator;
    private final List<Sheet> sheets;
    private final List<Overlay.Target> targets;
    private final FlowPane choices = Controls.styled(new FlowPane(), "cards");
    private final SheetPreview preview = Controls.growing(new SheetPreview());
    private final ImportPreview importPreview = new ImportPreview();
    private final TextField name = new TextField();
    private Overlay.Target target;
    private OverlayImport columns;

    private OverlayImportForm(DocumentViewModel viewModel, List<Sheet> sheets) {
        this.evaluator = viewModel.evaluator();
        this.sheets = sheets;
        View view = viewModel.view();
        targets = ViewCharts.targets(
                evaluator, view, viewModel.selection(evaluator.table(view)).orElse(new Position(0, 0)));
        if (targets.isEmpty()) {
            throw new BadInputException("no chart of this view plots a column; go to a view such as Pacing first");
        }
        target = targets.get(0);
        columns = guess(
                sheets.stream().filter(sheet -> sheet.width() > 1).findFirst().orElse(sheets.get(0)));
    }

    static void show(Dialogs dialogs, Document document, List<Sheet> sheets) {
        OverlayImportForm form = new OverlayImportForm(document.viewModel(), sheets);
        form.use(form.columns);
        VBox content = Controls.column(
                "form",
                Controls.row(
                        "form-line", Controls.fullWidth(new Label("Name in the legend")), Controls.growing(form.name)),
                form.choices,
                form.preview,
                form.importPreview);
        if (dialogs.form(
                "Lay your own figures over a curve",
                content,
                "Add",
                form.importPreview.validProperty().and(form.name.textProperty().isNotEmpty()))) {
            document.edit(
                    "overlay",
                    document.preset()
                            .with(new Overlay(
                                    form.name.getText(),
                                    form.target,
                                    form.columns.overlay(form.target).points())));
        }
    }

    private OverlayImport guess(Sheet sheet) {
        return OverlayImport.guess(sheet, key(), column(target));
    }

    private void use(OverlayImport chosen) {
        columns = chosen;
        Sheet sheet = chosen.sheet();
        List<Integer> all = IntStream.range(0, sheet.width()).boxed().toList();
        name.setText(chosen.heading(chosen.values()));
        choices.getChildren()
                .setAll(
                        Controls.menu(
                                "Over: " + column(target).title(),
                                targets,
                                each -> column(each).title(),
                                each -> {
                                    target = each;
                                    // The unit of the curve decides what a percentage in the sheet means.
                                    use(guess(sheet).with(chosen.keys(), chosen.values()));
                                }),
                        Controls.menu(
                                key().label() + " from: " + chosen.heading(chosen.keys()),
                                all,
                                chosen::heading,
                                column -> use(chosen.with(column, chosen.values()))),
                        Controls.menu(
                                "Figures from: " + chosen.heading(chosen.values()),
                                all,
                                chosen::heading,
                                column -> use(chosen.with(chosen.keys(), column))));
        if (sheets.size() > 1) {
            choices.getChildren()
                    .add(
                            0,
                            Controls.menu(
                                    "Sheet: " + sheet.name(),
                                    sheets,
                                    Sheet::name,
                                    other -> importPreview.update(() -> {
                                        use(guess(other));
                                        return trial();
                                    })));
        }
        preview.show(
                sheet.lines().subList(chosen.header() + 1, sheet.lines().size()),
                sheet.width(),
                column -> new Label(chosen.heading(column)));
        importPreview.update(this::trial);
    }

    private List<String> trial() {
        return List.of(Numbers.count(columns.overlay(target).points().size(), "point", "points")
                + " will be drawn, and saved with the preset");
    }

    private Column key() {
        return evaluator.table(target.view()).key();
    }

    private Column column(Overlay.Target of) {
        return evaluator.table(of.view()).columnWith(of.column());
    }
}
