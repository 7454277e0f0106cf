package levelwright.ui.tuning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import levelwright.model.CellReference;
import levelwright.model.Check;
import levelwright.model.Goal;
import levelwright.model.HandSetting;
import levelwright.model.Names;
import levelwright.model.NumberReader;
import levelwright.model.Numbers;
import levelwright.model.Shortcut;
import levelwright.model.Table;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;

/** What can be asked of one document's cells. */
public final class Tuning {
    private final Desk desk;
    private final Dialogs dialogs;
    private final Document document;
    private final Following following;
    private final Map<String, Boolean> ticks = new HashMap<>();
    private final BooleanProperty checksShown = new SimpleBooleanProperty();

    public Tuning(Desk desk, Dialogs dialogs, Document document) {
        this.desk = desk;
        this.dialogs = dialogs;
        this.document = document;
        following = new Following(dialogs, document);
    }

    public Following following() {
        return following;
    }

    public BooleanProperty checksShownProperty() {
        return checksShown;
    }

    public List<MenuItem> menu(String cells, CellReference focus) {
        List<MenuItem> items = new ArrayList<>(List.of(
                Parts.item("Add a check…", () -> addCheck(cells)),
                Parts.item("Solve for a value…", () -> solve(focus)),
                Parts.item("What moves this number…", () -> sensitivity(focus))));
        document.preset().ruleset().handSetting().ifPresent(hand -> {
            items.add(Parts.item("Set by hand…", () -> setByHand(hand, focus)));
            if (hand.isSet(document.settings().values(), focus)) {
                items.add(Parts.item(
                        "Go back to the formula",
                        () -> document.edit(
                                "go back to the formula",
                                document.settings()
                                        .with(hand.clear(document.settings().values(), focus)))));
            }
        });
        return items;
    }

    private void setByHand(HandSetting hand, CellReference cell) {
        Table table = document.viewing().results().table(cell.view());
        TextField value = new TextField(table.numberAt(cell).stream()
                .mapToObj(Numbers::plain)
                .findFirst()
                .orElse(""));
        value.setId("by-hand");
        if (dialogs.form(
                "Set by hand: " + table.title(table.locate(cell)),
                Parts.column(
                        "form", value, Parts.label("The cell stays marked, and formulas that use it follow.", "faint")),
                "Set")) {
            dialogs.attempt(
                    "The cell was not set",
                    () -> document.edit(
                            "set by hand",
                            document.settings()
                                    .with(hand.set(
                                            document.settings().values(),
                                            cell,
                                            NumberReader.readStorable(value.getText())))));
        }
    }

    public void addCheck(String cells) {
        CheckForm.fresh(dialogs, document, cells)
                .ifPresent(check -> dialogs.attempt("The check was not added", () -> {
                    document.edit(
                            "add check",
                            document.preset()
                                    .withChecks(Stream.concat(document.preset().checks().stream(), Stream.of(check))
                                            .toList()));
                    checksShown.set(true);
                }));
    }

    void editCheck(Check old) {
        CheckForm.changed(dialogs, document, old)
                .ifPresent(check -> document.edit(
                        "edit check",
                        document.preset()
                                .withChecks(document.preset().checks().stream()
                                        .map(each -> each.equals(old) ? check : each)
                                        .toList())));
    }

    public void solve(CellReference cell) {
        solve(cell, Optional.empty());
    }

    public void solve(Goal goal) {
        document.viewing().selectedCell().ifPresent(cell -> solve(cell, Optional.of(goal)));
    }

    private void solve(CellReference cell, Optional<Goal> goal) {
        dialogs.attempt("There is nothing to solve yet", () -> {
            document.viewing().results().table(cell.view()).sound();
            SolveForm.show(desk, dialogs, document, cell, goal, ticks);
        });
    }

    public void sensitivity(CellReference cell) {
        SensitivityForm.show(dialogs, document, cell, desk.memory().palette());
    }

    public void apply(Shortcut shortcut, String choice) {
        dialogs.attempt("Nothing was changed", () -> {
            document.edit(
                    Names.fold(shortcut.title()),
                    document.settings()
                            .with(shortcut.apply().apply(document.settings().values(), choice)));
            dialogs.report("Done: " + Names.fold(shortcut.title()) + ", " + choice);
        });
    }

    Document document() {
        return document;
    }
}
