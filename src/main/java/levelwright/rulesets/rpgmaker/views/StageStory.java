package levelwright.rulesets.rpgmaker.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.journey.Area;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Playthrough;
import levelwright.rpgmaker.journey.Route;
import levelwright.rpgmaker.journey.Stage;
import levelwright.table.Explanation;
import levelwright.table.Step;

/** The first steps of the explanation of any number of one stage: what happens there, and what is assumed. */
record StageStory(Crowd crowd, int index) implements Explanation {
    @Override
    public List<Step> steps() {
        Route route = crowd.route();
        Stage stage = route.stages.get(index);
        List<Actor> party = route.fightersIn(index);
        List<Step> steps = new ArrayList<>(
                Caveats.notFollowed(route.game, route.troopsOf(index), party, false, unfollowed(stage, route.game)));
        String joining = stage.joins().isEmpty()
                ? ""
                : ". Joins here: "
                        + Names.brief(stage.joins().stream()
                                .map(actor -> actor.title() + " at level " + actor.firstLevel())
                                .toList());
        steps.add(new Step("≈ Party", titles(party) + joining, Integer.toString(party.size())));
        Area area = route.areaOf(index);
        if (area.hasFights()) {
            double walked = (double) Math.round(stage.steps() * route.habits.exploring());
            int sought = stage.extraFights() + route.habits.grinding();
            steps.add(new Step(
                    "≈ Random fights",
                    Numbers.fill("{} steps, with a fight every {}", walked, Math.rint(area.stepsPerFight() * 10) / 10)
                            + (sought == 0 ? "" : Numbers.fill(", and {} more that they seek", sought)),
                    "about " + Math.round(walked / area.stepsPerFight() + sought),
                    Optional.of(() -> troops(area.troops()))));
        }
        if (!stage.fights().isEmpty()) {
            List<Troop> distinct = stage.fights().stream().distinct().toList();
            steps.add(new Step(
                    "≈ Event fights",
                    titles(distinct),
                    Integer.toString(stage.fights().size()),
                    Optional.of(() -> troops(distinct))));
        }
        OptionalDouble inn = route.innPriceAt(index);
        steps.add(new Step(
                "≈ Rest",
                inn.isPresent()
                        ? "When worn out, they go back to the last inn."
                        : "They have met no inn so far, and have only their skills and items.",
                inn.isEmpty()
                        ? "none"
                        : inn.getAsDouble() == 0
                                ? "free"
                                : (Numbers.forExplanation(inn.getAsDouble()) + " "
                                                + route.game.terms().currency())
                                        .strip()));
        int wipeOuts = crowd.reaching(index).stream()
                .mapToInt(Playthrough.Passage::wipeOuts)
                .sorted()
                .skip(crowd.reaching(index).size() / 2)
                .findFirst()
                .orElse(0);
        if (wipeOuts > 0) {
            steps.add(new Step(
                    "≈ Wipe-outs",
                    Numbers.fill(
                            "After each, the typical player reloads, and grinds {} fights before the next try.",
                            route.habits.grindingAfterWipe()),
                    wipeOuts));
        }
        steps.add(new Step(
                "≈ How they fight",
                Caveats.policy(route.habits),
                Names.fold(route.habits.policy().name())));
        return steps;
    }

    private List<Step> troops(List<Troop> troops) {
        return troops.stream()
                .map(troop -> {
                    OptionalInt level = crowd.levelOnMeeting(troop);
                    double exp =
                            troop.enemies().stream().mapToDouble(Enemy::exp).sum();
                    double gold =
                            troop.enemies().stream().mapToDouble(Enemy::gold).sum();
                    return new Step(
                            troop.title(),
                            Numbers.fill("It pays {} EXP and {} gold.", exp, gold)
                                    + (crowd.route().mayBeLost(troop) ? " The story goes on if it wins." : ""),
                            level.isPresent() ? "at level " + level.getAsInt() : "not met");
                })
                .toList();
    }

    private static List<Step> unfollowed(Stage stage, Game game) {
        Stream<Step> commands = stage.maps().stream()
                .filter(map -> map.unfollowed() > 0)
                .map(map -> new Step(
                        map.title(),
                        Numbers.count(map.unfollowed(), "command takes its", "commands take their")
                                + " troop, amount or destination from a variable.",
                        "map"));
        return Stream.concat(
                        commands,
                        game.problems().stream()
                                .map(problem -> new Step(
                                        "Missing entries", Names.withQuotationMarks(problem) + ".", "left out")))
                .toList();
    }

    private static String titles(List<? extends Entry> entries) {
        return Names.brief(entries.stream().map(Entry::title).toList());
    }
}
