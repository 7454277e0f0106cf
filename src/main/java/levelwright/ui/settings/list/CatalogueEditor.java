package levelwright.ui.settings.list;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.parameter.Address;
import levelwright.parameter.Catalogue;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.Values;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.SettingRow;
import levelwright.ui.settings.field.SettingsItem;
import org.jspecify.annotations.Nullable;

/** A fixed list's entries under their sections, those in use first, and below them the sliders of the selected one. */
public final class CatalogueEditor extends VBox implements SettingsItem {
    private static final int ROW = 24;
    private static final int ROWS = 7;

    /** An entry by its index, or with −1 a section's heading. */
    private record Line(int index, String title, String summary) {}

    private final Document document;
    private final CatalogueList list;
    private final ListView<Line> lines = Controls.styled(new ListView<>(), "entries");
    private final VBox fields = new VBox();
    private List<SettingRow> rows = List.of();
    private List<Values> shown = List.of();
    private SettingFilter filter = SettingFilter.of("");
    private int selected = -1;

    public CatalogueEditor(Document document, CatalogueList list) {
        this.document = document;
        this.list = list;
        lines.setId("list-" + list.id());
        lines.setAccessibleText(list.label());
        lines.setFixedCellSize(ROW);
        lines.setPrefHeight(ROW * ROWS + 2);
        lines.setCellFactory(view -> new LineCell());
        // A list that has not been laid out yet scrolls to the wrong place.
        lines.heightProperty().subscribe((was, now) -> Platform.runLater(this::scrollToSelected));
        lines.getSelectionModel().selectedItemProperty().subscribe((was, line) -> {
            if (line != null && line.index() >= 0) {
                open(line.index());
            }
        });
        getChildren().addAll(Controls.column("list-head", lines), fields);
        refresh();
        select(lines.getItems().get(1).index());
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        List<Values> now = document.settings().values().entries(list);
        if (!now.equals(shown)) {
            shown = now;
            arrange();
        }
        rows.forEach(SettingRow::refresh);
    }

    @Override
    public void filter(SettingFilter wanted) {
        Controls.setShown(this, wanted.finds(list));
        if (!wanted.equals(filter)) {
            filter = wanted;
            arrange();
            if (lines.getItems().size() > 1 && lines.getItems().stream().noneMatch(line -> line.index() == selected)) {
                select(lines.getItems().get(1).index());
            }
        }
    }

    @Override
    public void select(int index) {
        open(index);
        highlight();
        scrollToSelected();
    }

    private void scrollToSelected() {
        lines.scrollTo(Math.max(0, lines.getSelectionModel().getSelectedIndex() - ROWS / 2));
    }

    private void arrange() {
        Catalogue catalogue = list.catalogue();
        boolean narrowed = catalogue.definitions().stream().anyMatch(filter::finds);
        Map<String, List<Line>> sections = new LinkedHashMap<>();
        sections.put(catalogue.inUseTitle(), new ArrayList<>());
        for (int index = 0; index < shown.size(); index++) {
            Catalogue.EntryDefinition definition = catalogue.definitions().get(index);
            if (!narrowed || filter.finds(definition)) {
                sections.computeIfAbsent(
                                catalogue.inUse().test(shown.get(index))
                                        ? catalogue.inUseTitle()
                                        : definition.section(),
                                title -> new ArrayList<>())
                        .add(new Line(index, definition.title(), list.summary().apply(shown.get(index))));
            }
        }
        List<Line> all = sections.entrySet().stream()
                .filter(section -> !section.getValue().isEmpty())
                .flatMap(section ->
                        Stream.concat(Stream.of(new Line(-1, section.getKey(), "")), section.getValue().stream()))
                .toList();
        if (!all.equals(lines.getItems())) {
            lines.getSelectionModel().clearSelection();
            lines.getItems().setAll(all);
            highlight();
        }
    }

    private void highlight() {
        lines.getItems().stream()
                .filter(line -> line.index() == selected && selected >= 0)
                .findFirst()
                .ifPresent(lines.getSelectionModel()::select);
    }

    private void open(int index) {
        if (index == selected) {
            return;
        }
        selected = index;
        Catalogue.EntryDefinition definition = list.catalogue().definitions().get(index);
        rows = definition.fields().stream()
                .map(field -> new SettingRow(
                        new DocumentBinding(document, field, () -> new Address.Field(list, index, field)),
                        false,
                        List.of()))
                .toList();
        fields.getChildren()
                .setAll(Controls.column(
                        "section-note",
                        Controls.paragraph(definition.title(), "heading"),
                        Controls.paragraph(definition.help(), "faint")));
        fields.getChildren().addAll(rows);
    }

    private static final class LineCell extends ListCell<Line> {
        private final Label title = Controls.growing(new Label());
        private final Label summary = Controls.fullWidth(Controls.label("", "faint"));
        private final HBox both = Controls.row("entry", title, summary);

        LineCell() {
            title.setMaxWidth(Double.MAX_VALUE);
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null ? null : both);
            if (line != null) {
                title.setText(line.title());
                summary.setText(line.summary());
                setAccessibleText(line.title());
                setMouseTransparent(line.index() < 0);
                pseudoClassStateChanged(PseudoClass.getPseudoClass("section"), line.index() < 0);
            }
        }
    }
}
