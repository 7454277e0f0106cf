package levelwright.rpgmaker.battle;

import java.util.ArrayList;
import java.util.List;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Skill;

/** The party's items. */
public final class Bag {
    private static final int MAX_OF_A_KIND = 99;

    private final int[] counts;
    private final List<Skill> kinds;

    public Bag(Game game) {
        counts = new int[game.items().end()];
        kinds = new ArrayList<>();
    }

    public Bag(Bag other) {
        counts = other.counts.clone();
        kinds = new ArrayList<>(other.kinds);
    }

    /** Those of which it has any. The caller must not change the list. */
    public List<Skill> kinds() {
        return kinds;
    }

    public int count(Skill item) {
        return counts[item.id()];
    }

    public void add(Skill item, int count) {
        if (counts[item.id()] == 0 && count > 0) {
            kinds.add(item);
        }
        counts[item.id()] = (int) Math.min(MAX_OF_A_KIND, (long) counts[item.id()] + count);
    }

    void takeOne(Skill item) {
        if (--counts[item.id()] == 0) {
            kinds.removeIf(kind -> kind.id() == item.id());
        }
    }
}
