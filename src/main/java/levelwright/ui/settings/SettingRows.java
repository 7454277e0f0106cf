package levelwright.ui.settings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.parameter.Address;
import levelwright.parameter.Origin;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.OriginMarks;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.SettingRow;

/** Some settings from anywhere in the ruleset, under one heading. With none, it takes no room. */
final class SettingRows extends VBox {
    private record Key(Address address, String label) {}

    private final Document document;
    private final Label title = Controls.label("", "heading");
    private final HBox origins = Controls.row("section-line");
    private final VBox body = Controls.column("section-body");
    private List<Key> keys = List.of();
    private Map<Key, SettingRow> rows = Map.of();
    private SettingFilter filter = SettingFilter.of("");

    SettingRows(Document document, String id) {
        this.document = document;
        setId(id);
        getChildren()
                .addAll(
                        Controls.styled(
                                Controls.row("section-line", title, Controls.spacer(), origins), "plain-header"),
                        body);
        Controls.setShown(this, false);
    }

    Stream<Address> addresses() {
        return keys.stream().map(Key::address);
    }

    /** A row that stays keeps its control, and so the focus. */
    void show(String heading, List<Address> addresses) {
        title.setText(heading);
        List<Key> now = addresses.stream()
                .map(address -> new Key(address, address.label(document.values())))
                .toList();
        if (!isSame(now)) {
            keys = now;
            List<Origin> kinds = OriginMarks.originsOf(addresses.stream().map(Address::parameter));
            origins.getChildren().setAll(OriginMarks.forSection(kinds));
            Map<Key, SettingRow> old = rows;
            rows = new LinkedHashMap<>();
            now.forEach(key -> rows.put(key, old.containsKey(key) ? old.get(key) : row(key)));
            rows.values().forEach(row -> row.showOrigin(kinds.size() > 1));
            body.getChildren().setAll(rows.values());
            filter(filter);
        }
        rows.values().forEach(SettingRow::refresh);
    }

    /** Says whether anything is left to show. */
    boolean filter(SettingFilter wanted) {
        filter = wanted;
        rows.values().forEach(row -> row.filter(wanted));
        Controls.setShown(this, rows.values().stream().anyMatch(Node::isVisible));
        return isVisible();
    }

    private SettingRow row(Key key) {
        return new SettingRow(
                new DocumentBinding(document, key.address().parameter(), key::address), key.label(), false);
    }

    /** A data cell's slider follows its column's numbers, but its row must not be replaced in the middle of a drag. */
    private boolean isSame(List<Key> now) {
        return now.equals(keys) || (document.draggingProperty().get() && now.size() == keys.size());
    }
}
