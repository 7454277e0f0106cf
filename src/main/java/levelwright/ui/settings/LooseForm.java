package levelwright.ui.settings;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.VBox;
import levelwright.model.Scalar;
import levelwright.model.Value;
import levelwright.model.Values;

/** Controls for a few values that belong to no document. */
final class LooseForm extends VBox {
    private final List<SettingRow> rows = new ArrayList<>();
    private final ObjectProperty<Values> values;

    LooseForm(List<Scalar> inputs) {
        values = new SimpleObjectProperty<>(Values.defaults(inputs));
        inputs.forEach(input -> rows.add(new SettingRow(new Loose(input, values), false, List.of())));
        getChildren().setAll(rows);
        values.subscribe((was, now) -> rows.forEach(SettingRow::refresh));
    }

    ObjectProperty<Values> valuesProperty() {
        return values;
    }

    private record Loose(Scalar parameter, ObjectProperty<Values> values) implements Slot {
        @Override
        public Value value() {
            return values.get().get(parameter);
        }

        @Override
        public void set(Value value) {
            values.set(values.get().with(parameter, value));
        }
    }
}
