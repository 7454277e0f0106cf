package levelwright.ruleset.capability;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import levelwright.parameter.ListParameter;
import levelwright.parameter.SublistParameter;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Settings;
import levelwright.table.Position;
import levelwright.table.Table;

/** What the editor of simulations needs to know of them. */
public interface SimulationEditing extends Capability {
    /** A simulation to start from. {@code addTo} adds it last in the list, with its sliders, under names that are still free. */
    record Template(String title, UnaryOperator<Settings> addTo) {}

    ListParameter list();

    /** The field that holds a simulation's values. */
    SublistParameter values();

    List<Template> templates();

    /** The cell of a simulation's own view that holds one value's mean at the end. */
    Optional<Position> meanOf(Table view, String value);
}
