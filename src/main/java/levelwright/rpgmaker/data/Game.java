package levelwright.rpgmaker.data;

import java.util.List;

/**
 * All that we play of a project.
 *
 * @param problems the ids that point nowhere, each as a sentence without its full stop
 */
public record Game(
        Rules rules,
        Terms terms,
        List<Actor> startingParty,
        int startMap,
        Entries<Actor> actors,
        Entries<ActorClass> classes,
        Entries<Skill> skills,
        Entries<Skill> items,
        Entries<Gear> weapons,
        Entries<Gear> armour,
        Entries<Enemy> enemies,
        Entries<Troop> troops,
        Entries<State> states,
        Entries<GameMap> maps,
        List<Plugin> plugins,
        List<String> problems) {

    /** Only the first four of the party fight. */
    public static final int FIGHTERS = 4;

    public static final Game EMPTY = new Game(
            new Rules(Engine.MV, 0, false, false),
            new Terms("", "", Stats.NAMES, List.of()),
            List.of(),
            0,
            none(),
            none(),
            none(),
            none(),
            none(),
            none(),
            none(),
            none(),
            none(),
            none(),
            List.of(),
            List.of());

    /** {@code slots} is the number of equipment types. */
    public record Rules(Engine engine, int slots, boolean reservesGainExp, boolean poisonKills) {}

    /** The project's own words. {@code variables} has their names, by number. */
    public record Terms(String title, String currency, List<String> stats, List<String> variables) {}

    /**
     * An enabled plugin that may change our numbers.
     *
     * @param reason such as "replaces `Game_Action.apply`"
     */
    public record Plugin(String name, boolean changesFights, String reason) {}

    public Engine engine() {
        return rules.engine();
    }

    /** The highest level that any actor can reach. */
    public int maxLevel() {
        return actors.all().stream().mapToInt(Actor::maxLevel).max().orElse(1);
    }

    private static <T extends Entry> Entries<T> none() {
        return new Entries<>(List.of());
    }
}
