package levelwright.rpgmaker.battle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Outfit;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.io.ProjectCopy;
import org.jspecify.annotations.Nullable;

/**
 * A project that a test writes, and one fight of all its actors against all its enemies. Entries are given by the fields of the
 * editor's files in which they differ from a plain one. Everybody has 1,000 HP, 100 MP and 20 in each other stat, and always hits.
 * A plain skill is a certain hit for 100 HP on one foe, and Attack is the same as a physical hit.
 */
final class Arena {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();
    private static final String SKILL =
            "stypeId:1, mpCost:0, tpCost:0, occasion:0, scope:1, speed:0, successRate:100, repeats:1,"
                    + " hitType:0, effects:[], damage:{type:1, elementId:0, formula:'100', variance:0}";

    /** Every random number is this one. */
    double luck = 0.5;

    Battler[] party = {};
    Battler[] troop = {};

    private final ObjectNode project =
            parse("System:{partyMembers:[], startMapId:0, equipTypes:['', 'Weapon', 'Shield']}, maps:[]");
    private final Dice dice = new Dice(0) {
        @Override
        public double getAsDouble() {
            return luck;
        }
    };
    private @Nullable Battle battle;

    Arena(Engine engine) {
        project.withObjectProperty("System")
                .put("isMz", engine != Engine.MV)
                .put("battleSystem", Games.battleSystemOf(engine));
        Stream.of("Actors Classes Skills Items Weapons Armors Enemies Troops States".split(" ", -1))
                .forEach(file -> project.putArray(file).addNull());
        skill("hitType:1, stypeId:0, damage:{elementId:-1}");
        state("restriction:4");
        add("Troops", "members:[]", "");
    }

    static String trait(int code, int id, double value) {
        return "{code:" + code + ", dataId:" + id + ", value:" + value + "}";
    }

    static String effect(int code, int id, double value) {
        return "effects:[{code:" + code + ", dataId:" + id + ", value1:" + value + "}]";
    }

    int skill(String fields) {
        return add("Skills", SKILL, fields);
    }

    int item(String fields) {
        return add("Items", SKILL + ", price:10, consumable:true", fields);
    }

    int state(String fields) {
        return add("States", "restriction:0, autoRemovalTiming:0, minTurns:1, maxTurns:1, traits:[]", fields);
    }

    /** Every actor holds the first weapon, if there is one. */
    void weapon(String fields) {
        add("Weapons", "wtypeId:1, etypeId:1, price:0, traits:[]", fields);
    }

    Arena actor(String... traits) {
        String curves = Stream.of(1000, 100, 20, 20, 20, 20, 20, 20)
                .map(stat -> "[0," + stat + "]")
                .collect(joining(","));
        String own = String.join(",", trait(22, 0, 1), trait(41, 1, 1), trait(51, 1, 1));
        int actorClass = add(
                "Classes", "expParams:[30,20,30,30], learnings:[], params:[" + curves + "]", "traits:[" + own + "]");
        add(
                "Actors",
                "initialLevel:1, maxLevel:1, equips:[1], classId:" + actorClass,
                "traits:[" + String.join(",", traits) + "]");
        return this;
    }

    Arena enemy(String fields, String... traits) {
        String all = String.join(",", Lists.concat(List.of(trait(22, 0, 1)), List.of(traits)));
        int id = add(
                "Enemies",
                "exp:1, gold:1, params:[1000,100,20,20,20,20,20,20], actions:[], traits:[" + all + "]",
                fields);
        ((ArrayNode) project.at("/Troops/1/members")).add(parse("enemyId:" + id));
        return this;
    }

    Battle begin(Policy policy) {
        Game game = new ProjectCopy(project.toString().getBytes(StandardCharsets.UTF_8)).game(Map.of(), variable -> 0);
        party = game.actors().all().stream()
                .map(actor ->
                        new Battler(game, actor, Outfit.starting(game, actor).at(1), dice))
                .toArray(Battler[]::new);
        Bag bag = new Bag(game);
        game.items().all().forEach(item -> bag.add(item, 1));
        battle = new Battle(game, party, bag, game.troops().get(1), policy, dice, null);
        troop = battle.sides.troop;
        return battle;
    }

    Battle begin() {
        return begin(Policy.ATTACK);
    }

    /** False if the user cannot. */
    boolean use(Battler user, int skill, @Nullable Battler target) {
        return requireNonNull(battle)
                .sides
                .perform(user, new Action(battle.game.skills().get(skill), target));
    }

    /** The HP that the first enemy loses to the first actor's skill. */
    double damageOf(int skill) {
        double before = troop[0].hp;
        use(party[0], skill, troop[0]);
        return before - troop[0].hp;
    }

    Action choiceOf(Battler battler, int turn) {
        requireNonNull(battle).chooseActions(battler, turn);
        return battler.actions.get(0);
    }

    /** The id of the skill that it chooses afresh, or 0 if it idles. */
    int skillChosenBy(Battler battler) {
        requireNonNull(battle).forgetPlans();
        Skill skill = choiceOf(battler, 1).skill();
        return skill == null ? 0 : skill.id();
    }

    private int add(String file, String plain, String fields) {
        ObjectNode entry = parse(plain);
        parse(fields).properties().forEach(field -> {
            if (field.getValue() instanceof ObjectNode part) {
                entry.withObjectProperty(field.getKey()).setAll(part);
            } else {
                entry.set(field.getKey(), field.getValue());
            }
        });
        return project.withArrayProperty(file).add(entry).size() - 1;
    }

    private static ObjectNode parse(String fields) {
        try {
            return (ObjectNode) JSON.readTree("{" + fields + "}");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
