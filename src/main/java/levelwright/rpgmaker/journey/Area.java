package levelwright.rpgmaker.journey;

import java.util.ArrayList;
import java.util.List;
import levelwright.rpgmaker.battle.Dice;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Troop;

/** The parts of a stage's maps that have random fights. */
public final class Area {
    private record Part(GameMap.Zone zone, int encounterSteps) {}

    /** The next random fight, and the steps until it starts. */
    record Meeting(Troop troop, int steps) {}

    private final List<Part> parts = new ArrayList<>();
    private final double tiles;

    public Area(Stage stage) {
        for (GameMap map : stage.maps()) {
            map.zones().stream()
                    .filter(zone -> stage.regions().isEmpty() || stage.regions().contains(zone.region()))
                    .forEach(zone -> parts.add(new Part(zone, map.encounterSteps())));
        }
        tiles = parts.stream().mapToDouble(part -> part.zone().tiles()).sum();
    }

    public boolean hasFights() {
        return !parts.isEmpty();
    }

    public List<Troop> troops() {
        return Entry.distinct(parts.stream()
                .flatMap(part -> part.zone().encounters().stream())
                .map(GameMap.Encounter::troop));
    }

    /** The mean, for a party with no ability that changes it. */
    public double stepsPerFight() {
        return parts.stream()
                .mapToDouble(part -> part.zone().tiles()
                        / tiles
                        * part.encounterSteps()
                        / (1 + part.zone().bushShare()))
                .sum();
    }

    /** The counter starts at the sum of two draws. A step takes 1 off, or 2 in bushes, and half as much with that party ability. */
    Meeting next(Dice dice, boolean halved) {
        Part part = parts.get(0);
        double left = tiles * dice.getAsDouble();
        for (int index = 0; index < parts.size() && left >= 0; index++) {
            part = parts.get(index);
            left -= part.zone().tiles();
        }
        double counter = dice.below(part.encounterSteps()) + dice.below(part.encounterSteps()) + 1;
        int steps = (int) Math.ceil(counter / ((1 + part.zone().bushShare()) * (halved ? 0.5 : 1)));
        List<GameMap.Encounter> encounters = part.zone().encounters();
        Troop troop = encounters.get(0).troop();
        double sum = 0;
        for (GameMap.Encounter encounter : encounters) {
            sum += encounter.weight();
            troop = dice.happens(encounter.weight() / sum) ? encounter.troop() : troop;
        }
        return new Meeting(troop, steps);
    }
}
