package levelwright.parameter;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;

/** A setting that is a list of named entries, such as party members. The subclasses differ in how entries are identified. */
public abstract sealed class ListParameter implements Parameter
        permits RosterList, IdentifierList, SequenceList, CatalogueList, ChangeList {
    public static final TextParameter NAME = new TextParameter(
            new Group("", "").display("name", "Name", "What the tables and charts call this entry."), "Unnamed");

    /** A list whose entries are curves has this field, so that each keeps its colour whatever happens to the others. */
    public static final ChoiceParameter COLOUR = new ChoiceParameter(
            new Group("", "").display("colour", "Colour", "This entry's colour in every chart."),
            Stream.of("Blue", "Orange", "Green", "Pink", "Gold", "Sky", "Violet", "Grey")
                    .map(name -> new ChoiceParameter.Option(Names.fold(name), name))
                    .toList());

    private final ParameterInfo info;
    final EntrySchema schema;
    private final List<Values> initial;

    ListParameter(ParameterInfo info, EntrySchema schema, List<Values> initial) {
        this.info = info;
        this.schema = schema;
        this.initial = List.copyOf(initial);
    }

    @Override
    public ParameterInfo info() {
        return info;
    }

    public String noun() {
        return schema.noun();
    }

    public List<Scalar> fields() {
        return schema.fields();
    }

    public Function<Values, String> summary() {
        return schema.summary();
    }

    public List<Values> initial() {
        return initial;
    }

    @Override
    public Value defaultValue() {
        return new Value.Entries(initial);
    }

    /** Present if the window shows one slider for each entry, all at once. */
    public Optional<SliderList> sliderList() {
        return Optional.empty();
    }

    /** The fields of one entry, which may differ from entry to entry. */
    public List<Scalar> fieldsOf(Values entry) {
        return fields();
    }

    /** Every field that any entry has. */
    public List<Scalar> allFields() {
        return fields();
    }

    /** An entry's name in the window. */
    public String title(Values entry) {
        return nameOf(entry);
    }

    /** The ENTRY of {@code LIST.ENTRY.FIELD} that identifies this entry in every preset. */
    public String key(List<Values> entries, int index) {
        return Names.fold(nameOf(entries.get(index)));
    }

    /** Each entry's place in the chart palette. Entries that share a colour get different markers. */
    public static List<Integer> colours(List<Values> entries) {
        int[] used = new int[COLOUR.options().size()];
        return entries.stream()
                .map(COLOUR::index)
                .map(colour -> colour + used.length * used[colour]++)
                .toList();
    }

    public static String nameOf(Values entry) {
        return entry.text(NAME);
    }

    @Override
    public void check(Value value) {
        List<Values> entries = ((Value.Entries) value).entries();
        checkSize(entries.size());
        Set<String> names = new HashSet<>();
        for (Values entry : entries) {
            fields().forEach(field -> field.check(entry.get(field)));
            checkEntry(entry, names);
        }
    }

    public void checkSize(int size) {
        if (size > Limits.LIST_ENTRIES) {
            throw new BadInputException(
                    "a list holds at most " + Numbers.forExplanation(Limits.LIST_ENTRIES) + " entries");
        }
    }

    /** Validates an entry whose fields are each legal, and adds its folded name to {@code namesBefore}. */
    public final void checkEntry(Values entry, Set<String> namesBefore) {
        schema.rule().accept(entry);
        checkName(nameOf(entry), namesBefore);
    }

    void checkName(String name, Set<String> namesBefore) {
        if (!namesBefore.add(Names.fold(name))) {
            throw new BadInputException(
                    "there is already a " + noun() + " called " + Names.quote(name) + "; give each its own name");
        }
    }

    /** The nearest name that {@link #checkName} accepts. */
    String legalName(String name, Set<String> namesBefore) {
        return Names.unused(name, namesBefore);
    }

    /** The name of a new entry at a position from 1. */
    String defaultName(int position) {
        return Names.capitalised(noun()) + " " + position;
    }

    /** Makes an entry that {@link #checkEntry} refused legal, by renaming it or resetting as few fields as it can. */
    public Values repair(Values entry, Set<String> namesBefore) {
        return Stream.concat(Stream.of(entry), fields().stream().map(field -> entry.with(field, field.defaultValue())))
                .filter(this::obeysRule)
                .findFirst()
                .orElseGet(() -> blank(1))
                .with(NAME, legalName(nameOf(entry), namesBefore));
    }

    /** The entry with a name that no other has, and with the least used colour. */
    public Values distinctFrom(List<Values> others, Values entry) {
        Values named = repair(
                entry, Names.foldAll(others.stream().map(ListParameter::nameOf).toList()));
        if (!fields().contains(COLOUR)) {
            return named;
        }
        List<String> used = others.stream().map(other -> other.text(COLOUR)).toList();
        Comparator<ChoiceParameter.Option> byUse =
                Comparator.comparingInt(colour -> Collections.frequency(used, colour.id()));
        return named.with(COLOUR, Collections.min(COLOUR.options(), byUse).id());
    }

    private boolean obeysRule(Values entry) {
        try {
            schema.rule().accept(entry);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    /** An entry with every field at its default, named for its position from 1. */
    public Values blank(int position) {
        Values entry = Values.defaults(fields()).with(NAME, defaultName(position));
        String colour =
                COLOUR.options().get((position - 1) % COLOUR.options().size()).id();
        return fields().contains(COLOUR) ? entry.with(COLOUR, colour) : entry;
    }

    /** The index of the entry that a user means by a name in any letter case, or by a position from 1. */
    public int indexOf(String nameOrPosition, List<Values> entries) {
        String wanted = Names.fold(nameOrPosition);
        int[] named = named(entries, nameOrPosition);
        if (named.length > 1) {
            throw new BadInputException("entries " + (named[0] + 1) + " and " + (named[1] + 1) + " are both called "
                    + Names.quote(nameOrPosition) + "; use the position instead");
        }
        if (named.length == 1) {
            return named[0];
        }
        if (!wanted.matches("\\d{1,9}")) {
            throw Names.unknown(
                    noun(),
                    nameOrPosition,
                    entries.stream().map(ListParameter::nameOf).toList());
        }
        int position = Integer.parseInt(wanted);
        if (position < 1 || position > entries.size()) {
            throw new BadInputException(
                    "there is no " + noun() + " " + position + "; the list has " + entries.size() + ", counted from 1");
        }
        return position - 1;
    }

    /** Finds the entry of {@code others} (a saved list) that the given one came from: the one with the same name, or the one at its position if it was only renamed. Empty if that is unclear. */
    public OptionalInt counterpart(List<Values> entries, int index, List<Values> others) {
        String name = nameOf(entries.get(index));
        int[] here = named(entries, name);
        int[] there = named(others, name);
        if (here.length == there.length) {
            return OptionalInt.of(there[Arrays.binarySearch(here, index)]);
        }
        boolean renamed = there.length == 0
                && entries.size() == others.size()
                && named(entries, nameOf(others.get(index))).length == 0;
        return renamed ? OptionalInt.of(index) : OptionalInt.empty();
    }

    private static int[] named(List<Values> entries, String name) {
        return IntStream.range(0, entries.size())
                .filter(i -> nameOf(entries.get(i)).strip().equalsIgnoreCase(name.strip()))
                .toArray();
    }

    @Override
    public String toString() {
        return id();
    }
}
