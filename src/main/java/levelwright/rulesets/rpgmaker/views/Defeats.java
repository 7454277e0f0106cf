package levelwright.rulesets.rpgmaker.views;

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import levelwright.core.Numbers;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Playthrough;
import levelwright.simulation.Band;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Step;

/** Who wipes the players out in one stage, and in what state they were. A rested party of the usual level may well win those fights. */
record Defeats(Crowd crowd, int stage) implements Explanation {
    private static final int MAX_SHOWN = 3;

    @Override
    public List<Step> steps() {
        return crowd.firstDefeatsIn(stage).stream()
                .collect(Collectors.groupingBy(defeat -> defeat.troop().id(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(defeats -> -defeats.size()))
                .limit(MAX_SHOWN)
                .map(this::step)
                .toList();
    }

    private Step step(List<Playthrough.Defeat> defeats) {
        return new Step(
                "Lost to " + defeats.get(0).troop().title(),
                Numbers.fill(
                        "Typically at level {}, going in with {}% of their HP and {}% of their MP.",
                        median(defeats, Playthrough.Defeat::level),
                        median(defeats, defeat -> 100 * defeat.hpShare()),
                        median(defeats, defeat -> 100 * defeat.mpShare())),
                Format.CHANCE.show(
                        (double) defeats.size() / crowd.reaching(stage).size()));
    }

    private static double median(List<Playthrough.Defeat> defeats, ToDoubleFunction<Playthrough.Defeat> figure) {
        return Math.rint(Band.of(defeats.stream().mapToDouble(figure)).median());
    }
}
