package levelwright.ui.settings;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import levelwright.analysis.Dial;
import levelwright.model.Address;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Rack;
import levelwright.model.Scalar;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Document;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A slider for every entry of a list, and folded under them the editor that adds and defines the entries. */
final class RackEditor extends VBox implements Item {
    private record Shape(String name, Scalar slider) {}

    private final Document document;
    private final ListParameter list;
    private final Rack rack;
    private final VBox sliders = new VBox();
    private final ListEditor editor;
    private List<SettingRow> rows = List.of();
    private List<Shape> shapes = List.of();

    RackEditor(Document document, ListParameter list, Rack rack) {
        this.document = document;
        this.list = list;
        this.rack = rack;
        editor = new ListEditor(document, list, false);
        ToggleButton define = Parts.styled(
                new ToggleButton("Add or change " + Names.fold(list.label()), new FontIcon(Feather.EDIT_2)),
                Styles.SMALL,
                Styles.FLAT,
                "define");
        define.setId("define-" + list.id());
        define.selectedProperty().subscribe(open -> Parts.show(editor, open));
        getChildren().addAll(sliders, Parts.column("list-head", define), editor);
        refresh();
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        List<Shape> now = document.settings().values().entries(list).stream()
                .limit(Dial.MOST_ENTRIES)
                .map(entry ->
                        new Shape(ListParameter.nameOf(entry), rack.slider().apply(entry)))
                .toList();
        if (!now.equals(shapes)) {
            shapes = now;
            rows = IntStream.range(0, now.size())
                    .mapToObj(index -> {
                        Address address =
                                new Address.Field(list, index, now.get(index).slider());
                        return new SettingRow(
                                new DocumentSlot(document, address.parameter(), () -> address), false, List.of());
                    })
                    .toList();
            sliders.getChildren().setAll(rows);
            if (document.settings().values().entries(list).size() > now.size()) {
                sliders.getChildren()
                        .add(Parts.paragraph(
                                "Only the first " + Dial.MOST_ENTRIES + " have sliders.", "faint", "section-note"));
            }
        }
        rows.forEach(SettingRow::refresh);
        editor.refresh();
    }

    @Override
    public void filter(Search search) {
        IntStream.range(0, rows.size())
                .forEach(index -> Parts.show(
                        rows.get(index),
                        search.finds(list) || search.finds(shapes.get(index).name())));
    }
}
