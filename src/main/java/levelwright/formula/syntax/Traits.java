package levelwright.formula.syntax;

import java.util.List;

/**
 * What planning needs to know about a formula.
 *
 * @param steps the most that computing it can cost, in additions, apart from its ranges and dice
 * @param nesting how deep its brackets go
 * @param rollsDice whether its result may be a roll of its own
 * @param usesChance whether it has a roll anywhere, even inside a MEAN
 * @param spans the references to tables of which it reads a run of rows, as in {@code curve[1..level,xp]}
 * @param loneFields the references such as {@code class.hp} that stand alone in a MIN or MAX
 */
public record Traits(
        int steps,
        int nesting,
        boolean usesPrevious,
        boolean rollsDice,
        boolean usesChance,
        List<Integer> spans,
        List<Integer> loneFields) {
    public static final Traits NONE = new Traits(0, 0, false, false, false, List.of(), List.of());
}
