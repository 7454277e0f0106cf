package levelwright.ui.tuning;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import levelwright.analysis.sensitivity.Probe;
import levelwright.analysis.sensitivity.Swing;
import levelwright.charts.Palette;
import levelwright.model.BadInputException;
import levelwright.model.CellReference;
import levelwright.model.Format;
import levelwright.model.Settings;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.dialogs.Progress;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Pills;
import levelwright.ui.look.Theme;
import levelwright.ui.state.Document;

/** What moves one cell: a tornado of every setting, beside a sweep of one or two. */
final class SensitivityForm {
    private static final int MOST_OFFERED = 40;

    private final Document document;
    private final CellReference cell;
    private final Label present = Parts.paragraph("", "heading");
    private final Tornado tornado = new Tornado();
    private final Progress progress = new Progress();
    private final SweepPane sweep;
    private Swing.Reach reach = Swing.Reach.TENTH_OF_SLIDER;

    private SensitivityForm(Document document, CellReference cell, Palette palette) {
        this.document = document;
        this.cell = cell;
        sweep = Parts.growing(new SweepPane(document, cell, palette, this::measure));
    }

    static void show(Dialogs dialogs, Document document, CellReference cell, Palette palette) {
        SensitivityForm form = new SensitivityForm(document, cell, palette);
        Pills<Swing.Reach> reaches = new Pills<>(
                List.of(Swing.Reach.TENTH_OF_SLIDER, Swing.Reach.ONE_STEP),
                each -> each == Swing.Reach.ONE_STEP ? "One step" : "A tenth of the slider",
                each -> {
                    form.reach = each;
                    form.measure();
                });
        reaches.show(form.reach);
        form.progress.setMinHeight(22);
        VBox left = Parts.column(
                "aims",
                form.present,
                Parts.row("list-buttons", reaches, Parts.gap(), key("down", "tornado-down"), key("up", "tornado-up")),
                Parts.growing(Parts.scrolling(form.tornado)),
                form.progress);
        left.setMinWidth(420);
        left.setPrefWidth(420);
        HBox content = Parts.styled(new HBox(left, form.sweep), "preview-columns", "tuning-form");
        content.setPrefSize(1120, 500);
        content.setStyle(Theme.curveColours(palette));
        form.measure();
        dialogs.tell("What moves this number", content);
        form.progress.cancelAll();
        form.sweep.stop();
    }

    private record Measured(String words, Format format, List<Swing> swings) {}

    private void measure() {
        Settings settings = document.settings();
        Swing.Reach wanted = reach;
        progress.cancelAll();
        progress.run(
                "Trying each setting…",
                watch -> {
                    Probe probe = new Probe(settings, cell, watch);
                    return new Measured(probe.words(), probe.column().format(), Swing.all(probe, wanted));
                },
                outcome -> {
                    try {
                        Measured measured = outcome.get();
                        present.setText(measured.words());
                        tornado.show(measured.swings(), measured.format(), dial -> sweep.sweep(List.of(dial)));
                        Swing.leftOut(settings)
                                .forEach(text ->
                                        tornado.getChildren().add(Parts.paragraph(Parts.sentence(text), "faint")));
                        sweep.offer(measured.swings().stream()
                                .limit(MOST_OFFERED)
                                .map(Swing::dial)
                                .toList());
                    } catch (BadInputException e) {
                        present.setText(Parts.sentence(e.reason()));
                        tornado.getChildren().clear();
                    }
                });
    }

    private static Label key(String text, String style) {
        Label label = Parts.label(text, "faint");
        label.setGraphic(Parts.styled(new Region(), "swatch", style));
        return label;
    }
}
