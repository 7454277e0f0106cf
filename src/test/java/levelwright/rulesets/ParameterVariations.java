package levelwright.rulesets;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.analysis.SearchVariable;
import levelwright.core.BadInputException;
import levelwright.parameter.Address;
import levelwright.parameter.Catalogue;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Value;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.SourceFile;

/** Turns any ruleset's settings without knowing what they mean. */
public final class ParameterVariations {
    private ParameterVariations() {}

    /** Every top-level value, and every field of a list's first entry or of a catalogue's every entry. */
    static List<Address> of(Settings settings) {
        // The other settings of a workbook name its cells, so they cannot be turned at random.
        if (settings.ruleset().capability(SourceFile.class).isPresent()) {
            return SearchVariable.all(settings).stream()
                    .map(SearchVariable::address)
                    .toList();
        }
        return settings.ruleset().parameters().stream()
                .flatMap(parameter -> parameter instanceof ListParameter list
                        ? fields(list, settings)
                        : Stream.of(new Address.TopLevel((Scalar) parameter)))
                .toList();
    }

    private static Stream<Address> fields(ListParameter list, Settings settings) {
        List<Catalogue.EntryDefinition> definitions =
                list instanceof CatalogueList fixed ? fixed.catalogue().definitions() : List.of();
        return definitions.isEmpty()
                ? list.fields().stream()
                        .filter(field -> !settings.values().entries(list).isEmpty())
                        .map(field -> new Address.Field(list, 0, field))
                : IntStream.range(0, definitions.size())
                        .boxed()
                        .flatMap(index -> definitions.get(index).fields().stream()
                                .map(field -> new Address.Field(list, index, field)));
    }

    /** Both legal ends of a number, or all that anything else can be. */
    static List<Value> ends(Scalar parameter) {
        if (parameter instanceof NumberParameter number) {
            return List.of(
                    new Value.Amount(number.range().min()),
                    new Value.Amount(number.range().max()));
        }
        if (parameter instanceof ChoiceParameter choice) {
            return choice.options().stream()
                    .<Value>map(option -> new Value.Text(option.id()))
                    .toList();
        }
        if (parameter instanceof DataTableParameter table) {
            return List.of(Value.DataTable.EMPTY, table.parse("name\tx\n1\t0\n2\t1000000000000"));
        }
        if (parameter instanceof EntryParameter entry) {
            return entry.list().initial().stream()
                    .<Value>map(each -> new Value.Text(ListParameter.nameOf(each)))
                    .toList();
        }
        return parameter instanceof SwitchParameter
                ? List.of(new Value.Flag(false), new Value.Flag(true))
                : List.of(new Value.Text("=1,\"é\"; <b>.[x]"));
    }

    /** The ends, and a step either way for where a rule across parameters forbids the ends. */
    static List<Value> trials(Settings settings, Address address) {
        Stream<Value> steps = address.parameter() instanceof NumberParameter number
                ? Stream.of(true, false)
                        .map(up -> new Value.Amount(
                                number.next(((Value.Amount) address.read(settings.values())).number(), up)))
                : Stream.empty();
        return Stream.concat(ends(address.parameter()).stream(), steps).toList();
    }

    /** The settings with one value changed, unless a rule across parameters forbids that. */
    static Settings turned(Settings settings, Address address, Value value) {
        try {
            return settings.with(address, value);
        } catch (BadInputException e) {
            return settings;
        }
    }

    /** About half of the values moved: to a legal end, or somewhere on the slider. */
    public static Settings shaken(Settings settings, Random random, boolean toEnds) {
        Settings shaken = settings;
        for (Address address : of(settings)) {
            List<Value> ends = ends(address.parameter());
            Value value = !toEnds && address.parameter() instanceof NumberParameter number && number.hasSlider()
                    ? new Value.Amount(number.snap(random.nextDouble(
                            number.slider().min().toDouble(),
                            number.slider().max().toDouble())))
                    : ends.get(random.nextInt(ends.size()));
            shaken = random.nextBoolean() ? turned(shaken, address, value) : shaken;
        }
        return shaken;
    }
}
