package levelwright.ui.settings.list;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.ListEdits;
import levelwright.ui.document.SimulationEdits;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.SettingRow;
import levelwright.ui.settings.field.SettingsItem;
import levelwright.ui.settings.field.ValueField;
import levelwright.ui.settings.formula.FormulaRow;

/** The sliders of a list's selected entry. Only that one has controls, however long the list. */
public final class EntrySliders extends VBox implements SettingsItem {
    private final Document document;
    private final ListParameter list;
    private final ListEdits edits;
    private final boolean showOrigins;
    private final EntryPicker picker;
    private final Label note = Controls.paragraph("", "faint");
    private final Label mistakes = Controls.paragraph("", "error-text");
    private final VBox body = new VBox();
    private final List<SettingsItem> rows = new ArrayList<>();
    private List<Scalar> fields = List.of();
    private SettingFilter rowFilter = SettingFilter.of("");

    /** The entry that the rows show. It follows the list's selection at the next refresh. */
    private int index = -1;

    private int size;

    public EntrySliders(Document document, ListParameter list, boolean showOrigins) {
        this.document = document;
        this.list = list;
        this.showOrigins = showOrigins;
        edits = new ListEdits(document, list);
        picker = new EntryPicker(edits);
        VBox head = Controls.column("list-head", picker, note, mistakes);
        if (!list.label().equals(list.info().group().title())) {
            head.getChildren().add(0, new Label(list.label()));
        }
        getChildren().addAll(head, body);
        refresh();
    }

    @Override
    public void refresh() {
        boolean otherEntry =
                index != edits.selected() || size != edits.entries().size();
        index = edits.selected();
        size = edits.entries().size();
        picker.refresh();
        List<Scalar> wanted = fieldsToShow();
        if (!wanted.equals(fields)) {
            fields = wanted;
            buildRows();
        }
        rows.forEach(otherEntry ? SettingsItem::retarget : SettingsItem::refresh);
        Controls.setTextOrHide(
                note,
                list instanceof CatalogueList fixed
                        ? fixed.catalogue().definitions().get(index).help()
                        : "");
        Controls.setTextOrHide(mistakes, edits.isOfFormulas() ? "" : mistakesWithNoField());
    }

    @Override
    public void filter(SettingFilter filter) {
        Controls.setShown(this, filter.finds(list));
        picker.filter(filter);
        boolean byField = !(list instanceof CatalogueList) && fields.stream().anyMatch(filter::finds);
        rowFilter = byField ? filter : SettingFilter.of("");
        rows.forEach(row -> row.filter(rowFilter));
    }

    @Override
    public void select(int wanted) {
        if (wanted >= 0 && wanted < size && wanted != index) {
            // What was typed for the old entry belongs to the old entry.
            if (getScene() != null && getScene().getFocusOwner() instanceof ValueField field) {
                field.commit();
            }
            edits.select(wanted);
            refresh();
        }
    }

    /** The name and the colour are changed in the list's table, a named formula in the formula bar, and a simulation in its editor. */
    private List<Scalar> fieldsToShow() {
        if (index < 0 || edits.isOfFormulas() || SimulationEdits.isList(document, list)) {
            return List.of();
        }
        return list.fieldsOf(edits.entries().get(index)).stream()
                .filter(field -> !field.info().isInternal()
                        && !field.equals(ListParameter.NAME)
                        && !field.equals(ListParameter.COLOUR))
                .toList();
    }

    /** A formula's field shows its own. */
    private String mistakesWithNoField() {
        return edits.problems(index).entrySet().stream()
                .filter(each -> fields.stream()
                        .noneMatch(field ->
                                field instanceof FormulaParameter && field.id().equals(each.getKey())))
                .map(each -> Controls.sentence(each.getValue().get(0).message()))
                .collect(joining(" "));
    }

    private void buildRows() {
        rows.clear();
        body.getChildren().clear();
        Group group = list.info().group();
        for (Scalar field : fields) {
            SettingsItem row = row(DocumentBinding.ofEntry(document, list, () -> index, field));
            Group own = field.info().group();
            if (!own.title().isEmpty() && !own.equals(group) && !(list instanceof CatalogueList)) {
                group = own;
                Label title = Controls.label(own.title(), "heading", "field-group");
                title.visibleProperty().bind(row.node().visibleProperty());
                title.managedProperty().bind(title.visibleProperty());
                body.getChildren().add(title);
            }
            row.filter(rowFilter);
            rows.add(row);
            body.getChildren().add(row.node());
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
                : new SettingRow(binding, showOrigins);
    }
}
