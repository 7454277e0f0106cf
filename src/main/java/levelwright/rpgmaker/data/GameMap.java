package levelwright.rpgmaker.data;

import java.util.List;
import java.util.OptionalDouble;

/**
 * What a map holds for a player.
 *
 * @param parent the map above it in the editor's tree, or 0
 * @param encounterSteps the mean number of steps between random fights
 * @param zones the parts in which there are random fights
 * @param randomFights the events that start a fight "same as random encounters"
 * @param innPrice of the cheapest full heal that can be had at will; empty if there is none
 * @param welcome what it gives by itself on arrival
 * @param chests what the player can find without a fight
 * @param prizes what events give after a fight, or by themselves later
 * @param unfollowed the number of its commands whose troop, amount or destination is in a variable
 */
public record GameMap(
        int id,
        String name,
        int parent,
        int encounterSteps,
        List<Zone> zones,
        List<Exit> exits,
        List<Fight> fights,
        int randomFights,
        List<Good> goods,
        OptionalDouble innPrice,
        List<Gift> welcome,
        List<Gift> chests,
        List<Gift> prizes,
        List<Actor> joins,
        List<Actor> leaves,
        int unfollowed)
        implements Entry {

    /**
     * The walkable tiles of one region.
     *
     * @param region 0 for the tiles of no region that an encounter names
     * @param bushShare the share of them that are bushes, where a step counts twice
     */
    public record Zone(int region, int tiles, double bushShare, List<Encounter> encounters) {}

    public record Encounter(Troop troop, int weight) {}

    /** A transfer to another map. {@code region} is the one that it lies in or next to, or 0. */
    public record Exit(int map, int region, boolean isAfterFight) {}

    /** An event's fight. If it may be lost, the story goes on either way. */
    public record Fight(Troop troop, boolean mayBeLost) {}

    /**
     * An item or a piece of gear in a shop.
     *
     * @param priceKey names the shop's own price; empty if it asks the database's
     * @param shop tells the shops of one map apart
     */
    public record Good(Entry thing, double price, String priceKey, int shop, boolean shopAlsoBuys) {
        /** Its price in the database. */
        public static double listPrice(Entry thing) {
            return thing instanceof Gear gear ? gear.price() : ((Skill.Stock) ((Skill) thing).cost()).price();
        }

        /** What a shop pays for it, whatever its own price there. */
        public static double sellingPrice(Entry thing) {
            return Math.floor(listPrice(thing) / 2);
        }
    }

    public sealed interface Gift {
        record Gold(double amount) implements Gift {}

        record Things(Entry thing, int count) implements Gift {}

        /** For actor 0, everybody gets it. */
        record Exp(int actor, double amount) implements Gift {}

        record Levels(int actor, int count) implements Gift {}

        record FullHeal() implements Gift {}
    }
}
