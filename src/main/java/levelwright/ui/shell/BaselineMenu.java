package levelwright.ui.shell;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import levelwright.model.Ruleset;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Baseline;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;
import levelwright.ui.state.Viewing;

/** The choice of what to compare with: a pin of the present settings, the saved version, another tab, or any preset. */
final class BaselineMenu {
    private BaselineMenu() {}

    static void pin(Document document) {
        document.viewing().compareWith(Baseline.named("Pinned settings", document.preset()));
    }

    static List<MenuItem> items(Desk desk, Document document) {
        Viewing viewing = document.viewing();
        Ruleset ruleset = document.preset().ruleset();
        List<MenuItem> items = new ArrayList<>();
        items.add(Parts.item("Pin the current settings", () -> pin(document)));
        if (document.file().isPresent()) {
            items.add(Parts.item(
                    "The saved version",
                    () -> viewing.compareWith(
                            Baseline.named("Saved version", document.stored().preset()))));
        }
        items.add(new SeparatorMenuItem());
        desk.workspace().documents().stream()
                .filter(other ->
                        !other.equals(document) && other.preset().ruleset().id().equals(ruleset.id()))
                .forEach(other -> items.add(Parts.item(
                        other.preset().name() + " (open tab)", () -> viewing.compareWith(Baseline.following(other)))));
        ruleset.shippedPresets().stream()
                .map(desk.library()::shipped)
                .forEach(
                        preset -> items.add(Parts.item(preset.name(), () -> viewing.compareWith(Baseline.of(preset)))));
        items.add(Parts.item("A preset file…", () -> desk.opening().chooseBaseline(document)));
        if (viewing.baseline().isPresent()) {
            items.addAll(List.of(new SeparatorMenuItem(), Parts.item("Stop comparing", viewing::stopComparing)));
        }
        return items;
    }
}
