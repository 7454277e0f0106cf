package levelwright.ui.dialogs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import levelwright.preset.io.PresetLibrary;
import levelwright.ruleset.Ruleset;
import levelwright.ui.actions.ExportActions;
import levelwright.ui.actions.FileChoosers;
import levelwright.ui.actions.SaveActions;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.Workspace;
import levelwright.ui.prompt.FilePicker;
import levelwright.ui.prompt.Prompts;
import levelwright.ui.session.ComparedFiles;
import levelwright.ui.session.PreferencesStore;

/** The presets that a document can be compared with, as menu items; and the services that comparing uses. */
public record BaselineMenuItems(
        PresetLibrary library,
        Workspace workspace,
        PreferencesStore preferences,
        FileChoosers choosers,
        SaveActions saveActions,
        ExportActions exports,
        Prompts prompts) {
    private static final int MAX_RECENT = 6;

    /** With {@code anyRuleset} they are to join the document's comparison, so those that are in it are left out. */
    public List<MenuItem> items(Document document, boolean anyRuleset, Consumer<Baseline> choose) {
        List<Baseline> taken = anyRuleset ? document.viewModel().sideBySide().others() : List.of();
        Consumer<Supplier<Baseline>> use =
                other -> prompts.attempt("That preset cannot be compared", () -> choose.accept(other.get()));
        List<MenuItem> items = new ArrayList<>();
        for (Baseline pin : document.viewModel().pins().all()) {
            if (!taken.contains(pin)) {
                items.add(Controls.item(pin.name(), () -> use.accept(() -> pin)));
            }
        }
        if (document.file().isPresent() && taken.stream().noneMatch(Baseline::isSavedVersion)) {
            items.add(Controls.item("This preset as last saved", () -> use.accept(() -> Baseline.saved(document))));
        }
        for (Document tab : workspace.documents()) {
            boolean isTaken = taken.stream()
                    .anyMatch(other -> other.followed().equals(Optional.of(tab))
                            || tab.file().filter(other::isFrom).isPresent());
            if (!tab.equals(document)
                    && !isTaken
                    && (anyRuleset || isOwn(document, tab.preset().ruleset()))) {
                items.add(Controls.item(
                        tab.preset().name() + " (open tab)", () -> use.accept(() -> Baseline.following(tab))));
            }
        }
        preferences.recent().stream()
                .filter(file ->
                        workspace.findByFile(file).isEmpty() && taken.stream().noneMatch(other -> other.isFrom(file)))
                .limit(MAX_RECENT)
                .forEach(file -> items.add(Controls.item(label(file), () -> use.accept(() -> inFile(file)))));
        items.add(Controls.item(
                "A saved file…",
                () -> choosers.chooseToOpen("Compare with a preset", FilePicker.Kind.OPENABLE)
                        .ifPresent(file -> use.accept(() -> inFile(file)))));
        Menu gallery = new Menu("From the gallery");
        gallery.getItems().addAll(shipped(document, document.preset().ruleset(), use));
        for (Ruleset other : library.rulesets()) {
            if (anyRuleset && !isOwn(document, other) && !other.shippedPresets().isEmpty()) {
                gallery.getItems().add(new Menu(other.title(), null, shipped(document, other, use)));
            }
        }
        gallery.setVisible(!gallery.getItems().isEmpty());
        items.add(gallery);
        return items;
    }

    private MenuItem[] shipped(Document document, Ruleset ruleset, Consumer<Supplier<Baseline>> use) {
        return ruleset.shippedPresets().stream()
                .map(library::shipped)
                .map(preset -> Controls.item(
                        preset.name(),
                        () -> use.accept(
                                () -> preset.name().equals(document.preset().name())
                                        ? Baseline.named(preset.name() + " as shipped", preset)
                                        : Baseline.of(preset))))
                .toArray(MenuItem[]::new);
    }

    /** A file's name, or its whole path if another recent file has that name too. */
    private String label(Path file) {
        long namesakes = preferences.recent().stream()
                .filter(other -> Objects.equals(other.getFileName(), file.getFileName()))
                .count();
        return String.valueOf(namesakes > 1 ? file : file.getFileName());
    }

    private Baseline inFile(Path file) {
        return Baseline.inFile(file, new ComparedFiles(library, prompts).read(file));
    }

    private static boolean isOwn(Document document, Ruleset ruleset) {
        return ruleset.id().equals(document.preset().ruleset().id());
    }
}
