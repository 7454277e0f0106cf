package levelwright.ui.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import levelwright.chart.Chart;
import levelwright.chart.render.Palette;
import levelwright.table.CellReference;
import levelwright.ui.controls.Controls;

/** A view's charts, side by side and equally wide. */
public final class ChartStrip extends HBox {
    private final Consumer<CellReference> onSelect;
    private final CurveDragHandler dragHandler;
    private final List<ChartPane> panes = new ArrayList<>();

    private final Button more = Controls.moreButton("Copy or zoom a chart", this::menu);

    public ChartStrip(Consumer<CellReference> onSelect, CurveDragHandler dragHandler) {
        this.dragHandler = dragHandler;
        this.onSelect = onSelect;
        more.setId("chart-menu");
        more.setManaged(false);
    }

    public void show(List<Chart> charts, Optional<CellReference> selected, Palette palette, boolean holdScales) {
        while (panes.size() < charts.size()) {
            panes.add(Controls.growing(new ChartPane(onSelect, Optional.of(dragHandler))));
        }
        if (getChildren().size() != charts.size() + 1) {
            getChildren().setAll(panes.subList(0, charts.size()));
            getChildren().add(more);
            more.setVisible(!charts.isEmpty());
        }
        for (int i = 0; i < charts.size(); i++) {
            panes.get(i).show(charts.get(i), selected, palette, holdScales);
        }
    }

    /** The button lies in the corner, beside the title of the last chart's x axis, where it takes no room from a plot. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        more.autosize();
        more.relocate(getWidth() - more.getWidth() - 4, getHeight() - more.getHeight() + 2);
    }

    private List<MenuItem> menu() {
        List<ChartPane> shown = panes.subList(0, getChildren().size() - 1);
        if (shown.size() == 1) {
            return shown.get(0).menu();
        }
        return shown.stream()
                .<MenuItem>map(pane -> new Menu(
                        pane.chart().title().replace("_", "__"),
                        null,
                        pane.menu().toArray(MenuItem[]::new)))
                .toList();
    }
}
