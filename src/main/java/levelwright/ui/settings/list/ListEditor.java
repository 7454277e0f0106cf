package levelwright.ui.settings.list;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import levelwright.chart.render.Palette;
import levelwright.core.BadInputException;
import levelwright.parameter.Address;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.Group;
import levelwright.parameter.IdentifierList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.CalculatorProvider;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.ListEdits;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.SettingRow;
import levelwright.ui.settings.field.SettingsItem;
import levelwright.ui.settings.field.ValueField;
import levelwright.ui.settings.formula.FormulaRow;

/** A list's entries, and under them the sliders of the selected one. Only that one has controls, however long the list. */
public final class ListEditor extends VBox implements SettingsItem {
    private final Document document;
    private final ListParameter list;
    private final boolean showOrigins;
    private final EntryButtons buttons;
    private final EntryList entries;
    private final List<SettingsItem> rows = new ArrayList<>();
    private final Label mistakes = Controls.paragraph("", "error-text");
    /** Around each field's row, which a search may hide as well. */
    private final Map<Scalar, Node> holders = new HashMap<>();

    private final VBox fields = new VBox();
    private final Label error = Controls.paragraph("", "error-text");
    private List<Values> shown = List.of();
    private int selected;

    public ListEditor(Document document, ListParameter list, boolean showOrigins) {
        this.document = document;
        this.list = list;
        this.showOrigins = showOrigins;
        getStyleClass().add("list-editor");
        buttons = new EntryButtons(new ListEdits(document, list), Orientation.VERTICAL, this::edit);
        entries = new EntryList(list, document.viewModel()::evaluator);
        entries.getSelectionModel().selectedIndexProperty().subscribe((was, index) -> select(index.intValue()));
        entries.setContextMenu(
                new ContextMenu(Controls.item("Paste rows…", () -> fireEvent(new ImportRowsEvent(list, true)))));
        entries.setOnKeyPressed(event -> {
            if (Controls.isShortcut(event) && event.getCode() == KeyCode.V) {
                event.consume();
                fireEvent(new ImportRowsEvent(list, true));
            }
        });
        Controls.setTextOrHide(error, "");
        getChildren().addAll(Controls.column("list-head", buttons, entries, error, mistakes), fields);
        refresh();
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        List<Values> now = document.settings().values().entries(list);
        if (isOfFormulas()) {
            select(document.formulas().index());
        }
        selected = Math.max(0, Math.min(selected, now.size() - 1));
        if (!now.equals(shown)) {
            Controls.setTextOrHide(error, "");
        }
        shown = now;
        // The controls need an entry to show, so they are made when there first is one.
        if (rows.isEmpty() && !now.isEmpty() && !isOfFormulas()) {
            buildFields();
        }
        boolean resized = entries.show(selected);
        Controls.setShown(fields, !now.isEmpty());
        buttons.actOn(selected);
        if (!now.isEmpty()) {
            rows.forEach(resized ? SettingsItem::retarget : SettingsItem::refresh);
            hideWhatDoesNotApply();
        }
        showMistakes();
    }

    @Override
    public void paint(Palette palette) {
        rows.forEach(row -> row.paint(palette));
    }

    @Override
    public void filter(SettingFilter filter) {
        Controls.setShown(this, filter.finds(list));
        boolean byField = list.fields().stream().anyMatch(filter::finds);
        // The first is the entry's name, which says whose settings the others are.
        rows.stream().skip(1).forEach(row -> row.filter(byField ? filter : SettingFilter.of("")));
    }

    @Override
    public void select(int index) {
        if (index >= 0 && index < size() && index != selected) {
            // What was typed for the old entry belongs to the old entry.
            if (getScene() != null && getScene().getFocusOwner() instanceof ValueField field) {
                field.commit();
            }
            selected = index;
            entries.scrollToEntry(index);
            rows.forEach(SettingsItem::retarget);
            hideWhatDoesNotApply();
            showMistakes();
            buttons.actOn(index);
            if (isOfFormulas()) {
                document.formulas().select(index);
            }
        }
    }

    /** Then the entries are only listed here, and the formula bar edits the selected one. */
    private boolean isOfFormulas() {
        return document.formulas().isOf(list);
    }

    private void hideWhatDoesNotApply() {
        list.sliderList()
                .ifPresent(sliders -> holders.forEach((field, holder) -> Controls.setShown(
                        holder,
                        sliders.applies()
                                .test(document.settings().values().entries(list).get(selected), field))));
    }

    private void edit(IntSupplier change) {
        try {
            int before = size();
            List<String> views =
                    document.settings().views().stream().map(View::id).toList();
            int index = change.getAsInt();
            refresh();
            select(index);
            if (size() > before && list instanceof IdentifierList && !isOfFormulas()) {
                beginEntry(views);
            }
        } catch (BadInputException e) {
            Controls.setTextOrHide(error, Controls.sentence(e.reason()));
        }
    }

    /** A new entry's name is the first thing to type. If the entry is a table, its tab opens. */
    private void beginEntry(List<String> viewsBefore) {
        document.settings().views().stream()
                .map(View::id)
                .filter(view -> !viewsBefore.contains(view))
                .findFirst()
                .ifPresent(document.viewModel()::show);
        if (fields.lookup("#field-" + ListParameter.NAME.id()) instanceof ValueField name) {
            name.requestFocus();
            name.selectAll();
        }
    }

    /** Those that no formula's own field shows. */
    private void showMistakes() {
        Controls.setTextOrHide(
                mistakes,
                entries.problemsOf(selected).entrySet().stream()
                        .filter(each -> !isOfFormulas()
                                && list.fields().stream()
                                        .noneMatch(field -> field instanceof FormulaParameter
                                                && field.id().equals(each.getKey())))
                        .map(each -> Controls.sentence(each.getValue().get(0).message()))
                        .collect(joining(" ")));
    }

    private void buildFields() {
        Group group = list.info().group();
        for (Scalar field : list.fields()) {
            if (field.info().isInternal()
                    || list.sliderList()
                            .filter(sliderList -> sliderList.field().equals(field))
                            .isPresent()) {
                continue;
            }
            SettingsItem row = row(new DocumentBinding(
                    document, field, () -> new Address.Field(list, Math.min(selected, size() - 1), field)));
            Group own = field.info().group();
            if (!own.title().isEmpty() && !own.equals(group)) {
                group = own;
                Label title = Controls.label(own.title(), "heading", "field-group");
                title.visibleProperty().bind(row.node().visibleProperty());
                title.managedProperty().bind(title.visibleProperty());
                fields.getChildren().add(title);
            }
            rows.add(row);
            holders.put(field, new VBox(row.node()));
            fields.getChildren().add(holders.get(field));
        }
    }

    private SettingsItem row(DocumentBinding binding) {
        Ruleset ruleset = document.preset().ruleset();
        if (binding.parameter() instanceof FormulaParameter formula) {
            return new FormulaRow(
                    binding,
                    formula,
                    ruleset.capability(FormulaEditorSupport.class).orElseThrow());
        }
        return binding.parameter() instanceof DataTableParameter
                ? new DataTableSummary(binding)
                : new SettingRow(binding, showOrigins, CalculatorProvider.calculatorsOf(ruleset));
    }

    private int size() {
        return document.settings().values().entries(list).size();
    }
}
