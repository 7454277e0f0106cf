package levelwright.rulesets.simplexp.game.areas;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A module's areas, laid out so that pricing them all at every level is quick. It depends on no award rule. */
public final class ModuleAreas {
    /**
     * An area that has foes.
     *
     * @param ratings for each of its foes, the place of that CR in {@link ModuleAreas#ratings}
     * @param slowestFirst the places of its foes, from those that take longest to come back
     */
    @SuppressWarnings("ArrayRecordComponent") // Read 20,000 times for each move of a slider, and never changed.
    record Indexed(HuntingArea area, int[] ratings, int[] slowestFirst) {}

    private final List<HuntingArea> all;
    private final double[] ratings;
    private final List<Indexed> withFoes;

    public ModuleAreas(List<HuntingArea> all) {
        this.all = List.copyOf(all);
        ratings = all.stream()
                .flatMap(area -> area.foes().stream())
                .mapToDouble(HuntingArea.Foes::cr)
                .sorted()
                .distinct()
                .toArray();
        withFoes = all.stream()
                .filter(HuntingArea::hasFoes)
                .sorted(Comparator.comparingDouble(HuntingArea::highestCr).thenComparingDouble(HuntingArea::lowestCr))
                .map(this::indexed)
                .toList();
    }

    public List<HuntingArea> all() {
        return all;
    }

    /** Every CR that some area's foes have, from the lowest. */
    public double[] ratings() {
        return ratings.clone();
    }

    /** From the easiest. */
    public List<HuntingArea> withFoes() {
        return withFoes.stream().map(Indexed::area).toList();
    }

    List<Indexed> indexed() {
        return withFoes;
    }

    private Indexed indexed(HuntingArea area) {
        List<HuntingArea.Foes> foes = area.foes();
        return new Indexed(
                area,
                foes.stream()
                        .mapToInt(each -> Arrays.binarySearch(ratings, each.cr()))
                        .toArray(),
                IntStream.range(0, foes.size())
                        .boxed()
                        .sorted(Comparator.comparingInt(index -> foes.get(index).respawnSeconds() == 0
                                ? Integer.MIN_VALUE
                                : -foes.get(index).respawnSeconds()))
                        .mapToInt(Integer::intValue)
                        .toArray());
    }
}
