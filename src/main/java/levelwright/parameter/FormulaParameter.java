package levelwright.parameter;

import levelwright.core.BadInputException;
import levelwright.core.Numbers;

/** Text in a ruleset's {@code FormulaEditorSupport}. Any text is legal, so that work on a broken formula can be saved. */
public record FormulaParameter(ParameterInfo info, String initial, String example) implements Scalar {
    private static final int LONGEST = 1_000_000;

    @Override
    public Value defaultValue() {
        return new Value.Text(initial);
    }

    @Override
    public void check(Value value) {
        if (text(value).length() > LONGEST) {
            throw new BadInputException(Numbers.fill("this text is longer than the limit of {} characters", LONGEST));
        }
    }

    @Override
    public String legalValues() {
        return "text such as `" + example + "`";
    }
}
