package levelwright.parameter;

import java.util.List;
import java.util.Set;

/** A list whose entries are identified by position, such as a campaign's fights. Names may repeat, and it may be empty. */
public final class SequenceList extends ListParameter {
    public SequenceList(ParameterInfo info, EntrySchema schema, List<Values> initial) {
        super(info, schema, initial);
    }

    @Override
    public String key(List<Values> entries, int index) {
        return Integer.toString(index + 1);
    }

    @Override
    void checkName(String name, Set<String> namesBefore) {}

    @Override
    String legalName(String name, Set<String> namesBefore) {
        return name;
    }

    @Override
    public Values distinctFrom(List<Values> others, Values entry) {
        return entry;
    }
}
