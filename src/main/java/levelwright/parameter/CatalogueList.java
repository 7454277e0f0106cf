package levelwright.parameter;

import java.util.List;
import levelwright.core.BadInputException;

/** A list that always holds the entries of a {@link Catalogue}, in its order. Its schema has the fields that most entries share. */
public final class CatalogueList extends ListParameter {
    private final Catalogue catalogue;

    public CatalogueList(ParameterInfo info, EntrySchema schema, Catalogue catalogue) {
        super(info, schema, catalogue.defaults());
        this.catalogue = catalogue;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    @Override
    public List<Scalar> fieldsOf(Values entry) {
        return catalogue.definition(entry).withName();
    }

    @Override
    public List<Scalar> allFields() {
        return catalogue.definitions().stream()
                .flatMap(definition -> definition.fields().stream())
                .distinct()
                .toList();
    }

    @Override
    public String title(Values entry) {
        return catalogue.definition(entry).title();
    }

    @Override
    public void check(Value value) {
        List<Values> entries = ((Value.Entries) value).entries();
        List<String> names = entries.stream().map(ListParameter::nameOf).toList();
        if (!names.equals(initial().stream().map(ListParameter::nameOf).toList())) {
            throw new BadInputException("the " + id() + " are the game's own, and cannot be added, removed or renamed");
        }
        for (int i = 0; i < entries.size(); i++) {
            Values entry = entries.get(i);
            catalogue.definitions().get(i).fields().forEach(field -> field.check(entry.get(field)));
        }
    }
}
