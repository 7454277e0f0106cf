package levelwright.ui.results;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import levelwright.analysis.Change;
import levelwright.model.Shortcut;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Pills;
import levelwright.ui.settings.TrialButton;
import levelwright.ui.state.Baseline;
import levelwright.ui.state.Viewing;

/** Says what the grid shows, and with a baseline switches it between values and changes. */
final class CaptionBar extends HBox {
    private final Viewing viewing;
    private List<List<String>> choices = List.of();
    private final Label summary = Parts.growing(Parts.paragraph("", "faint"));
    private final Pills<Optional<Change>> ways;

    private final HBox shortcuts = Parts.row("ways");
    private final BiConsumer<Shortcut, String> apply;

    CaptionBar(Viewing viewing, BiConsumer<Shortcut, String> apply) {
        this.viewing = viewing;
        this.apply = apply;
        getStyleClass().add("caption-bar");
        setAlignment(Pos.CENTER_LEFT);
        summary.setMaxWidth(Double.MAX_VALUE);
        ways = new Pills<>(
                List.of(Optional.empty(), Optional.of(Change.DIFFERENCE), Optional.of(Change.PERCENTAGE)),
                way -> way.map(Change::label).orElse("Values"),
                viewing::showChange);
        getChildren().addAll(summary, shortcuts, ways);
        viewing.results()
                .settings()
                .ruleset()
                .trials()
                .forEach(trial -> getChildren()
                        .add(TrialButton.of(trial, () -> viewing.results().values())));
    }

    void refresh() {
        String against = viewing.baseline().map(Baseline::name).orElse("");
        String subject = viewing.results().table(viewing.view()).subject();
        String fault = viewing.results().table(viewing.view()).fault();
        summary.setText(
                !fault.isEmpty()
                        ? "Out of date until the mistake is mended."
                        : (subject.isEmpty() ? "" : subject + ". ")
                                + viewing.change()
                                        .map(way -> (way == Change.DIFFERENCE
                                                        ? "This preset minus “"
                                                        : "The change in percent from “")
                                                + against + "”.")
                                        .orElse(viewing.view().heading().summary()));
        Parts.show(ways, viewing.baseline().isPresent());
        ways.show(viewing.change());
        List<Shortcut> offered = viewing
                .results()
                .settings()
                .ruleset()
                .shortcuts(viewing.results().values())
                .stream()
                .filter(each -> each.view().equals(viewing.view().id()))
                .toList();
        if (!offered.stream().map(Shortcut::choices).toList().equals(choices)) {
            choices = offered.stream().map(Shortcut::choices).toList();
            shortcuts
                    .getChildren()
                    .setAll(offered.stream()
                            .map(each -> Parts.unsqueezed(Parts.menu(
                                    each.title(),
                                    each.choices(),
                                    Function.identity(),
                                    choice -> apply.accept(each, choice))))
                            .toList());
        }
    }
}
