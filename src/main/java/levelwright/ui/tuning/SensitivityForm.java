package levelwright.ui.tuning;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import levelwright.analysis.sensitivity.CellSampler;
import levelwright.analysis.sensitivity.SensitivityResult;
import levelwright.chart.render.Palette;
import levelwright.core.BadInputException;
import levelwright.ruleset.Settings;
import levelwright.table.CellReference;
import levelwright.table.Format;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.dialogs.ProgressList;
import levelwright.ui.document.Document;
import levelwright.ui.theme.Theme;

/** What moves one cell: a tornado of every setting, beside a sweep of one or two. */
final class SensitivityForm {
    private static final int MAX_OFFERED = 40;

    private final Document document;
    private final CellReference cell;
    private final Label present =
            Controls.paragraph("Turning each setting down and up, to see how far the number moves…", "heading");
    private final TornadoChart tornado = new TornadoChart();
    private final ProgressList progress;
    private final SweepPane sweep;
    private SensitivityResult.VariationSize reach = SensitivityResult.VariationSize.TENTH_OF_SLIDER;

    private SensitivityForm(Document document, CellReference cell, Palette palette) {
        this.document = document;
        this.cell = cell;
        progress = new ProgressList(document.executor());
        sweep = Controls.growing(new SweepPane(document, cell, palette, this::measure));
    }

    static void show(Dialogs dialogs, Document document, CellReference cell, Palette palette) {
        SensitivityForm form = new SensitivityForm(document, cell, palette);
        SegmentedButtons<SensitivityResult.VariationSize> reaches = new SegmentedButtons<>(
                List.of(SensitivityResult.VariationSize.TENTH_OF_SLIDER, SensitivityResult.VariationSize.ONE_STEP),
                each -> each == SensitivityResult.VariationSize.ONE_STEP ? "One step" : "A tenth of the slider",
                each -> {
                    form.reach = each;
                    form.measure();
                });
        reaches.show(form.reach);
        form.progress.setMinHeight(22);
        VBox left = Controls.column(
                "aims",
                form.present,
                Controls.row(
                        "list-buttons",
                        reaches,
                        Controls.spacer(),
                        key("down", "tornado-down"),
                        key("up", "tornado-up")),
                Controls.growing(Controls.scrolling(form.tornado)),
                form.progress);
        left.setMinWidth(420);
        left.setPrefWidth(420);
        HBox content = Controls.styled(new HBox(left, form.sweep), "preview-columns", "tuning-form");
        content.setPrefSize(1120, 500);
        content.setStyle(Theme.curveColours(palette));
        form.measure();
        dialogs.showMessage("What moves this number", Dialogs.withHelp(content, "tuning#what-moves-this-number"));
        form.progress.cancelAll();
        form.sweep.stop();
    }

    private record Measured(String words, Format format, List<SensitivityResult> sensitivities, List<String> leftOut) {}

    private void measure() {
        Settings settings = document.settings();
        SensitivityResult.VariationSize wanted = reach;
        progress.cancelAll();
        progress.run(
                "Trying each setting…",
                monitor -> {
                    CellSampler sampler = new CellSampler(settings, cell, monitor);
                    return new Measured(
                            sampler.description(),
                            sampler.column().format(),
                            SensitivityResult.all(sampler, wanted),
                            sampler.leftOut());
                },
                outcome -> {
                    try {
                        Measured measured = outcome.get();
                        present.setText(measured.words());
                        tornado.show(
                                measured.sensitivities(),
                                measured.format(),
                                variable -> sweep.sweep(List.of(variable)));
                        measured.leftOut()
                                .forEach(text -> tornado.getChildren()
                                        .add(Controls.paragraph(Controls.sentence(text), "faint")));
                        sweep.offer(measured.sensitivities().stream()
                                .limit(MAX_OFFERED)
                                .map(SensitivityResult::variable)
                                .toList());
                    } catch (BadInputException e) {
                        present.setText(Controls.sentence(e.reason()));
                        tornado.getChildren().clear();
                    }
                });
    }

    private static Label key(String text, String style) {
        Label label = Controls.label(text, "faint");
        label.setGraphic(Controls.styled(new Region(), "swatch", style));
        return label;
    }
}
