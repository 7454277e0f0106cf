package levelwright.ui.grid;

import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import levelwright.chart.render.HeatScale;
import levelwright.chart.render.Interval;
import levelwright.chart.render.Palette;
import levelwright.table.Cell;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Shading;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.theme.Theme;

/** Says what the grid's colours and marks mean, and holds its button. */
final class GridLegend extends HBox {
    private static final int RAMP = 72;

    private record Shown(
            HeatScale scale, List<Mark> marks, Format format, Palette palette, boolean sheet, boolean marksInputs) {}

    private final HBox entries = Controls.row("grid-key-entries");
    private Optional<Shown> shown = Optional.empty();
    private Optional<Table> scanned = Optional.empty();
    private List<Mark> marks = List.of();

    GridLegend(Button more) {
        getStyleClass().add("grid-key");
        setAlignment(Pos.CENTER_LEFT);
        entries.setMinWidth(0);
        getChildren().addAll(Controls.growing(entries), more);
    }

    void show(Table table, HeatScale scale, Palette palette) {
        if (scanned.filter(table::isSameAs).isEmpty()) {
            scanned = Optional.of(table);
            marks = marksIn(table);
        }
        Shown now = new Shown(
                scale,
                marks,
                table.columns().get(0).format(),
                palette,
                table.sheet().isPresent() && table.shading() == Shading.NONE,
                table.sheet().filter(sheet -> sheet.window().marksInputs()).isPresent());
        if (!shown.equals(Optional.of(now))) {
            shown = Optional.of(now);
            entries.getChildren().clear();
            if (scale.shading() != Shading.NONE) {
                entries.getChildren().add(ramp(now));
            }
            if (now.sheet() && now.marksInputs()) {
                entries.getChildren().add(Controls.label("blue numbers: inputs", "input-sample"));
            }
            if (now.sheet()) {
                entries.getChildren().add(litEntry(palette));
            }
            marks.forEach(mark -> entries.getChildren().add(entry(mark, palette)));
        }
    }

    private static List<Mark> marksIn(Table table) {
        // Collects the distinct marks; a table repeats a few of them thousands of times.
        Set<Mark> found = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Table.Row row : table.rows()) {
            for (Cell cell : row.cells()) {
                if (!cell.marks().isEmpty()) {
                    found.addAll(cell.marks());
                }
            }
        }
        return found.stream()
                .distinct()
                .sorted(Comparator.comparing(Mark::shape).thenComparing(Mark::label))
                .toList();
    }

    private static Node ramp(Shown now) {
        Shading shading = now.scale().shading();
        Interval interval = now.scale().spans().get(0);
        if (shading == Shading.CHANGE && interval.high() == 0) {
            return Controls.label("No number differs from the baseline");
        }
        Canvas ramp = new Canvas(RAMP, 10);
        for (int x = 0; x < RAMP; x++) {
            ramp.getGraphicsContext2D().setFill(Theme.colour(now.palette().heat(shading, x / (RAMP - 1.0))));
            ramp.getGraphicsContext2D().fillRect(x, 0, 1, 10);
        }
        DoubleFunction<String> label = shading.isChange() ? now.format()::showChange : now.format()::show;
        boolean byColumn = shading == Shading.CHANGE_BY_COLUMN;
        return Controls.fullWidth(Controls.row(
                "ramp",
                Controls.label(byColumn ? "less" : label.apply(interval.low())),
                Controls.styled(new StackPane(ramp), "ramp-frame"),
                Controls.label(byColumn ? "more, each column on its own scale" : label.apply(interval.high()))));
    }

    private static Label litEntry(Palette palette) {
        Canvas lit = new Canvas(16, 12);
        lit.getGraphicsContext2D().setFill(Theme.colour(palette.lit()));
        lit.getGraphicsContext2D().fillRect(0, 0, 16, 12);
        lit.getGraphicsContext2D().setFill(Theme.colour(palette.curve(4)));
        lit.getGraphicsContext2D().fillRect(0, 0, 3, 12);
        return new Label("just changed", lit);
    }

    private static Label entry(Mark mark, Palette palette) {
        if (mark.shape() == Mark.Shape.DIMMED) {
            return new Label("grey numbers: " + mark.label());
        }
        Canvas sample = new Canvas(16, 12);
        sample.getGraphicsContext2D().setFill(Theme.colour(palette.gridLine()));
        sample.getGraphicsContext2D().fillRect(0, 0, 16, 12);
        GridPainter.mark(
                sample.getGraphicsContext2D(),
                mark.shape(),
                mark.shape() == Mark.Shape.SLIDER ? palette.accent() : palette.text(),
                0,
                0,
                16,
                12);
        return new Label(mark.label(), sample);
    }
}
