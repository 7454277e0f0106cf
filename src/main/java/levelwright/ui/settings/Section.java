package levelwright.ui.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.charts.Palette;
import levelwright.model.Address;
import levelwright.model.Group;
import levelwright.model.ListParameter;
import levelwright.model.Origin;
import levelwright.model.Parameter;
import levelwright.model.Scalar;
import levelwright.model.Values;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Document;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One group of settings under a heading that folds it. Its controls are made when it is first opened. */
final class Section extends VBox {
    private final Document document;
    private final List<Parameter> parameters;
    private final boolean mixedOrigins;
    private final FontIcon chevron = new FontIcon(Feather.CHEVRON_RIGHT);
    private final Label changed = Parts.label("•", "changed-count");
    private final VBox body = Parts.column("section-body");
    private final List<Item> items = new ArrayList<>();
    private Search search = Search.of("");
    private boolean open;
    private Palette palette = Palette.LIGHT;

    Section(Document document, Group group, List<Parameter> parameters) {
        this.document = document;
        this.parameters = parameters;
        List<Origin> origins = parameters.stream()
                .flatMap(parameter ->
                        parameter instanceof ListParameter list ? list.fields().stream() : Stream.of(parameter))
                .map(parameter -> parameter.about().origin())
                .filter(origin -> origin != Origin.DISPLAY)
                .distinct()
                .toList();
        mixedOrigins = origins.size() > 1;
        HBox line = Parts.row(
                "section-line", chevron, Parts.label(group.title(), "heading"), Parts.unsqueezed(changed), Parts.gap());
        origins.stream()
                .filter(origin -> !mixedOrigins)
                .findFirst()
                .flatMap(HelpPopOver::badge)
                .ifPresent(line.getChildren()::add);
        Button header = Parts.styled(new Button("", line), "section-header");
        header.setAccessibleText(group.title());
        header.setMaxWidth(Double.MAX_VALUE);
        header.setOnAction(event -> setOpen(!open));
        if (!group.note().isEmpty()) {
            body.getChildren().add(Parts.paragraph(group.note(), "faint", "section-note"));
        }
        getChildren().addAll(header, body);
        setOpen(false);
    }

    void setOpen(boolean wanted) {
        open = wanted;
        boolean shown = open || !search.words().isEmpty();
        if (shown && items.isEmpty()) {
            parameters.forEach(parameter -> items.add(item(parameter)));
            items.forEach(item -> body.getChildren().add(item.node()));
            items.forEach(item -> item.paint(palette));
        }
        items.forEach(item -> item.filter(search));
        chevron.setIconCode(shown ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
        Parts.show(body, shown);
    }

    void refresh(Palette colours) {
        palette = colours;
        items.forEach(Item::refresh);
        items.forEach(item -> item.paint(colours));
        Values now = document.settings().values();
        Values saved = document.stored().preset().settings().values();
        boolean differs =
                parameters.stream().anyMatch(parameter -> !now.get(parameter).equals(saved.get(parameter)));
        changed.setVisible(differs);
    }

    /** Says whether anything is left to show. */
    boolean filter(Search wanted) {
        boolean found = parameters.stream()
                .anyMatch(parameter -> wanted.finds(parameter)
                        || (parameter instanceof ListParameter list
                                && list.rack().isPresent()
                                && document.settings().values().entries(list).stream()
                                        .map(ListParameter::nameOf)
                                        .anyMatch(wanted::finds)));
        Parts.show(this, found);
        if (found) {
            search = wanted;
            setOpen(open);
        }
        return found;
    }

    /** In the first of its lists. */
    void selectEntry(int index) {
        items.stream().filter(item -> !(item instanceof SettingRow)).limit(1).forEach(item -> item.select(index));
    }

    private Item item(Parameter parameter) {
        if (parameter instanceof ListParameter list) {
            if (list.rack().isPresent()) {
                return new RackEditor(document, list, list.rack().get());
            }
            return list.kind() == ListParameter.Kind.CATALOGUE
                    ? new CatalogueEditor(document, list)
                    : new ListEditor(document, list, mixedOrigins);
        }
        Address address = new Address.Top((Scalar) parameter);
        return new SettingRow(
                new DocumentSlot(document, address.parameter(), () -> address),
                mixedOrigins,
                document.preset().ruleset().calculators());
    }
}
