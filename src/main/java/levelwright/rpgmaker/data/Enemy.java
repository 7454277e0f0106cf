package levelwright.rpgmaker.data;

import java.util.List;

/** One kind of enemy. */
public record Enemy(int id, String name, Build build, double exp, double gold, List<Pattern> patterns, List<Drop> drops)
        implements Entry {
    /**
     * One line of its action patterns.
     *
     * @param condition 0 always, 1 turn, 2 HP share, 3 MP share, 4 state, 5 the party's level, and 6 switch
     */
    public record Pattern(Skill skill, int rating, int condition, double first, double second) {
        public static final int SWITCH = 6;
    }

    /** An item or a piece of gear that drops once in so many times. */
    public record Drop(Entry thing, double oneIn) {}
}
