package levelwright.parameter;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import levelwright.core.Names;

/** One of a few options. The first is the default. */
public record ChoiceParameter(ParameterInfo info, List<Option> options) implements Scalar {
    public record Option(String id, String label) {}

    public ChoiceParameter {
        options = List.copyOf(options);
    }

    /** One whose ids are words already: {@code needs-win} is shown as "Needs win". */
    public static ChoiceParameter of(ParameterInfo info, List<String> ids) {
        Stream<Option> options =
                ids.stream().map(id -> new Option(id, Names.capitalised(id).replace('-', ' ')));
        return new ChoiceParameter(info, options.toList());
    }

    @Override
    public Value defaultValue() {
        return new Value.Text(options.get(0).id());
    }

    @Override
    public Value parse(String text) {
        return new Value.Text(option(text).id());
    }

    @Override
    public void check(Value value) {
        if (!parse(text(value)).equals(value)) {
            throw invalid(Names.quote(text(value)) + " is not an option");
        }
    }

    @Override
    public String show(Value value) {
        return option(text(value)).label();
    }

    @Override
    public String legalValues() {
        return options.stream().map(Option::id).collect(joining(" or "));
    }

    /** The place of the chosen option, from 0. */
    public int index(Values values) {
        return options.indexOf(option(values.text(this)));
    }

    private Option option(String id) {
        return Names.find(id, options, Option::id).orElseThrow(() -> invalid(Names.quote(id) + " is not an option"));
    }
}
