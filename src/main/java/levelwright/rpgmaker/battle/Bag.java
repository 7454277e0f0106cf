package levelwright.rpgmaker.battle;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Skill;

/** The party's items. */
public final class Bag {
    private static final int MAX_OF_A_KIND = 99;

    private final int[] counts;

    /** It is replaced and never changed, so copies share it. */
    private Skill[] kinds = {};

    public Bag(Game game) {
        counts = new int[game.items().end()];
    }

    public Bag(Bag other) {
        counts = other.counts.clone();
        kinds = other.kinds;
    }

    /** Those of which it has any. */
    public List<Skill> kinds() {
        return List.of(kinds);
    }

    /** The same, for a fight. The caller must not change the array. */
    Skill[] contents() {
        return kinds;
    }

    public int count(Skill item) {
        return counts[item.id()];
    }

    public void add(Skill item, int count) {
        if (counts[item.id()] == 0 && count > 0) {
            kinds = Arrays.copyOf(kinds, kinds.length + 1);
            kinds[kinds.length - 1] = item;
        }
        counts[item.id()] = (int) Math.min(MAX_OF_A_KIND, (long) counts[item.id()] + count);
    }

    void takeOne(Skill item) {
        if (--counts[item.id()] == 0) {
            kinds = Stream.of(kinds).filter(kind -> kind.id() != item.id()).toArray(Skill[]::new);
        }
    }
}
