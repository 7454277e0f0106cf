package levelwright.rulesets.skillcheck.parameters;

import java.util.List;
import levelwright.core.Lists;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.rulesets.skillcheck.game.CheckRules;

/** The pass-or-fail check, and its three challenges. */
public final class FastCheckParameters {
    public static final List<String> CHALLENGES = List.of("easy", "standard", "hard");

    private static final Group FAST = new Group("Fast check", "");
    private static final ChoiceParameter CHALLENGE = ChoiceParameter.of(
            FAST.game("challenge", "Challenge", "For Try it, and for a recipe's fast steps."),
            List.of("standard", "easy", "hard"));
    private static final List<NumberParameter> FACTORS =
            List.of(factor("easy", "1.25"), factor("standard", "1"), factor("hard", "0.8"));
    private static final NumberParameter BASE = FAST.assumed(
                    "fast-base",
                    "Chance at a gap of 0",
                    "The chance of passing when skill equals difficulty, before the challenge's factor.")
            .exact("%", "50", 0, 100, "1");
    private static final NumberParameter SLOPE = FAST.assumed(
                    "fast-slope",
                    "Chance per point of gap",
                    "What each point of skill over the difficulty adds. The default is that of the POL server's standard scripts.")
            .exact("%", "2.5", 0, 10, "0.1");

    public static final List<Parameter> ALL = Lists.concat(List.of(CHALLENGE, BASE, SLOPE), FACTORS);

    private FastCheckParameters() {}

    static CheckRules.Fast fast(Values values) {
        return new CheckRules.Fast(
                values.exact(BASE).toDouble() / 100, values.exact(SLOPE).toDouble() / 100);
    }

    /** The factor of the challenge that is chosen. */
    public static double challenge(Values values) {
        return challenge(values, values.text(CHALLENGE));
    }

    public static double challenge(Values values, String name) {
        return values.exact(FACTORS.get(CHALLENGES.indexOf(name))).toDouble();
    }

    private static NumberParameter factor(String name, String usual) {
        return FAST.assumed(name + "-factor", "Factor when " + name, "Multiplies the chance, which is at most 100%.")
                .exact("×", usual, 0, 2, "0.05");
    }
}
