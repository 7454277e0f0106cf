package levelwright.ui.dialogs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.preset.io.PresetLibrary;
import levelwright.ruleset.Ruleset;
import levelwright.ui.actions.OpenActions;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.Prompts;

/** The presets that a document can be compared with, as menu items. */
public record BaselineMenuItems(PresetLibrary library, Workspace workspace, OpenActions openActions, Prompts prompts) {

    /** With {@code anyRuleset}, those of other rulesets are offered too. */
    public List<MenuItem> items(Document document, boolean anyRuleset, Consumer<Baseline> choose) {
        Ruleset own = document.preset().ruleset();
        Consumer<Baseline> attempt =
                baseline -> prompts.attempt("That preset cannot be compared", () -> choose.accept(baseline));
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.item(
                "Pin the current settings",
                () -> attempt.accept(document.viewModel().pin())));
        document.viewModel()
                .pins()
                .all()
                .forEach(pin -> items.add(Controls.item(pin.name(), () -> attempt.accept(pin))));
        if (document.file().isPresent()) {
            items.add(Controls.item("The saved version", () -> attempt.accept(Baseline.saved(document))));
        }
        items.add(new SeparatorMenuItem());
        workspace.documents().stream()
                .filter(other -> !other.equals(document)
                        && (anyRuleset || other.preset().ruleset().id().equals(own.id())))
                .forEach(other -> items.add(Controls.item(
                        other.preset().name() + " (open tab)", () -> attempt.accept(Baseline.following(other)))));
        Function<Ruleset, List<MenuItem>> shipped = ruleset -> ruleset.shippedPresets().stream()
                .map(library::shipped)
                .map(preset -> Controls.item(
                        preset.name(),
                        () -> attempt.accept(
                                preset.name().equals(document.preset().name())
                                        ? Baseline.named(preset.name() + " as shipped", preset)
                                        : Baseline.of(preset))))
                .toList();
        items.addAll(shipped.apply(own));
        library.rulesets().stream()
                .filter(other -> anyRuleset && !other.id().equals(own.id()))
                .forEach(other -> items.add(
                        new Menu(other.title(), null, shipped.apply(other).toArray(MenuItem[]::new))));
        items.add(Controls.item("A preset file…", () -> openActions.chooseToCompare(attempt)));
        return items;
    }

    /** The choices for a baseline, and the way to drop it. */
    public List<MenuItem> baselines(Document document) {
        DocumentViewModel viewModel = document.viewModel();
        List<MenuItem> items = items(document, false, viewModel::compareWith);
        items.add(new SeparatorMenuItem());
        items.add(Controls.item(
                "Several presets side by side", () -> viewModel.sideBySide().setOpen(true)));
        viewModel
                .baseline()
                .ifPresent(baseline -> items.add(Controls.item("Stop comparing", viewModel::stopComparing)));
        return items;
    }
}
