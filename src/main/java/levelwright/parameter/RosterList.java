package levelwright.parameter;

import java.util.List;
import levelwright.core.BadInputException;

/** A list of at least one entry, each with a unique name, such as the classes of a game. */
public final class RosterList extends ListParameter {
    public RosterList(ParameterInfo info, EntrySchema schema, List<Values> initial) {
        super(info, schema, initial);
    }

    @Override
    public void checkSize(int size) {
        if (size == 0) {
            throw new BadInputException(
                    "there must be at least one " + noun() + "; add another before removing the last");
        }
        super.checkSize(size);
    }
}
