package levelwright.ui.settings.field;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.VBox;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** Controls for a few values that belong to no document. */
public final class StandaloneForm extends VBox {
    private final List<SettingRow> rows = new ArrayList<>();
    private final ObjectProperty<Values> values;

    public StandaloneForm(List<Scalar> inputs) {
        values = new SimpleObjectProperty<>(Values.defaults(inputs));
        inputs.forEach(input -> rows.add(new SettingRow(new StandaloneBinding(input, values), false)));
        getChildren().setAll(rows);
        values.subscribe((was, now) -> rows.forEach(SettingRow::refresh));
    }

    public ObjectProperty<Values> valuesProperty() {
        return values;
    }

    private record StandaloneBinding(Scalar parameter, ObjectProperty<Values> values) implements ValueBinding {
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
