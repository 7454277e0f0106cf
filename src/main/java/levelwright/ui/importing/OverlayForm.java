package levelwright.ui.importing;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import levelwright.analysis.ViewCharts;
import levelwright.files.sheets.OverlayImport;
import levelwright.files.sheets.Sheet;
import levelwright.model.BadInputException;
import levelwright.model.Column;
import levelwright.model.Numbers;
import levelwright.model.Overlay;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.View;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Document;
import levelwright.ui.state.Viewing;

/** Chooses two columns of a sheet, and the curve of the present view to lay them over. */
final class OverlayForm {
    private final Results results;
    private final List<Sheet> sheets;
    private final List<Overlay.Target> targets;
    private final FlowPane choices = Parts.styled(new FlowPane(), "cards");
    private final SheetPreview preview = Parts.growing(new SheetPreview());
    private final Outlook outlook = new Outlook();
    private final TextField name = new TextField();
    private Overlay.Target target;
    private OverlayImport columns;

    private OverlayForm(Viewing viewing, List<Sheet> sheets) {
        this.results = viewing.results();
        this.sheets = sheets;
        View view = viewing.view();
        targets = ViewCharts.targets(
                results, view, viewing.selection(results.table(view)).orElse(new Position(0, 0)));
        if (targets.isEmpty()) {
            throw new BadInputException("no chart of this view plots a column; go to a view such as Pacing first");
        }
        target = targets.get(0);
        columns = guess(
                sheets.stream().filter(sheet -> sheet.width() > 1).findFirst().orElse(sheets.get(0)));
    }

    static void show(Dialogs dialogs, Document document, List<Sheet> sheets) {
        OverlayForm form = new OverlayForm(document.viewing(), sheets);
        form.use(form.columns);
        VBox content = Parts.column(
                "form",
                Parts.row("form-line", Parts.unsqueezed(new Label("Name in the legend")), Parts.growing(form.name)),
                form.choices,
                form.preview,
                form.outlook);
        if (dialogs.form(
                "Lay your own figures over a curve",
                content,
                "Add",
                form.outlook.goodProperty().and(form.name.textProperty().isNotEmpty()))) {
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
                        Parts.menu(
                                "Over: " + column(target).title(),
                                targets,
                                each -> column(each).title(),
                                each -> {
                                    target = each;
                                    // The unit of the curve decides what a percentage in the sheet means.
                                    use(guess(sheet).with(chosen.keys(), chosen.values()));
                                }),
                        Parts.menu(
                                key().label() + " from: " + chosen.heading(chosen.keys()),
                                all,
                                chosen::heading,
                                column -> use(chosen.with(column, chosen.values()))),
                        Parts.menu(
                                "Figures from: " + chosen.heading(chosen.values()),
                                all,
                                chosen::heading,
                                column -> use(chosen.with(chosen.keys(), column))));
        if (sheets.size() > 1) {
            choices.getChildren()
                    .add(
                            0,
                            Parts.menu(
                                    "Sheet: " + sheet.name(),
                                    sheets,
                                    Sheet::name,
                                    other -> outlook.judge(() -> {
                                        use(guess(other));
                                        return trial();
                                    })));
        }
        preview.show(
                sheet.lines().subList(chosen.header() + 1, sheet.lines().size()),
                sheet.width(),
                column -> new Label(chosen.heading(column)));
        outlook.judge(this::trial);
    }

    private List<String> trial() {
        return List.of(Numbers.count(columns.overlay(target).points().size(), "point", "points")
                + " will be drawn, and saved with the preset");
    }

    private Column key() {
        return results.table(target.view()).key();
    }

    private Column column(Overlay.Target of) {
        return results.table(of.view()).columnWith(of.column());
    }
}
