package levelwright.rulesets.simplexp.game.areas;

import java.util.function.DoubleUnaryOperator;

/** A party, as far as hunting goes: what a kill pays one member, and how long it takes. */
public interface Hunter {
    /** By CR. */
    DoubleUnaryOperator xpAt(int level);

    /** From one kill to the next, for a foe that is safe. */
    double seconds(int level, double cr);

    /** A weaker foe is never less safe. */
    boolean isSafe(int level, double cr);
}
