package levelwright.ui.settings.list;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import levelwright.core.Names;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.RosterList;
import levelwright.parameter.SequenceList;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.ListEdits;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The buttons over a list, which add, copy, move, remove and paste its entries. */
final class EntryButtons extends HBox {
    private final ListEdits edits;
    private final Consumer<IntSupplier> run;
    private final List<Runnable> enablers = new ArrayList<>();
    private int selected;

    /** {@code run} makes an edit, which gives the entry to select next. */
    EntryButtons(ListEdits edits, Orientation direction, Consumer<IntSupplier> run) {
        boolean across = direction == Orientation.HORIZONTAL;
        this.edits = edits;
        this.run = run;
        ListParameter list = edits.list();
        getStyleClass().add("list-buttons");
        setAlignment(Pos.CENTER_LEFT);
        getChildren()
                .addAll(
                        list.label().equals(list.info().group().title())
                                ? Controls.label(
                                        across
                                                ? "Drag or type in a cell"
                                                : list instanceof RosterList ? "Select one to tune" : "",
                                        "faint")
                                : new Label(list.label()),
                        Controls.spacer(),
                        button(
                                Feather.PLUS,
                                "Add",
                                () -> true,
                                () -> edits.add(
                                        list instanceof SequenceList ? Math.min(selected, size() - 1) : size() - 1)),
                        button(Feather.COPY, "Copy", () -> size() > 0, () -> edits.copy(selected)),
                        button(
                                across ? Feather.ARROW_LEFT : Feather.ARROW_UP,
                                across ? "Move left" : "Move up",
                                () -> selected > 0,
                                () -> edits.move(selected, -1)),
                        button(
                                across ? Feather.ARROW_RIGHT : Feather.ARROW_DOWN,
                                across ? "Move right" : "Move down",
                                () -> selected < size() - 1,
                                () -> edits.move(selected, 1)),
                        button(Feather.TRASH_2, "Remove", () -> size() > 0, () -> edits.remove(selected)));
        // A list of tables has its own way of pasting, into one entry.
        if (list.fields().stream().noneMatch(DataTableParameter.class::isInstance)) {
            ContextMenu sources = new ContextMenu(
                    Controls.item("Paste rows from a spreadsheet…", () -> fireEvent(new ImportRowsEvent(list, true))),
                    Controls.item("Import rows from a file…", () -> fireEvent(new ImportRowsEvent(list, false))));
            if (list.fields().stream().noneMatch(FormulaParameter.class::isInstance)) {
                Button table = Controls.iconButton(
                        Feather.GRID,
                        "Edit as a table, where you can sort and search",
                        () -> edits.document().viewModel().editList(Optional.of(list)));
                table.setId("table-of-" + list.id());
                getChildren().add(table);
            }
            getChildren()
                    .add(Controls.iconButton(
                            Feather.CLIPBOARD,
                            "Paste or import rows",
                            () -> sources.show(this, javafx.geometry.Side.BOTTOM, 0, 0)));
        }
    }

    void actOn(int index) {
        selected = index;
        enablers.forEach(Runnable::run);
    }

    private int size() {
        return edits.entries().size();
    }

    private Button button(Ikon icon, String name, BooleanSupplier enabled, IntSupplier edit) {
        Button button = Controls.iconButton(icon, name + " " + edits.list().noun(), () -> run.accept(edit));
        button.setId(Names.fold(name).replace(' ', '-') + "-" + edits.list().id());
        enablers.add(() -> button.setDisable(!enabled.getAsBoolean()));
        return button;
    }
}
