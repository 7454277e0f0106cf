package levelwright.rulesets.skillcheck;

import levelwright.model.BadInputException;
import levelwright.model.Names;
import levelwright.model.NumberParameter;
import levelwright.model.Values;

/** Skills, difficulties and gates are set in points, and the game counts them in whole tenths. */
final class Tenths {
    private Tenths() {}

    static int of(Values values, NumberParameter parameter) {
        return (int) values.exact(parameter).times(10).floor();
    }

    static void check(Values values, NumberParameter parameter) {
        if (!values.exact(parameter).times(10).isWhole()) {
            throw new BadInputException(Names.quote(parameter.label()) + " is " + values.text(parameter)
                    + ", but the game counts in whole tenths; use one decimal");
        }
    }
}
