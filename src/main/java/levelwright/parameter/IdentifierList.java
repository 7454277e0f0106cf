package levelwright.parameter;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.core.Names;

/** A list whose entries have unique names that a formula can use, such as {@code xp_next}. It may be empty. */
public final class IdentifierList extends ListParameter {
    /** Where a list has this field, the window shows an entry by its label, or by its name in plain words. */
    public static final TextParameter LABEL = new TextParameter(
            new Group("", "")
                    .display("label", "Label", "What the window calls it. Formulas still use its name.")
                    .asOptional(),
            "");

    private final Optional<SliderList> sliderList;

    public IdentifierList(ParameterInfo info, EntrySchema schema, List<Values> initial) {
        this(info, schema, initial, Optional.empty());
    }

    public IdentifierList(
            ParameterInfo info, EntrySchema schema, List<Values> initial, Optional<SliderList> sliderList) {
        super(info, schema, initial);

        this.sliderList = sliderList;
    }

    /** The same list with these entries to start with. A file always holds it, even when it is empty. */
    public IdentifierList startingWith(List<Values> entries) {
        ParameterInfo own = info();
        return new IdentifierList(
                new ParameterInfo(id(), label(), own.group(), own.origin(), own.help()), schema, entries, sliderList);
    }

    @Override
    public Optional<SliderList> sliderList() {
        return sliderList;
    }

    @Override
    public List<Scalar> fieldsOf(Values entry) {
        return sliderList
                .map(sliders -> fields().stream()
                        .map(field ->
                                field.equals(sliders.field()) ? sliders.slider().apply(entry) : field)
                        .toList())
                .orElse(fields());
    }

    @Override
    void checkName(String name, Set<String> namesBefore) {
        if (!Names.isWord(name)) {
            throw Names.notAWord(name);
        }
        super.checkName(name, namesBefore);
    }

    @Override
    String legalName(String name, Set<String> namesBefore) {
        return Names.unused(Names.asWord(name), "_", namesBefore);
    }

    @Override
    String defaultName(int position) {
        return Names.asWord(noun() + "_" + position);
    }

    @Override
    public String title(Values entry) {
        if (!fields().contains(LABEL)) {
            return nameOf(entry);
        }
        return entry.text(LABEL).isBlank()
                ? Names.asLabel(nameOf(entry))
                : entry.text(LABEL).strip();
    }
}
