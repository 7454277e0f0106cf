package levelwright.rulesets.simplexp.game.areas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import levelwright.rulesets.simplexp.game.LevelUp;

/**
 * What every area of a module pays one party by the hour, at each level. Any thread may use it.
 *
 * <p>The model is ours. The party goes round and round one area, and kills whatever has come back. So it meets each foe
 * once a round, or once each time that the foe respawns if that is less often, and makes as many rounds as fit the hour.
 */
public final class HuntingGrounds {
    /**
     * Our assumptions about hunting.
     *
     * @param reach an area is too hard if its toughest foe is more than this above the level
     * @param restockHours how often whatever does not respawn comes back, as at a server's restart; 0 for never
     */
    public record Assumptions(int reach, double restockHours) {
        /** How often these foes can be killed in an hour. */
        public double returnsPerHour(HuntingArea.Foes foes) {
            return foes.respawnSeconds() > 0 ? HOUR / foes.respawnSeconds() : restockHours == 0 ? 0 : 1 / restockHours;
        }
    }

    private static final double HOUR = 3600;

    private final ModuleAreas areas;
    private final double[] ratings;
    private final Hunter hunter;
    private final Assumptions assumptions;
    private final Map<Integer, List<AreaHunt>> byLevel = new ConcurrentHashMap<>();

    public HuntingGrounds(ModuleAreas areas, Hunter hunter, Assumptions assumptions) {
        this.areas = areas;
        this.hunter = hunter;
        this.assumptions = assumptions;
        ratings = areas.ratings();
    }

    public ModuleAreas areas() {
        return areas;
    }

    public Hunter hunter() {
        return hunter;
    }

    public Assumptions assumptions() {
        return assumptions;
    }

    /** In the order of {@link ModuleAreas#withFoes}. */
    public List<AreaHunt> at(int level) {
        return byLevel.computeIfAbsent(level, this::hunts);
    }

    /** The areas that pay something and are not too hard, from the best. Of two that pay alike, the easier is first. */
    public List<AreaHunt> ranked(int level) {
        return at(level).stream()
                .filter(AreaHunt::isWorthIt)
                .sorted(Comparator.comparingDouble(AreaHunt::xpPerHour).reversed())
                .toList();
    }

    public Optional<AreaHunt> best(int level) {
        return at(level).stream().filter(AreaHunt::isWorthIt).max(Comparator.comparingDouble(AreaHunt::xpPerHour));
    }

    /** The average kill in the best area, for pacing. */
    public LevelUp.Kill kill(int level, int killsPerHour) {
        return best(level)
                .map(hunt -> new LevelUp.Kill(
                        hunt.xpPerKill(), killsPerHour / hunt.killsPerHour(), LevelUp.Kill.Counting.STEADY))
                .orElse(LevelUp.Kill.QUESTS_ONLY);
    }

    public double killsPerHour(AreaHunt hunt, HuntingArea.Foes foes) {
        return foes.kills() * Math.min(hunt.rounds(), assumptions.returnsPerHour(foes));
    }

    private List<AreaHunt> hunts(int level) {
        DoubleUnaryOperator pay = hunter.xpAt(level);
        double[] xp = new double[ratings.length];
        double[] seconds = new double[ratings.length];
        int safe = 0;
        for (; safe < ratings.length && hunter.isSafe(level, ratings[safe]); safe++) {
            xp[safe] = pay.applyAsDouble(ratings[safe]);
            seconds[safe] = hunter.seconds(level, ratings[safe]);
        }
        List<AreaHunt> hunts = new ArrayList<>(areas.indexed().size());
        for (ModuleAreas.Indexed each : areas.indexed()) {
            hunts.add(
                    each.ratings()[each.ratings().length - 1] < safe
                            ? hunt(each, level, xp, seconds)
                            : new AreaHunt(each.area(), level, AreaHunt.Difficulty.UNSAFE, 0, 0, 0));
        }
        return Collections.unmodifiableList(hunts);
    }

    private AreaHunt hunt(ModuleAreas.Indexed indexed, int level, double[] xp, double[] seconds) {
        List<HuntingArea.Foes> foes = indexed.area().foes();
        double rounds = rounds(indexed, seconds);
        double kills = 0;
        double earned = 0;
        for (int index = 0; index < foes.size(); index++) {
            double rate = foes.get(index).kills() * Math.min(rounds, assumptions.returnsPerHour(foes.get(index)));
            kills += rate;
            earned += rate * xp[indexed.ratings()[index]];
        }
        boolean fair = indexed.area().highestCr() <= level + assumptions.reach();
        // Without the noise of the sums, two areas that pay alike compare as equal.
        return new AreaHunt(
                indexed.area(),
                level,
                fair ? AreaHunt.Difficulty.FAIR : AreaHunt.Difficulty.TOO_HARD,
                rounds,
                tidied(kills),
                tidied(earned));
    }

    private static double tidied(double sum) {
        return Math.rint(sum * 1e9) / 1e9;
    }

    /** Foes that come back less often than the party does take their part of the hour first, and leave the rest to the others. */
    private double rounds(ModuleAreas.Indexed indexed, double[] seconds) {
        List<HuntingArea.Foes> foes = indexed.area().foes();
        double round = 0;
        for (int index = 0; index < foes.size(); index++) {
            round += foes.get(index).kills() * seconds[indexed.ratings()[index]];
        }
        double left = HOUR;
        for (int index : inOrderOfReturn(indexed)) {
            double returns = assumptions.returnsPerHour(foes.get(index));
            if (returns * round >= left) {
                return left / round;
            }
            double own = foes.get(index).kills() * seconds[indexed.ratings()[index]];
            left -= returns * own;
            round -= own;
        }
        return Double.POSITIVE_INFINITY;
    }

    /** The rarest first. That is the stored order, unless an encounter takes longer to respawn than the area to restock. */
    private int[] inOrderOfReturn(ModuleAreas.Indexed indexed) {
        List<HuntingArea.Foes> foes = indexed.area().foes();
        int[] order = indexed.slowestFirst();
        for (int place = 1; place < order.length; place++) {
            if (assumptions.returnsPerHour(foes.get(order[place]))
                    < assumptions.returnsPerHour(foes.get(order[place - 1]))) {
                return IntStream.of(order)
                        .boxed()
                        .sorted(Comparator.comparingDouble(index -> assumptions.returnsPerHour(foes.get(index))))
                        .mapToInt(Integer::intValue)
                        .toArray();
            }
        }
        return order;
    }
}
