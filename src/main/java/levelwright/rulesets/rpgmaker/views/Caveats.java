package levelwright.rulesets.rpgmaker.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.rpgmaker.battle.UnknownFight;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.ActorClass;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.journey.Habits;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Explanation;
import levelwright.table.Mark;
import levelwright.table.Step;

/** What we assume and what we do not follow, worded for the numbers that it touches. */
public final class Caveats {
    static final Mark NOT_FOLLOWED = new Mark("has events that we do not follow", Mark.Shape.CORNER);

    private Caveats() {}

    static Cell unknown(String cause) {
        return new Cell(
                Content.Empty.failed("unknown", cause),
                List.of(),
                Explanation.of("No value", Names.withQuotationMarks(cause) + ".", "unknown"));
    }

    static Cell unknown(UnknownFight fight) {
        return unknown(
                fight.cause() + ". Give it a stand-in in the table of " + (fight.isOfItem() ? "items" : "skills"));
    }

    /** What its fights may do in the game, and do not do here. Each is a phrase that follows the troop's name. */
    public static List<String> of(Troop troop) {
        List<String> found = new ArrayList<>();
        if (troop.isScripted()) {
            found.add("has battle events");
        }
        if (troop.members().stream().anyMatch(Troop.Member::isHidden)) {
            found.add("has enemies that appear halfway");
        }
        List<Enemy.Pattern> patterns = troop.enemies().stream()
                .flatMap(enemy -> enemy.patterns().stream())
                .toList();
        if (patterns.stream().anyMatch(pattern -> pattern.condition() == Enemy.Pattern.SWITCH)) {
            found.add("has actions that wait for a switch, which we take to be off");
        }
        if (patterns.stream().anyMatch(pattern -> pattern.skill().has(Skill.Effect.COMMON_EVENT))) {
            found.add("has skills that call common events");
        }
        return found;
    }

    static boolean touch(List<Troop> troops) {
        return troops.stream().anyMatch(troop -> !of(troop).isEmpty());
    }

    /** A step for all that we left out of these fights, or none if there is nothing. {@code more} has the caller's own. */
    static List<Step> notFollowed(
            Game game, List<Troop> troops, List<Actor> party, boolean onlyFights, List<Step> more) {
        List<Step> all = new ArrayList<>();
        game.plugins().stream()
                .filter(plugin -> plugin.changesFights() || !onlyFights)
                .forEach(plugin -> all.add(new Step(plugin.name(), "This plugin " + plugin.reason() + ".", "plugin")));
        troops.stream()
                .filter(troop -> !of(troop).isEmpty())
                .forEach(troop -> all.add(
                        new Step(troop.title(), "This troop " + String.join(", and ", of(troop)) + ".", "troop")));
        Stream.concat(
                        party.stream()
                                .flatMap(actor -> actor.actorClass().learnings().stream())
                                .map(ActorClass.Learning::skill),
                        Stream.concat(
                                Stream.ofNullable(game.skills().find(Skill.ATTACK)),
                                troops.stream()
                                        .flatMap(troop -> troop.enemies().stream())
                                        .flatMap(enemy -> enemy.patterns().stream())
                                        .map(Enemy.Pattern::skill)))
                .filter(skill -> skill.damage().isStandIn())
                .distinct()
                .forEach(skill -> all.add(new Step(
                        skill.title(),
                        "It is played as " + skill.damage().formula().text(),
                        "stand-in")));
        all.addAll(more);
        List<String> names = all.stream().map(Step::title).distinct().toList();
        return all.isEmpty()
                ? List.of()
                : List.of(new Step(
                        "Not followed",
                        Names.brief(names, 3),
                        Numbers.count(all.size(), "thing", "things"),
                        Optional.of(() -> all)));
    }

    static String policy(Habits habits) {
        return switch (habits.policy()) {
            case CAREFUL ->
                "They heal the badly hurt, and otherwise take the best expected damage. They use no buffs or states.";
            case AUTO -> "They use the engine's auto battle, which plays worse than a person.";
            case ATTACK -> "They only attack.";
        };
    }
}
