package levelwright.rulesets.simplexp.game;

import java.util.List;

/** Counts the classes that cost a multiclass character XP. */
public final class UnevenClasses {
    private UnevenClasses() {}

    /** The levels given are those that count: no prestige class, and not the favoured one. */
    public static int among(List<Integer> classLevels) {
        int highest = classLevels.stream().max(Integer::compare).orElse(0);
        return (int) classLevels.stream().filter(level -> highest - level > 1).count();
    }
}
