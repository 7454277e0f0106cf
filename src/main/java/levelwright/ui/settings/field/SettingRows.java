package levelwright.ui.settings.field;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import levelwright.parameter.Address;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;

/** A row for each of some settings, from anywhere in the ruleset. */
public final class SettingRows extends VBox {
    private record Key(Address address, String label) {}

    private final Document document;
    private List<Key> keys = List.of();
    private Map<Key, SettingRow> rows = Map.of();

    public SettingRows(Document document) {
        this.document = document;
    }

    public Stream<Address> addresses() {
        return keys.stream().map(Key::address);
    }

    /** A row that stays keeps its control, and so the focus. Says whether the rows are others than before. */
    public boolean show(List<Address> addresses) {
        List<Key> now = addresses.stream()
                .map(address -> new Key(address, address.label(document.values())))
                .toList();
        boolean changed = !isSame(now);
        if (changed) {
            keys = now;
            Map<Key, SettingRow> old = rows;
            rows = new LinkedHashMap<>();
            now.forEach(key -> rows.put(key, old.containsKey(key) ? old.get(key) : row(key)));
            getChildren().setAll(rows.values());
        }
        refresh();
        return changed;
    }

    public void refresh() {
        rows.values().forEach(SettingRow::refresh);
    }

    public void showOrigins(boolean shown) {
        rows.values().forEach(row -> row.showOrigin(shown));
    }

    /** Hides the others, and says whether any row is left. */
    public boolean showOnly(Predicate<Address> wanted) {
        rows.forEach((key, row) -> Controls.setShown(row, wanted.test(key.address())));
        return rows.values().stream().anyMatch(Node::isVisible);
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
