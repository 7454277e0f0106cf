package levelwright.ui.settings;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import levelwright.charts.Palette;
import levelwright.model.Address;
import levelwright.model.BadInputException;
import levelwright.model.FormulaParameter;
import levelwright.model.GridParameter;
import levelwright.model.Group;
import levelwright.model.ListParameter;
import levelwright.model.Ruleset;
import levelwright.model.Scalar;
import levelwright.model.Values;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Document;
import levelwright.ui.state.ListEdits;

/** A list's entries, and under them the sliders of the selected one. Only that one has controls, however long the list. */
final class ListEditor extends VBox implements Item {
    private final Document document;
    private final ListParameter list;
    private final boolean showOrigins;
    private final EntryButtons buttons;
    private final EntryList entries;
    private final List<Item> rows = new ArrayList<>();
    private final Label flaws = Parts.paragraph("", "complaint");
    private final VBox fields = new VBox();
    private final Label complaint = Parts.paragraph("", "complaint");
    private List<Values> shown = List.of();
    private int selected;

    ListEditor(Document document, ListParameter list, boolean showOrigins) {
        this.document = document;
        this.list = list;
        this.showOrigins = showOrigins;
        getStyleClass().add("list-editor");
        buttons = new EntryButtons(new ListEdits(document, list), this::edit);
        entries = new EntryList(list, document.settings());
        entries.getSelectionModel().selectedIndexProperty().subscribe((was, index) -> select(index.intValue()));
        entries.setContextMenu(new ContextMenu(Parts.item("Paste rows…", () -> fireEvent(new RowsWanted(list, true)))));
        entries.setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.V) {
                event.consume();
                fireEvent(new RowsWanted(list, true));
            }
        });
        Parts.say(complaint, "");
        getChildren().addAll(Parts.column("list-head", buttons, entries, complaint, flaws), fields);
        refresh();
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        List<Values> now = document.settings().values().entries(list);
        selected = Math.max(0, Math.min(selected, now.size() - 1));
        if (!now.equals(shown)) {
            Parts.say(complaint, "");
        }
        shown = now;
        // The controls need an entry to show, so they are made when there first is one.
        if (rows.isEmpty() && !now.isEmpty()) {
            buildFields();
        }
        boolean resized = entries.show(document.settings(), selected);
        Parts.show(fields, !now.isEmpty());
        buttons.actOn(selected);
        if (!now.isEmpty()) {
            rows.forEach(resized ? Item::retarget : Item::refresh);
        }
        showFlaws();
    }

    @Override
    public void paint(Palette palette) {
        rows.forEach(row -> row.paint(palette));
    }

    @Override
    public void filter(Search search) {
        Parts.show(this, search.finds(list));
        boolean byField = list.fields().stream().anyMatch(search::finds);
        // The first is the entry's name, which says whose settings the others are.
        rows.stream().skip(1).forEach(row -> row.filter(byField ? search : Search.of("")));
    }

    @Override
    public void select(int index) {
        if (index >= 0 && index < size() && index != selected) {
            // What was typed for the old entry belongs to the old entry.
            if (getScene() != null && getScene().getFocusOwner() instanceof ValueField field) {
                field.commit();
            }
            selected = index;
            entries.turnTo(index);
            rows.forEach(Item::retarget);
            showFlaws();
            buttons.actOn(index);
        }
    }

    private void edit(IntSupplier change) {
        try {
            int index = change.getAsInt();
            refresh();
            select(index);
        } catch (BadInputException e) {
            Parts.say(complaint, Parts.sentence(e.reason()));
        }
    }

    /** Those that no formula's own field shows. */
    private void showFlaws() {
        Parts.say(
                flaws,
                entries.flawsOf(selected).entrySet().stream()
                        .filter(each -> list.fields().stream()
                                .noneMatch(field -> field instanceof FormulaParameter
                                        && field.id().equals(each.getKey())))
                        .map(each -> Parts.sentence(each.getValue().get(0).message()))
                        .collect(joining(" ")));
    }

    private void buildFields() {
        Group group = list.about().group();
        for (Scalar field : list.fields()) {
            if (list.rack().filter(rack -> rack.field().equals(field)).isPresent()) {
                continue;
            }
            Item row = row(new DocumentSlot(
                    document, field, () -> new Address.Field(list, Math.min(selected, size() - 1), field)));
            Group own = field.about().group();
            if (!own.title().isEmpty() && !own.equals(group)) {
                group = own;
                Label title = Parts.label(own.title(), "heading", "field-group");
                title.visibleProperty().bind(row.node().visibleProperty());
                title.managedProperty().bind(title.visibleProperty());
                fields.getChildren().add(title);
            }
            rows.add(row);
            fields.getChildren().add(row.node());
        }
    }

    private Item row(DocumentSlot slot) {
        Ruleset ruleset = document.preset().ruleset();
        if (slot.parameter() instanceof FormulaParameter formula) {
            return new FormulaRow(slot, formula, ruleset.language().orElseThrow());
        }
        return slot.parameter() instanceof GridParameter grid
                ? new DataEditor(slot, grid)
                : new SettingRow(slot, showOrigins, ruleset.calculators());
    }

    private int size() {
        return document.settings().values().entries(list).size();
    }
}
