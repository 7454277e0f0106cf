package levelwright.ui.tuning;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.analysis.Dial;
import levelwright.analysis.sensitivity.Probe;
import levelwright.analysis.sensitivity.Sweep;
import levelwright.charts.Palette;
import levelwright.model.BadInputException;
import levelwright.model.CellReference;
import levelwright.model.Position;
import levelwright.model.Settings;
import levelwright.ui.dialogs.Progress;
import levelwright.ui.grid.Grid;
import levelwright.ui.look.Parts;
import levelwright.ui.plot.ChartPane;
import levelwright.ui.state.Document;

/** One cell along the slider of one setting, or of two. A click, or Enter, adopts a point. */
final class SweepPane extends VBox {
    private final Document document;
    private final CellReference cell;
    private final Palette palette;
    private final Progress progress = new Progress();
    private final Runnable adopted;
    private final Grid grid = new Grid(block -> {});
    private final ChartPane chart;
    private final Label note = Parts.paragraph("", "faint");
    private final HBox choices = Parts.row("list-buttons");
    private List<Dial> offered = List.of();
    private Optional<Sweep> shown = Optional.empty();

    SweepPane(Document document, CellReference cell, Palette palette, Runnable adopted) {
        this.document = document;
        this.cell = cell;
        this.palette = palette;
        this.adopted = adopted;
        chart = Parts.growing(new ChartPane(point -> adopt(grid.table().locate(point)), Optional.empty()));
        grid.setId("sweep");
        grid.addEventHandler(
                MouseEvent.MOUSE_CLICKED,
                event -> grid.selection()
                        .filter(block -> block.anchor().equals(block.focus())
                                && event.getButton() == MouseButton.PRIMARY
                                && event.getTarget() instanceof Canvas)
                        .ifPresent(block -> adopt(block.focus())));
        grid.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                grid.selection().ifPresent(block -> adopt(block.focus()));
            }
        });
        Stream.of(chart, grid).forEach(part -> Parts.show(part, false));
        getStyleClass().add("aims");
        progress.setMinHeight(22);
        getChildren().addAll(choices, note, Parts.growing(new HBox(chart, grid)), progress);
    }

    /** The settings to choose from, in order. The first is swept if none is yet. */
    void offer(List<Dial> dials) {
        boolean first = offered.isEmpty();
        offered = dials;
        if (first && !dials.isEmpty()) {
            sweep(List.of(dials.get(0)));
        }
    }

    void sweep(List<Dial> wanted) {
        Settings settings = document.settings();
        List<Dial> dials = wanted.stream()
                .map(dial -> Dial.named(dial.path(), settings))
                .distinct()
                .toList();
        MenuButton first = Parts.menu(() -> items(dial ->
                sweep(Stream.concat(Stream.of(dial), dials.stream().skip(1)).toList())));
        first.setText("Sweep: " + dials.get(0).label());
        MenuButton second = Parts.menu(() -> Stream.concat(
                        Stream.of(Parts.item("Nothing else", () -> sweep(dials.subList(0, 1)))),
                        items(dial -> sweep(List.of(dials.get(0), dial))).stream())
                .toList());
        second.setText("and: " + (dials.size() > 1 ? dials.get(1).label() : "nothing else"));
        second.setId("sweep-second");
        choices.getChildren().setAll(first, second);
        progress.cancelAll();
        shown = Optional.empty();
        progress.run(
                "Sweeping…",
                watch -> new Sweep(new Probe(settings, cell, watch), dials),
                outcome -> orNote(() -> show(outcome.get(), outcome.get().present())));
    }

    void stop() {
        progress.cancelAll();
    }

    private List<MenuItem> items(Consumer<Dial> choose) {
        return offered.stream()
                .map(dial -> Parts.item(dial.label(), () -> choose.accept(dial)))
                .toList();
    }

    private void show(Sweep sweep, Position present) {
        shown = Optional.of(sweep);
        boolean line = sweep.dials().size() == 1;
        Parts.show(chart, line);
        Parts.show(grid, true);
        grid.setPrefWidth(line ? 200 : 2000);
        grid.show(sweep.table(), Optional.of(present), palette, false);
        if (line) {
            chart.show(sweep.line(), Optional.of(sweep.reference(present)), palette, false);
        }
        note.setText((line
                        ? ""
                        : sweep.dials().get(0).label() + " runs down, and "
                                + sweep.dials().get(1).label() + " across. ")
                + "Click a point to adopt it.");
    }

    private void adopt(Position place) {
        shown.ifPresent(sweep -> orNote(() -> {
            document.edit("adopt a point", sweep.adopt(place));
            show(sweep, place);
            adopted.run();
        }));
    }

    private void orNote(Runnable step) {
        try {
            step.run();
        } catch (BadInputException e) {
            note.setText(Parts.sentence(e.reason()));
        }
    }
}
