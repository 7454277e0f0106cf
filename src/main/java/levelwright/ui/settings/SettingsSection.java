package levelwright.ui.settings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.parameter.Address;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.OriginMarks;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.SettingRow;
import levelwright.ui.settings.field.SettingsItem;
import levelwright.ui.settings.list.EntrySliders;
import levelwright.ui.settings.list.ListSliders;
import levelwright.ui.settings.list.MatrixEditor;

/** One group of settings under its heading. If it folds, its controls are made when it is first opened. */
final class SettingsSection extends VBox {
    private final Document document;
    private final List<Parameter> parameters;
    private final boolean mixedOrigins;
    private final Optional<FoldButton> fold;
    private final Label changed = Controls.fullWidth(Controls.label("•", "changed-count"));
    private final VBox body = Controls.column("section-body");
    private final VBox rows = new VBox();
    private final Map<Parameter, SettingsItem> items = new LinkedHashMap<>();
    private SettingFilter filter = SettingFilter.of("");
    private List<Parameter> here;
    private boolean open;

    SettingsSection(Document document, Group group, List<Parameter> parameters, boolean folds) {
        this.document = document;
        this.parameters = parameters;
        here = parameters;
        List<Origin> origins = OriginMarks.originsOf(parameters.stream());
        mixedOrigins = origins.size() > 1;
        HBox marks = Controls.growing(Controls.row("section-line", changed, Controls.spacer()));
        marks.getChildren().addAll(OriginMarks.forSection(origins));
        fold = folds ? Optional.of(new FoldButton(group.title(), () -> setOpen(!open), marks)) : Optional.empty();
        Node header = folds
                ? fold.orElseThrow()
                : Controls.styled(
                        Controls.row("section-line", Controls.label(group.title(), "heading"), marks), "plain-header");
        if (!group.note().isEmpty()) {
            body.getChildren().add(Controls.paragraph(group.note(), "faint", "section-note"));
        }
        body.getChildren().add(rows);
        getChildren().addAll(header, body);
        open = !folds;
    }

    boolean folds() {
        return fold.isPresent();
    }

    void setOpen(boolean wanted) {
        open = wanted;
        boolean shown = open || !filter.words().isEmpty();
        List<Node> nodes = here.stream()
                .filter(parameter -> shown)
                .map(parameter -> items.computeIfAbsent(parameter, this::item).node())
                .toList();
        if (!rows.getChildren().equals(nodes)) {
            rows.getChildren().setAll(nodes);
        }
        items.values().forEach(item -> item.filter(filter));
        fold.ifPresent(button -> button.setOpen(shown));
        Controls.setShown(body, shown);
    }

    /** The settings with these ids are hidden, or have their controls in another place. */
    void refresh(Set<String> elsewhere) {
        List<Parameter> now = parameters.stream()
                .filter(parameter -> !elsewhere.contains(parameter.id()))
                .toList();
        if (!now.equals(here)) {
            here = now;
            filter(filter);
        }
        items.values().forEach(SettingsItem::refresh);
        Values values = document.values();
        Values saved = document.saved().preset().settings().values();
        changed.setVisible(
                parameters.stream().anyMatch(parameter -> !values.get(parameter).equals(saved.get(parameter))));
    }

    /** Says whether anything is left to show. */
    boolean filter(SettingFilter wanted) {
        filter = wanted;
        boolean found = here.stream()
                .anyMatch(parameter -> wanted.finds(parameter)
                        || (parameter instanceof ListParameter list
                                && ListSliders.hasMatch(list, document.values(), wanted)));
        Controls.setShown(this, found);
        if (found) {
            setOpen(open);
        } else {
            rows.getChildren().clear();
        }
        return found;
    }

    /** In the first of its lists. */
    void selectEntry(int index) {
        items.values().stream()
                .filter(item -> !(item instanceof SettingRow))
                .limit(1)
                .forEach(item -> item.select(index));
    }

    private SettingsItem item(Parameter parameter) {
        if (parameter instanceof ListParameter list) {
            if (MatrixEditor.suits(list)) {
                return MatrixEditor.ofMainFields(document, list);
            }
            return ListSliders.suits(list)
                    ? new ListSliders(document, list)
                    : new EntrySliders(document, list, mixedOrigins);
        }
        Address address = new Address.TopLevel((Scalar) parameter);
        return new SettingRow(new DocumentBinding(document, address.parameter(), () -> address), mixedOrigins);
    }
}
