package levelwright.rulesets.learning.game;

import java.util.List;
import java.util.function.IntSupplier;

/** A character as it learns: each stat's stored value and its pool of sub-points. */
public final class Merc {
    private static final int LEVEL = Stat.LEVEL.index();

    private final LearningRules rules;
    private final int[] stored;
    private final int[] pool = new int[Stat.ALL.size()];
    private final int[] perPoint = new int[Stat.ALL.size()];
    private int increases;

    public Merc(LearningRules rules, List<Integer> stats) {
        this.rules = rules;
        stored = stats.stream().mapToInt(Integer::intValue).toArray();
        Stat.ALL.forEach(stat -> perPoint[stat.index()] = rules.perPoint(stat, value(stat)));
    }

    public int value(Stat stat) {
        return stored[stat.index()];
    }

    public int pool(Stat stat) {
        return pool[stat.index()];
    }

    /** How often a stat has gone up. While it stays the same, so does every award that depends on the character. */
    int increases() {
        return increases;
    }

    /** Rolls an award's chances with draws from 0 to 99, and then turns full pools into points. */
    public void receive(Stat stat, int chances, Award.Type type, IntSupplier draws) {
        int own = stat.index();
        boolean failure = type == Award.Type.FAILURE;
        boolean feeds = stat != Stat.LEVEL && type != Award.Type.TRAINING;
        int levelPoolFull = (Stat.LEVEL.highest() - stored[LEVEL]) * perPoint[LEVEL];
        int nextRise = 0;
        int percent = 0;
        for (int chance = 0; chance < chances && !(failure && pool[own] + 1 >= perPoint[own]); chance++) {
            if (pool[own] >= nextRise) {
                int risen = pool[own] / perPoint[own];
                int running = stored[own] + risen;
                percent = rules.percent(
                        stat, running, stored[own], stat == Stat.WISDOM ? running : value(Stat.WISDOM), type);
                nextRise = (risen + 1) * perPoint[own];
                if (percent == 0) {
                    break;
                }
            }
            if (draws.getAsInt() < percent) {
                pool[own]++;
                if (feeds && pool[LEVEL] < levelPoolFull && (!failure || pool[LEVEL] + 1 < perPoint[LEVEL])) {
                    pool[LEVEL]++;
                }
            }
        }
        convert(stat);
        convert(Stat.LEVEL);
    }

    private void convert(Stat stat) {
        int own = stat.index();
        if (pool[own] >= perPoint[own]) {
            int reached = stored[own] + pool[own] / perPoint[own];
            pool[own] = reached > stat.highest() ? 0 : pool[own] % perPoint[own];
            stored[own] = Math.min(stat.highest(), reached);
            perPoint[own] = rules.perPoint(stat, stored[own]);
            increases++;
        }
    }
}
