package levelwright.rulesets.skillcheck.parameters;

import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Values;

/** Skills, difficulties and gates are set in points, and the game counts them in whole tenths. */
public final class Tenths {
    private Tenths() {}

    public static int of(Values values, NumberParameter parameter) {
        return (int) values.exact(parameter).times(10).floor();
    }

    public static void check(Values values, NumberParameter parameter) {
        if (!values.exact(parameter).times(10).isWhole()) {
            throw new BadInputException(Names.quote(parameter.label()) + " is " + values.text(parameter)
                    + ", but the game counts in whole tenths; use one decimal");
        }
    }
}
