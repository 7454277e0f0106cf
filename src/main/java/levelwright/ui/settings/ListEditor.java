package levelwright.ui.settings;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import levelwright.charts.Palette;
import levelwright.model.Address;
import levelwright.model.BadInputException;
import levelwright.model.FormulaParameter;
import levelwright.model.GridParameter;
import levelwright.model.Group;
import levelwright.model.Language;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Ruleset;
import levelwright.model.Scalar;
import levelwright.model.Settings;
import levelwright.model.Values;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Document;
import levelwright.ui.state.ListEdits;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** A list's entries, and under them the sliders of the selected one. Only that one has controls, however long the list. */
final class ListEditor extends VBox implements Item {
    private static final int ROW = 26;
    private static final int MOST_ROWS = 6;

    private final ListEdits edits;
    private final ListParameter list;
    private final ListView<Integer> entries = Parts.styled(new ListView<>(), "entries");
    private final List<Item> rows = new ArrayList<>();
    private final Label flaws = Parts.paragraph("", "complaint");

    private final VBox fields = new VBox();
    private final Label complaint = Parts.paragraph("", "complaint");
    private final List<Runnable> enablers = new ArrayList<>();
    private final ObjectProperty<List<Values>> shown = new SimpleObjectProperty<>(List.of());
    private final IntegerProperty redrawn = new SimpleIntegerProperty();
    private int selected;

