package levelwright.rulesets.simplexp.game.areas;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * One area of a module.
 *
 * @param foes what one clear kills, from the weakest
 */
public record HuntingArea(String resref, String name, List<SpawnGroup> groups, List<Foes> foes) {
    /** The hostile creatures of one CR that come back alike. */
    public record Foes(double cr, int respawnSeconds, double kills) {}

    public static HuntingArea of(String resref, String name, List<SpawnGroup> groups) {
        Map<Foes, Double> kills =
                new TreeMap<>(Comparator.comparingDouble(Foes::cr).thenComparingInt(Foes::respawnSeconds));
        for (SpawnGroup group : groups) {
            for (SpawnGroup.Member member : group.members()) {
                kills.merge(
                        new Foes(member.cr(), group.respawnSeconds(), 0),
                        group.kills(member, group.usualSize()),
                        Double::sum);
            }
        }
        return new HuntingArea(
                resref,
                name,
                List.copyOf(groups),
                kills.entrySet().stream()
                        .filter(each -> each.getValue() > 0)
                        .map(each -> new Foes(each.getKey().cr(), each.getKey().respawnSeconds(), each.getValue()))
                        .toList());
    }

    public boolean hasFoes() {
        return !foes.isEmpty();
    }

    /** In one clear, with each encounter at this size. */
    public double kills(ToDoubleFunction<SpawnGroup> size) {
        return groups.stream()
                .mapToDouble(group -> group.kills(size.applyAsDouble(group)))
                .sum();
    }

    /** For an area that has foes; likewise {@link #highestCr}. */
    public double lowestCr() {
        return foes.get(0).cr();
    }

    public double highestCr() {
        return foes.get(foes.size() - 1).cr();
    }

    /** Until all that respawns is back, or 0 if nothing does. */
    public int longestRespawnSeconds() {
        return foes.stream().mapToInt(Foes::respawnSeconds).max().orElse(0);
    }
}
