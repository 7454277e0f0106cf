package levelwright.ui.tuning;

import java.util.HashMap;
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
import levelwright.analysis.SearchVariable;
import levelwright.analysis.sensitivity.CellSampler;
import levelwright.analysis.sensitivity.Sweep;
import levelwright.chart.render.Palette;
import levelwright.core.BadInputException;
import levelwright.ruleset.Settings;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.ProgressList;
import levelwright.ui.document.Document;
import levelwright.ui.grid.ArrangedGrid;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.plot.ChartPane;

/** One cell along the slider of one setting, or of two. A click, or Enter, adopts a point. */
final class SweepPane extends VBox {
    private final Document document;
    private final CellReference cell;
    private final Palette palette;
    private final ProgressList progress;
    private final Runnable adopted;
    private final ArrangedGrid table = new ArrangedGrid(new HashMap<>(), block -> {});
    private final TableGrid grid = table.grid();
    private final ChartPane chart;
    private final Label note = Controls.paragraph("", "faint");
    private final HBox choices = Controls.row("list-buttons");
    private List<SearchVariable> offered = List.of();
    private Optional<Sweep> shown = Optional.empty();

    SweepPane(Document document, CellReference cell, Palette palette, Runnable adopted) {
        this.document = document;
        this.cell = cell;
        progress = new ProgressList(document.executor());
        this.palette = palette;
        this.adopted = adopted;
        chart = Controls.growing(
                new ChartPane(point -> adopt(grid.arranged().source().locate(point)), Optional.empty()));
        grid.setId("sweep");
        grid.addEventHandler(
                MouseEvent.MOUSE_CLICKED,
                event -> grid.selection()
                        .filter(block -> block.anchor().equals(block.focus())
                                && event.getButton() == MouseButton.PRIMARY
                                && event.getTarget() instanceof Canvas)
                        .ifPresent(block -> adopt(grid.arranged().inSource(block.focus()))));
        grid.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                grid.selection().ifPresent(block -> adopt(grid.arranged().inSource(block.focus())));
            }
        });
        Stream.of(chart, table).forEach(part -> Controls.setShown(part, false));
        getStyleClass().add("aims");
        progress.setMinHeight(22);
        getChildren().addAll(choices, note, Controls.growing(new HBox(chart, table)), progress);
    }

    /** The settings to choose from, in order. The first is swept if none is yet. */
    void offer(List<SearchVariable> variables) {
        boolean first = offered.isEmpty();
        offered = variables;
        if (first && !variables.isEmpty()) {
            sweep(List.of(variables.get(0)));
        }
    }

    void sweep(List<SearchVariable> wanted) {
        Settings settings = document.settings();
        List<SearchVariable> variables = wanted.stream()
                .map(variable -> SearchVariable.named(variable.path(), settings))
                .distinct()
                .toList();
        MenuButton first = Controls.menu(() -> items(variable -> sweep(
                Stream.concat(Stream.of(variable), variables.stream().skip(1)).toList())));
        first.setText("Sweep: " + variables.get(0).label());
        MenuButton second = Controls.menu(() -> Stream.concat(
                        Stream.of(Controls.item("Nothing else", () -> sweep(variables.subList(0, 1)))),
                        items(variable -> sweep(List.of(variables.get(0), variable))).stream())
                .toList());
        second.setText("and: " + (variables.size() > 1 ? variables.get(1).label() : "nothing else"));
        second.setId("sweep-second");
        choices.getChildren().setAll(first, second);
        progress.cancelAll();
        shown = Optional.empty();
        progress.run(
                "Sweeping…",
                monitor -> new Sweep(new CellSampler(settings, cell, monitor), variables),
                outcome -> orShowError(() -> show(outcome.get(), outcome.get().current())));
    }

    void stop() {
        progress.cancelAll();
    }

    private List<MenuItem> items(Consumer<SearchVariable> choose) {
        return offered.stream()
                .map(variable -> Controls.item(variable.label(), () -> choose.accept(variable)))
                .toList();
    }

    private void show(Sweep sweep, Position present) {
        shown = Optional.of(sweep);
        boolean line = sweep.variables().size() == 1;
        Controls.setShown(chart, line);
        Controls.setShown(table, true);
        grid.setPrefWidth(line ? 200 : 2000);
        table.show("sweep", sweep.table(), Optional.of(present), palette, false);
        if (line) {
            chart.show(sweep.line(), Optional.of(sweep.reference(present)), palette, false);
        }
        note.setText((line
                        ? ""
                        : sweep.variables().get(0).label() + " runs down, and "
                                + sweep.variables().get(1).label() + " across. ")
                + "Click a point to use its settings.");
    }

    private void adopt(Position place) {
        shown.ifPresent(sweep -> orShowError(() -> {
            document.edit("adopt a point", sweep.adopt(place));
            show(sweep, place);
            adopted.run();
        }));
    }

    private void orShowError(Runnable step) {
        try {
            step.run();
        } catch (BadInputException e) {
            note.setText(Controls.sentence(e.reason()));
        }
    }
}
