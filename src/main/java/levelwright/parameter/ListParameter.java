package levelwright.parameter;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;

/**
 * Entries that each hold a name and the same fields: party members, a campaign's lines.
 *
 * @param noun what one entry is called, in lower case
 * @param fields an entry's fields, the name first; for a catalogue, those that most entries share
 * @param summary a few words on an entry, to stand beside its name
 * @param rule refuses an entry whose fields are each legal but not together
 */
public record ListParameter(
        ParameterInfo info,
        String noun,
        Kind kind,
        List<Scalar> fields,
        List<Values> initial,
        Function<Values, String> summary,
        Consumer<Values> rule,
        Catalogue catalogue,
        Optional<SliderList> sliderList)
        implements Parameter {
    public static final TextParameter NAME = new TextParameter(
            new Group("", "").display("name", "Name", "What the tables and charts call this entry."), "Unnamed");

    /** A list whose entries are curves has this field, so that each keeps its colour whatever happens to the others. */
    public static final ChoiceParameter COLOUR = new ChoiceParameter(
            new Group("", "").display("colour", "Colour", "This entry's colour in every chart."),
            Stream.of("Blue", "Orange", "Green", "Pink", "Gold", "Sky", "Violet", "Grey")
                    .map(name -> new ChoiceParameter.Option(Names.fold(name), name))
                    .toList());

    public enum Kind {
        /** At least one entry, each known by a name that no other has. */
        ROSTER,
        /** Any number of entries, each known by a name that no other has and that a formula can use. */
        GLOSSARY,
        /** Any number of entries, known by their position; names may repeat. */
        SEQUENCE,
        /** The entries of a {@link Catalogue}, always all of them and in its order. */
        CATALOGUE
    }

    public ListParameter {
        fields = List.copyOf(fields);
        initial = List.copyOf(initial);
        if (!fields.get(0).equals(NAME)) {
            throw new IllegalArgumentException(info.id() + ": the first field must be the name");
        }
    }

    public ListParameter(
            ParameterInfo info,
            String noun,
            Kind kind,
            List<Scalar> fields,
            List<Values> initial,
            Function<Values, String> summary) {
        this(info, noun, kind, fields, initial, summary, entry -> {}, Catalogue.NONE, Optional.empty());
    }

    public List<Scalar> fieldsOf(Values entry) {
        return kind == Kind.CATALOGUE
                ? catalogue.definition(entry).withName()
                : sliderList
                        .map(it -> fields.stream()
                                .map(field ->
                                        field.equals(it.field()) ? it.slider().apply(entry) : field)
                                .toList())
                        .orElse(fields);
    }

    public List<Scalar> allFields() {
        return kind == Kind.CATALOGUE
                ? catalogue.definitions().stream()
                        .flatMap(definition -> definition.fields().stream())
                        .distinct()
                        .toList()
                : fields;
    }

    /** An entry as the window calls it. */
    public String title(Values entry) {
        return kind == Kind.CATALOGUE ? catalogue.definition(entry).title() : nameOf(entry);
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
    public Value defaultValue() {
        return new Value.Entries(initial);
    }

    @Override
    public void check(Value value) {
        List<Values> entries = ((Value.Entries) value).entries();
        checkSize(entries.size());
        if (kind == Kind.CATALOGUE) {
            checkCatalogue(entries);
            return;
        }
        Set<String> names = new HashSet<>();
        for (Values entry : entries) {
            fields.forEach(field -> field.check(entry.get(field)));
            checkEntry(entry, names);
        }
    }

    /** Judges an entry whose fields are each legal, and adds its folded name to those before it. */
    public void checkEntry(Values entry, Set<String> namesBefore) {
        rule.accept(entry);
        if (kind == Kind.GLOSSARY && !Names.isWord(nameOf(entry))) {
            throw Names.notAWord(nameOf(entry));
        }
        if (kind != Kind.SEQUENCE && !namesBefore.add(Names.fold(nameOf(entry)))) {
            throw new BadInputException("there is already a " + noun + " called " + Names.quote(nameOf(entry))
                    + "; give each its own name");
        }
    }

    /** An entry that {@link #checkEntry} refused, made legal. */
    public Values repair(Values entry, Set<String> namesBefore) {
        Values legal = Stream.concat(
                        Stream.of(entry), fields.stream().map(field -> entry.with(field, field.defaultValue())))
                .filter(this::obeysRule)
                .findFirst()
                .orElseGet(() -> blank(1));
        return legal.with(
                NAME,
                kind == Kind.GLOSSARY
                        ? Names.unused(Names.asWord(nameOf(entry)), "_", namesBefore)
                        : kind == Kind.ROSTER ? Names.unused(nameOf(entry), namesBefore) : nameOf(entry));
    }

    /** A new entry, with a name and a colour that tell it from the others where that matters. */
    public Values distinctFrom(List<Values> others, Values entry) {
        if (kind == Kind.SEQUENCE) {
            return entry;
        }
        Values named = repair(
                entry,
                others.stream().map(other -> Names.fold(nameOf(other))).collect(Collectors.toCollection(HashSet::new)));
        if (!fields.contains(COLOUR)) {
            return named;
        }
        return named.with(
                COLOUR,
                COLOUR.options().stream()
                        .map(ChoiceParameter.Option::id)
                        .min(Comparator.comparingLong(colour -> others.stream()
                                .filter(other -> other.text(COLOUR).equals(colour))
                                .count()))
                        .orElseThrow());
    }

    private boolean obeysRule(Values entry) {
        try {
            rule.accept(entry);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    /** The ENTRY of {@code LIST.ENTRY.FIELD} that stands for this entry in every preset. */
    public String key(List<Values> entries, int index) {
        return kind != Kind.SEQUENCE ? Names.fold(nameOf(entries.get(index))) : Integer.toString(index + 1);
    }

    private void checkCatalogue(List<Values> entries) {
        if (!entries.stream()
                .map(ListParameter::nameOf)
                .toList()
                .equals(catalogue.definitions().stream()
                        .map(Catalogue.EntryDefinition::name)
                        .toList())) {
            throw new BadInputException("the " + id() + " are the game's own, and cannot be added, removed or renamed");
        }
        for (int i = 0; i < entries.size(); i++) {
            Values entry = entries.get(i);
            catalogue.definitions().get(i).fields().forEach(field -> field.check(entry.get(field)));
        }
    }

    public void checkSize(int size) {
        if (size == 0 && kind == Kind.ROSTER) {
            throw new BadInputException(
                    "there must be at least one " + noun + "; add another before removing the last");
        }
        if (size > Limits.LIST_ENTRIES) {
            throw new BadInputException(
                    "a list holds at most " + Numbers.forExplanation(Limits.LIST_ENTRIES) + " entries");
        }
    }

    /** An entry with every field at its default, named for its position from 1. */
    public Values blank(int position) {
        Values entry = Values.defaults(fields)
                .with(
                        NAME,
                        kind == Kind.GLOSSARY
                                ? Names.asWord(noun + "_" + position)
                                : Names.capitalised(noun) + " " + position);
        return fields.contains(COLOUR)
                ? entry.with(
                        COLOUR,
                        COLOUR.options()
                                .get((position - 1) % COLOUR.options().size())
                                .id())
                : entry;
    }

    /** The index of the entry that a user means by a name in any letter case, or by a position from 1. */
    public int indexOf(String nameOrPosition, List<Values> entries) {
        String wanted = Names.fold(nameOrPosition);
        int[] named = IntStream.range(0, entries.size())
                .filter(i -> Names.fold(nameOf(entries.get(i))).equals(wanted))
                .toArray();
        if (named.length > 1) {
            throw new BadInputException("entries " + (named[0] + 1) + " and " + (named[1] + 1) + " are both called "
                    + Names.quote(nameOrPosition) + "; use the position instead");
        }
        if (named.length == 1) {
            return named[0];
        }
        if (!wanted.matches("\\d{1,9}")) {
            throw Names.unknown(
                    noun,
                    nameOrPosition,
                    entries.stream().map(ListParameter::nameOf).toList());
        }
        int position = Integer.parseInt(wanted);
        if (position < 1 || position > entries.size()) {
            throw new BadInputException(
                    "there is no " + noun + " " + position + "; the list has " + entries.size() + ", counted from 1");
        }
        return position - 1;
    }

    /**
     * The index among {@code others} (a saved list) of the entry that the given one came from: its namesake, or the one
     * in its place if it was only renamed. Where that is in doubt there is none.
     */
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
                .filter(i -> nameOf(entries.get(i)).equalsIgnoreCase(name))
                .toArray();
    }
}
