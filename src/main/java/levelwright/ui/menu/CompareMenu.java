package levelwright.ui.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.analysis.compare.ChangeMode;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.SideBySideModel;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The toolbar's Compare button: the presets that the tab is compared with, those on offer, and what is shown of them. */
final class CompareMenu extends MenuButton {
    private final BaselineMenuItems baselines;
    private final MenuActions actions;

    /** The items that stay, since their shortcuts must work while the menu is closed. The presets come before them. */
    private final List<MenuItem> commands;

    CompareMenu(BaselineMenuItems baselines, MenuActions actions) {
        super("_Compare", new FontIcon(Feather.COLUMNS));
        this.baselines = baselines;
        this.actions = actions;
        setId("compare");

        commands = List.of(
                new SeparatorMenuItem(),
                actions.onDocument("Save as a new candidate…", "", baselines.saveActions()::saveAsCandidate),
                actions.onDocument("Pin the current settings", "Shortcut+P", this::pin),
                whileComparing(new SeparatorMenuItem()),
                command(
                        "Side by side",
                        "Shortcut+B",
                        viewModel -> viewModel
                                .sideBySide()
                                .setOpen(!viewModel.sideBySide().isOpen())),
                show("Show values", "Shortcut+1", Optional.empty()),
                show("Show the difference", "Shortcut+2", Optional.of(ChangeMode.DIFFERENCE)),
                show("Show the change in percent", "Shortcut+3", Optional.of(ChangeMode.PERCENTAGE)),
                whileComparing(new SeparatorMenuItem()),
                whileComparing(actions.onDocument("Report as a web page…", "", baselines.exports()::html)),
                command("Stop comparing", "", DocumentViewModel::stopComparing));
        getItems().setAll(commands);
        setOnShowing(event -> actions.run(this::listPresets));
        actions.onUpdate(active -> {
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("in-use"), !others(active).isEmpty());
            setDisable(active.isEmpty());
        });
    }

    private void listPresets(Document document) {
        SideBySideModel comparison = document.viewModel().sideBySide();
        List<MenuItem> presets = new ArrayList<>();
        MenuItem heading = new MenuItem("Compare this preset with:");
        heading.setDisable(true);
        presets.add(heading);
        for (Baseline other : comparison.others()) {
            CheckMenuItem ticked = new CheckMenuItem(other.name());
            ticked.setMnemonicParsing(false);
            ticked.setSelected(true);
            ticked.setOnAction(event -> comparison.remove(other));
            presets.add(ticked);
        }
        presets.addAll(baselines.items(document, true, comparison::addAndShow));
        getItems().retainAll(commands);
        getItems().addAll(0, presets);
    }

    private void pin(Document document) {
        baselines
                .prompts()
                .attempt(
                        "The settings were not pinned",
                        () -> document.viewModel()
                                .compareWith(document.viewModel().pin()));
    }

    private MenuItem show(String text, String keys, Optional<ChangeMode> mode) {
        return command(text, keys, viewModel -> {
            viewModel.sideBySide().setOpen(viewModel.baseline().isEmpty());
            viewModel.setChangeMode(mode);
        });
    }

    /** While there is nothing to compare with, its shortcut opens this menu. */
    private MenuItem command(String text, String keys, Consumer<DocumentViewModel> action) {
        return whileComparing(actions.onDocument(text, keys, document -> {
            if (document.viewModel().sideBySide().others().isEmpty()) {
                requestFocus();
                show();
            } else {
                action.accept(document.viewModel());
            }
        }));
    }

    private MenuItem whileComparing(MenuItem item) {
        actions.onUpdate(active -> item.setVisible(!others(active).isEmpty()));
        return item;
    }

    private static List<Baseline> others(Optional<Document> active) {
        return active.map(document -> document.viewModel().sideBySide().others())
                .orElse(List.of());
    }
}