    ListEditor(Document document, ListParameter list, boolean showOrigins) {
        this.edits = new ListEdits(document, list);
        this.list = list;
        getStyleClass().add("list-editor");
        entries.setId("list-" + list.id());
        entries.setAccessibleText(list.label());
        entries.setFixedCellSize(ROW);
        entries.setPlaceholder(Parts.label("None yet; + adds one", "faint"));
        entries.setCellFactory(view -> new EntryCell());
        entries.getSelectionModel().selectedIndexProperty().subscribe((was, index) -> {
            if (index.intValue() >= 0 && index.intValue() != selected) {
                select(index.intValue());
            }
        });
        HBox buttons = Parts.row(
                "list-buttons",
                list.label().equals(list.about().group().title())
                        ? Parts.label(list.kind() == ListParameter.Kind.ROSTER ? "Select one to tune" : "", "faint")
                        : new Label(list.label()),
                Parts.gap(),
                button(Feather.PLUS, "Add", () -> true, () -> edits.add(Math.min(selected, size() - 1))),
                button(Feather.COPY, "Copy", () -> size() > 0, () -> edits.copy(selected)),
                button(Feather.ARROW_UP, "Move up", () -> selected > 0, () -> edits.move(selected, -1)),
                button(Feather.ARROW_DOWN, "Move down", () -> selected < size() - 1, () -> edits.move(selected, 1)),
                button(Feather.TRASH_2, "Remove", () -> size() > 0, () -> edits.remove(selected)));
        ContextMenu sources = new ContextMenu(
                Parts.item("Paste rows from a spreadsheet…", () -> fireEvent(new RowsWanted(list, true))),
                Parts.item("Import rows from a file…", () -> fireEvent(new RowsWanted(list, false))));
        // A list of tables has its own way of pasting, into one entry.
        if (list.fields().stream().noneMatch(GridParameter.class::isInstance)) {
            buttons.getChildren()
                    .add(Parts.iconButton(
                            Feather.CLIPBOARD,
                            "Paste or import rows",
                            () -> sources.show(buttons, javafx.geometry.Side.BOTTOM, 0, 0)));
        }
        entries.setContextMenu(new ContextMenu(Parts.item("Paste rows…", () -> fireEvent(new RowsWanted(list, true)))));
        entries.setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.V) {
                event.consume();
                fireEvent(new RowsWanted(list, true));
            }
        });
        Parts.show(complaint, false);
        getChildren().addAll(Parts.column("list-head", buttons, entries, complaint, flaws), fields);
        shown.subscribe((was, now) -> {
            buildFields(document, showOrigins);
            Parts.show(complaint, false);
        });
        refresh();
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        List<Values> now = edits.entries();
        boolean resized = now.size() != entries.getItems().size() || now.isEmpty();
        selected = Math.max(0, Math.min(selected, now.size() - 1));
        shown.set(now);
        if (resized) {
            int keep = selected;
            entries.getSelectionModel().clearSelection();
            entries.getItems().setAll(IntStream.range(0, now.size()).boxed().toList());
            entries.setPrefHeight(ROW * Math.max(1, Math.min(MOST_ROWS, now.size())) + 2);
            entries.getSelectionModel().select(keep);
            Parts.show(fields, !now.isEmpty());
        }
        enablers.forEach(Runnable::run);
        if (!now.isEmpty()) {
            rows.forEach(resized ? Item::retarget : Item::refresh);
        }
        showFlaws();
    }

    @Override
    public void paint(Palette palette) {
        rows.forEach(row -> row.paint(palette));
    }

    /** Those that no formula's own field shows. */
    private void showFlaws() {
        flaws.setText(flawsOf(selected).entrySet().stream()
                .filter(each -> list.fields().stream()
                        .noneMatch(field ->
                                field instanceof FormulaParameter && field.id().equals(each.getKey())))
                .map(each -> Parts.sentence(each.getValue().get(0).message()))
                .collect(joining(" ")));
        Parts.show(flaws, !flaws.getText().isEmpty());
        if (edits.document().preset().ruleset().language().isPresent()) {
            // A change in another list may make or mend a mistake here. Only a value that was read tells its listeners.
            redrawn.set(redrawn.get() + 1);
        }
    }

    private Map<String, List<Language.Flaw>> flawsOf(int index) {
        Settings settings = edits.document().settings();
        return settings.ruleset()
                .language()
                .map(language -> language.flaws(settings.values(), list, index))
                .orElse(Map.of());
    }

    @Override
    public void filter(Search search) {
        Parts.show(this, search.finds(list));
        boolean byField = list.fields().stream().anyMatch(search::finds);
        rows.forEach(row -> row.filter(byField ? search : Search.of("")));
    }

    @Override
    public void select(int index) {
        if (index >= 0 && index < size() && index != selected) {
            // What was typed for the old entry belongs to the old entry.
            if (getScene() != null && getScene().getFocusOwner() instanceof ValueField field) {
                field.commit();
            }
            selected = index;
            if (entries.getSelectionModel().getSelectedIndex() != index) {
                entries.getSelectionModel().select(index);
                entries.scrollTo(Math.max(0, index - MOST_ROWS / 2));
            }
            rows.forEach(Item::retarget);
            showFlaws();
            enablers.forEach(Runnable::run);
        }
    }

    /** The controls need an entry to show, so they are made when there first is one. */
    private void buildFields(Document document, boolean showOrigins) {
        if (rows.isEmpty() && size() > 0) {
            Group group = list.about().group();
            for (Scalar field : list.fields()) {
                if (list.rack().filter(rack -> rack.field().equals(field)).isPresent()) {
                    continue;
                }
                Item row = row(
                        new DocumentSlot(
                                document, field, () -> new Address.Field(list, Math.min(selected, size() - 1), field)),
                        showOrigins);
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
    }

    private static Item row(DocumentSlot slot, boolean showOrigins) {
        Ruleset ruleset = slot.document().preset().ruleset();
        if (slot.parameter() instanceof FormulaParameter formula) {
            return new FormulaRow(slot, formula, ruleset.language().orElseThrow());
        }
        return slot.parameter() instanceof GridParameter grid
                ? new DataEditor(slot, grid)
                : new SettingRow(slot, showOrigins, ruleset.calculators());
    }

    private int size() {
        return edits.entries().size();
    }

    private Button button(Ikon icon, String name, BooleanSupplier enabled, IntSupplier edit) {
        Button button = Parts.iconButton(icon, name + " " + list.noun(), () -> {
            try {
                int index = edit.getAsInt();
                refresh();
                select(index);
                Parts.show(complaint, false);
            } catch (BadInputException e) {
                complaint.setText(Parts.sentence(e.reason()));
                Parts.show(complaint, true);
            }
        });
        button.setId(Names.fold(name).replace(' ', '-') + "-" + list.id());
        enablers.add(() -> button.setDisable(!enabled.getAsBoolean()));
        return button;
    }

    private final class EntryCell extends ListCell<Integer> {
        private final Label name = Parts.growing(new Label());
        private final Label summary = Parts.unsqueezed(Parts.label("", "faint"));
        private final Region swatch = Parts.styled(new Region(), "swatch");
        private final HBox line = Parts.row("entry", name, summary);
        private final InvalidationListener follow = changed -> fill();

        EntryCell() {
            name.setMaxWidth(Double.MAX_VALUE);
            setPrefWidth(0);
            shown.addListener(new WeakInvalidationListener(follow));
            redrawn.addListener(new WeakInvalidationListener(follow));
        }

        @Override
        protected void updateItem(@Nullable Integer index, boolean empty) {
            super.updateItem(index, empty);
            fill();
        }

        private void fill() {
            Integer index = getItem();
            boolean present = !isEmpty() && index != null && index < shown.get().size();
            setGraphic(present ? line : null);
            if (present) {
                Values entry = shown.get().get(requireNonNull(index));
                name.setText((list.kind() == ListParameter.Kind.SEQUENCE ? (index + 1) + ". " : "")
                        + ListParameter.nameOf(entry));
                boolean flawed = !flawsOf(index).isEmpty();
                summary.setText(flawed ? "has a mistake" : list.summary().apply(entry));
                summary.getStyleClass().set(1, flawed ? "complaint" : "faint");
                if (list.fields().contains(ListParameter.COLOUR)) {
                    swatch.setStyle("-fx-background-color: -curve-" + ListParameter.COLOUR.index(entry));
                    name.setGraphic(swatch);
                }
                setAccessibleText(name.getText() + ", " + summary.getText());
            }
        }
    }
}
