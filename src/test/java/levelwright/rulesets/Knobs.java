package levelwright.rulesets;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.Address;
import levelwright.model.BadInputException;
import levelwright.model.Catalogue;
import levelwright.model.ChoiceParameter;
import levelwright.model.EntryParameter;
import levelwright.model.GridParameter;
import levelwright.model.ListParameter;
import levelwright.model.NumberParameter;
import levelwright.model.Scalar;
import levelwright.model.Settings;
import levelwright.model.SwitchParameter;
import levelwright.model.Value;

/** Turns any ruleset's settings without knowing what they mean. */
final class Knobs {
    private Knobs() {}

    /** Every top-level value, and every field of a list's first entry or of a catalogue's every entry. */
    static List<Address> of(Settings settings) {
        return settings.ruleset().parameters().stream()
                .flatMap(parameter -> parameter instanceof ListParameter list
                        ? fields(list, settings)
                        : Stream.of(new Address.Top((Scalar) parameter)))
                .toList();
    }

    private static Stream<Address> fields(ListParameter list, Settings settings) {
        List<Catalogue.Form> forms = list.catalogue().forms();
        return forms.isEmpty()
                ? list.fields().stream()
                        .filter(field -> !settings.values().entries(list).isEmpty())
                        .map(field -> new Address.Field(list, 0, field))
                : IntStream.range(0, forms.size())
                        .boxed()
                        .flatMap(index ->
                                forms.get(index).fields().stream().map(field -> new Address.Field(list, index, field)));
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
        if (parameter instanceof GridParameter grid) {
            return List.of(Value.Block.EMPTY, grid.parse("name\tx\n1\t0\n2\t1000000000000"));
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
    static Settings shaken(Settings settings, Random random, boolean toEnds) {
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
