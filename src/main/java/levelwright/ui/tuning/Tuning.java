package levelwright.ui.tuning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import levelwright.model.CellReference;
import levelwright.model.Check;
import levelwright.model.Goal;
import levelwright.model.Names;
import levelwright.model.Shortcut;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.grid.Typing;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;

/** What can be asked of one document's cells. */
public final class Tuning {
    private static final String FOLLOW = "Enter moves the unlocked sliders to get near this";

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
        byHand(focus).ifPresent(hand -> items.addAll(hand.items()));
        return items;
    }

    /** A typed value moves the sliders, unless the cell is set by hand, when no slider reaches it. */
    public Typing typing(CellReference cell) {
        Consumer<String> follow = text -> following.typed(cell, text);
        return byHand(cell)
                .map(hand -> hand.isSet()
                        ? new Typing("Enter changes this cell, which is set by hand", hand::set)
                        : new Typing(
                                FOLLOW + "\n"
                                        + KeyCombination.keyCombination("Shortcut+Enter")
                                                .getDisplayText() + " sets only this cell, by hand",
                                follow,
                                hand::set))
                .orElse(new Typing(FOLLOW, follow));
    }

    private Optional<ByHand> byHand(CellReference cell) {
        return document.preset().ruleset().handSetting().map(hand -> new ByHand(dialogs, document, hand, cell));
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
