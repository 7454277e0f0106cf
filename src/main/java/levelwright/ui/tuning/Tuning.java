package levelwright.ui.tuning;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import levelwright.model.CellRange;
import levelwright.model.CellReference;
import levelwright.model.Check;
import levelwright.model.Headline;
import levelwright.model.Names;
import levelwright.model.Shortcut;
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

    public List<MenuItem> menu(CellRange cells, CellReference focus) {
        return List.of(
                Parts.item("Add a check…", () -> addCheck(cells.toString())),
                Parts.item("Solve for a value…", () -> solve(focus)),
                Parts.item("What moves this number…", () -> sensitivity(focus)));
    }

    public ContextMenu menu(Headline headline) {
        return new ContextMenu(
                menu(CellRange.parse(headline.cells(), document.viewing().results()), headline.cell())
                        .toArray(MenuItem[]::new));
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
        SolveForm.show(desk, dialogs, document, cell);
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
            dialogs.report(shortcut.title() + ": done for " + choice);
        });
    }

    Document document() {
        return document;
    }
}
