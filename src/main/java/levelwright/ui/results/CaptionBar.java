package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import levelwright.analysis.Change;
import levelwright.model.Goal;
import levelwright.model.Ruleset;
import levelwright.model.Shortcut;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Pills;
import levelwright.ui.settings.TrialButton;
import levelwright.ui.state.Baseline;
import levelwright.ui.state.Viewing;
import levelwright.ui.tuning.Tuning;

/** Says what the grid shows, and with a baseline switches it between values and changes. */
final class CaptionBar extends HBox {
    private final Viewing viewing;
    private List<List<String>> choices = List.of();
    private final Label summary = Parts.growing(Parts.paragraph("", "faint"));
    private final Pills<Optional<Change>> ways;

    private final HBox shortcuts = Parts.row("list-buttons");
    private final Tuning tuning;

    CaptionBar(Viewing viewing, Tuning tuning) {
        this.viewing = viewing;
        this.tuning = tuning;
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
        showShortcuts();
    }

    private void showShortcuts() {
        Ruleset ruleset = viewing.results().settings().ruleset();
        List<Shortcut> offered = ruleset.shortcuts(viewing.results().values()).stream()
                .filter(each -> each.view().equals(viewing.view().id()))
                .toList();
        List<Goal> goals = ruleset.goals(viewing.results().values()).stream()
                .filter(goal -> goal.view().equals(viewing.view().id()))
                .toList();
        List<List<String>> now = Stream.concat(
                        offered.stream().map(Shortcut::choices),
                        Stream.of(goals.stream().map(Goal::id).toList()))
                .toList();
        if (!now.equals(choices)) {
            choices = now;
            shortcuts
                    .getChildren()
                    .setAll(offered.stream()
                            .map(each -> Parts.unsqueezed(Parts.menu(
                                    each.title(),
                                    each.choices(),
                                    Function.identity(),
                                    choice -> tuning.apply(each, choice))))
                            .toList());
            goals.forEach(goal -> shortcuts
                    .getChildren()
                    .add(Parts.button(goal.title() + "…", () -> tuning.solve(goal), Styles.SMALL)));
        }
    }
}
