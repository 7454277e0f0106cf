package levelwright.ui.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.analysis.compare.ChangeMode;
import levelwright.core.Names;
import levelwright.ruleset.Headline;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.ViewResult;

/** The figures that stay in sight in every view, each with its change from the baseline. A click goes to its cell. */
final class HeadlineBar extends HBox {
    private static final int MAX_ON_TWO_LINES = 4;

    private final Consumer<CellReference> onSelect;
    private final List<Tile> tiles = new ArrayList<>();

    private final Function<Headline, List<MenuItem>> menus;

    HeadlineBar(Consumer<CellReference> onSelect, Function<Headline, List<MenuItem>> menus) {
        this.menus = menus;
        this.onSelect = onSelect;
        getStyleClass().add("headlines");
    }

    void show(ViewResult result) {
        List<Headline> headlines = result.headlines();
        String against = result.request()
                .baseline()
                .map(baseline -> "Against " + baseline.name())
                .orElse("");
        if ((getChildren().size() > MAX_ON_TWO_LINES) != (headlines.size() > MAX_ON_TWO_LINES)) {
            tiles.clear();
        }
        while (tiles.size() < headlines.size()) {
            tiles.add(new Tile(headlines.size() > MAX_ON_TWO_LINES));
        }
        if (getChildren().size() != headlines.size()) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass("many"), headlines.size() > MAX_ON_TWO_LINES);
            getChildren()
                    .setAll(tiles.subList(0, headlines.size()).stream()
                            .map(tile -> tile.button)
                            .toList());
        }
        for (int i = 0; i < headlines.size(); i++) {
            tiles.get(i)
                    .show(
                            headlines.get(i),
                            Names.find(headlines.get(i).label(), result.baselineHeadlines(), Headline::label),
                            against);
        }
    }

    private static String change(Headline now, Headline was) {
        if (!now.measuresSameAs(was)) {
            return "was " + figure(was);
        }
        if (now.content().equals(was.content())) {
            return now.content() instanceof Content.Quantity ? "no change" : "";
        }
        if (now.content() instanceof Content.Quantity && now.show().equals(was.show())) {
            return "almost no change";
        }
        return now.content() instanceof Content.Quantity after && was.content() instanceof Content.Quantity before
                ? now.format().ofDifferences().showChange(ChangeMode.minus(after.value(), before.value()))
                : "was " + figure(was);
    }

    private static String figure(Headline headline) {
        return headline.show().isEmpty() ? "none" : headline.show();
    }

    private final class Tile {
        private final Label label = Controls.label("", "faint");
        private final Label detail = Controls.label("", "faint", "headline-detail");
        private final Label meaning = Controls.label("", "faint", "headline-detail");
        private final Label figure = Controls.label("", "headline-figure");
        private final Label change = Controls.label("", "headline-change");
        private final Button button = Controls.growing(Controls.styled(new Button(), "headline"));

        /** Where tiles are many and narrow, the change goes under the figure. */
        Tile(boolean narrow) {
            button.setGraphic(
                    narrow
                            ? new VBox(label, new HBox(figure), new HBox(change, detail))
                            : new VBox(label, Controls.row("headline-line", figure, change, detail), meaning));
            Controls.withTooltip(button);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setPrefWidth(200);
            button.setMinWidth(80);
            ((HBox) figure.getParent()).setAlignment(Pos.BASELINE_LEFT);
        }

        void show(Headline headline, Optional<Headline> baseline, String against) {
            label.setText(headline.title());
            figure.setText(figure(headline));
            detail.setText(headline.detail());
            Controls.setTextOrHide(meaning, baseline.isPresent() ? against : headline.meaning());
            Controls.setTextOrHide(
                    change, baseline.map(was -> change(headline, was)).orElse(""));
            // Where the two figures are about different things, it matters which this one is about.
            Optional<Headline> unlike = baseline.filter(was -> !headline.measuresSameAs(was));
            Controls.setShown(detail, baseline.isEmpty() || unlike.isPresent());
            // A name may be cut short, but never a number.
            boolean number = headline.content() instanceof Content.Quantity;
            figure.setMinWidth(number ? USE_PREF_SIZE : 30);
            change.setMinWidth(number ? USE_PREF_SIZE : 30);
            detail.setMinWidth(0);
            figure.pseudoClassStateChanged(PseudoClass.getPseudoClass("words"), !number);
            button.setAccessibleText(String.join(
                                    " ",
                                    headline.title(),
                                    figure.getText(),
                                    headline.detail(),
                                    change.getText(),
                                    against,
                                    unlike.map(Headline::detail).orElse(""))
                            .strip()
                    + (headline.meaning().isEmpty() ? "" : ". " + headline.meaning()));

            button.setOnAction(event -> onSelect.accept(headline.cell()));
            Controls.contextMenu(button, () -> menus.apply(headline));
        }
    }
}
