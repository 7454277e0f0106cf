package levelwright.ui.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.layout.HBox;
import levelwright.charts.Palette;
import levelwright.model.CellReference;
import levelwright.model.Chart;
import levelwright.ui.look.Parts;

/** A view's charts, side by side and equally wide. */
public final class ChartStrip extends HBox {
    private final Consumer<CellReference> onSelect;
    private final Puller puller;
    private final List<ChartPane> panes = new ArrayList<>();

    public ChartStrip(Consumer<CellReference> onSelect, Puller puller) {
        this.puller = puller;
        this.onSelect = onSelect;
    }

    public void show(List<Chart> charts, Optional<CellReference> selected, Palette palette, boolean holding) {
        while (panes.size() < charts.size()) {
            panes.add(Parts.growing(new ChartPane(onSelect, Optional.of(puller))));
        }
        if (getChildren().size() != charts.size()) {
            getChildren().setAll(panes.subList(0, charts.size()));
        }
        for (int i = 0; i < charts.size(); i++) {
            panes.get(i).show(charts.get(i), selected, palette, holding);
        }
    }
}
