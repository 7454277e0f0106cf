package levelwright.ui.settings.list;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import levelwright.parameter.Catalogue;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.SequenceList;
import levelwright.parameter.Values;
import levelwright.ruleset.View;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.ListEdits;
import levelwright.ui.document.SimulationEdits;
import levelwright.ui.formula.SimulationBar;
import levelwright.ui.settings.field.SettingFilter;

/** Names a list's selected entry, and offers the others, each with its summary. */
final class EntryPicker extends HBox {
    private final ListEdits edits;
    private final ListParameter list;
    private final MenuButton menu = Controls.growing(Controls.menu(this::items));
    private final Region swatch = Controls.styled(new Region(), "swatch");
    private final ButtonBase addFirst;
    private SettingFilter filter = SettingFilter.of("");

    EntryPicker(ListEdits edits) {
        this.edits = edits;
        list = edits.list();
        getStyleClass().add("list-buttons");
        menu.setId("list-" + list.id());
        menu.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        menu.setPrefWidth(0);
        boolean ofSimulations = SimulationEdits.isList(edits.document(), list);
        addFirst = ofSimulations
                ? Controls.menu(() -> SimulationBar.templates(edits.document()))
                : Controls.button("", this::addFirst, Styles.SMALL);
        addFirst.setText("Add the first " + list.noun());
        addFirst.setId("add-" + list.id());
        getChildren().addAll(menu, addFirst);
        if (list instanceof CatalogueList) {
            edits.select(offered().get(0));
        } else if (ofSimulations) {
            Button open = Controls.button(
                    "Edit", () -> SimulationEdits.of(edits.document()).open(edits.selected()), Styles.SMALL);
            open.setId("edit-" + list.id());
            menu.visibleProperty().subscribe(any -> Controls.setShown(open, any));
            getChildren().add(Controls.fullWidth(open));
        } else {
            getChildren().add(EditListButton.of(edits, "Edit list"));
        }
    }

    void refresh() {
        int index = edits.selected();
        Controls.setShown(menu, index >= 0);
        Controls.setShown(addFirst, index < 0);
        if (index < 0) {
            return;
        }
        Values entry = edits.entries().get(index);
        menu.setText(
                name(entry) + "  (" + (index + 1) + " of " + edits.entries().size() + ")");
        menu.setAccessibleText(list.label() + ": " + menu.getText());
        if (list.fields().contains(ListParameter.COLOUR)) {
            swatch.setStyle("-fx-background-color: -curve-" + ListParameter.COLOUR.index(entry));
            menu.setGraphic(swatch);
        }
    }

    /** A search narrows a catalogue's entries, and selects one that it finds. */
    void filter(SettingFilter wanted) {
        if (list instanceof CatalogueList && !wanted.equals(filter)) {
            filter = wanted;
            if (!offered().contains(edits.selected())) {
                edits.select(offered().get(0));
            }
        }
    }

    private void addFirst() {
        List<View> before = edits.document().settings().views();
        edits.open();
        edits.add(-1);
        edits.document().viewModel().showAddedView(before);
    }

    /** A catalogue has those in use first. */
    private List<Integer> offered() {
        List<Values> entries = edits.entries();
        List<Integer> all = IntStream.range(0, entries.size()).boxed().toList();
        if (!(list instanceof CatalogueList fixed)) {
            return all;
        }
        Catalogue catalogue = fixed.catalogue();
        List<Integer> found = all.stream()
                .filter(index -> filter.finds(catalogue.definitions().get(index)))
                .toList();
        return (found.isEmpty() ? all : found)
                .stream()
                        .sorted(Comparator.comparing(index -> !catalogue.inUse().test(entries.get(index))))
                        .toList();
    }

    private List<MenuItem> items() {
        return offered().stream()
                .map(index -> Controls.item(label(index), () -> edits.select(index)))
                .toList();
    }

    private String label(int index) {
        Values entry = edits.entries().get(index);
        String summary = edits.problems(index).isEmpty() ? list.summary().apply(entry) : "has a mistake";
        String label = name(entry) + (summary.isEmpty() ? "" : "  ·  " + summary);
        if (list instanceof CatalogueList fixed) {
            Catalogue catalogue = fixed.catalogue();
            return (catalogue.inUse().test(entry)
                            ? catalogue.inUseTitle()
                            : catalogue.definition(entry).section()) + ": " + label;
        }
        return list instanceof SequenceList ? (index + 1) + ". " + label : label;
    }

    /** Formulas know an entry by its name, so only a catalogue shows titles. */
    private String name(Values entry) {
        return list instanceof CatalogueList ? list.title(entry) : ListParameter.nameOf(entry);
    }
}
