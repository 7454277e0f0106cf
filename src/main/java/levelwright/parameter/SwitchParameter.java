package levelwright.parameter;

import levelwright.core.Names;

/** On or off. */
public record SwitchParameter(ParameterInfo info, boolean initial) implements Scalar {
    @Override
    public Value defaultValue() {
        return new Value.Flag(initial);
    }

    @Override
    public Value parse(String text) {
        return switch (Names.fold(text)) {
            case "true", "on", "yes", "1" -> new Value.Flag(true);
            case "false", "off", "no", "0" -> new Value.Flag(false);
            default -> throw invalid(Names.quote(text) + " is neither on nor off");
        };
    }

    @Override
    public void check(Value value) {
        if (!(value instanceof Value.Flag)) {
            throw invalid("this is a switch");
        }
    }

    @Override
    public String text(Value value) {
        return Boolean.toString(((Value.Flag) value).on());
    }

    @Override
    public String show(Value value) {
        return ((Value.Flag) value).on() ? "on" : "off";
    }

    @Override
    public String legalValues() {
        return "true or false";
    }
}
