package levelwright.ui.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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

    public ChartStrip(Consumer<CellReference> onSelect, CurveDragHandler dragHandler) {
        this.dragHandler = dragHandler;
        this.onSelect = onSelect;
    }

    public void show(List<Chart> charts, Optional<CellReference> selected, Palette palette, boolean holdScales) {
        while (panes.size() < charts.size()) {
            panes.add(Controls.growing(new ChartPane(onSelect, Optional.of(dragHandler))));
        }
        if (getChildren().size() != charts.size()) {
            getChildren().setAll(panes.subList(0, charts.size()));
        }
        for (int i = 0; i < charts.size(); i++) {
            panes.get(i).show(charts.get(i), selected, palette, holdScales);
        }
    }
}
