package levelwright.rpgmaker.io;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.ActorClass;
import levelwright.rpgmaker.data.Build;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Entries;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Gear;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.State;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Trait;
import levelwright.rpgmaker.data.Traits;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.formula.DamageFormula;

/** Makes a {@link Game} of a preset's copy of a project. */
final class DatabaseReader {
    /** A fight keeps a bit for each. */
    private static final int MAX_PATTERNS = Long.SIZE;

    private static final int MAX_REPEATS = 1000;
    private static final int MAX_TROOP = 100;
    private static final int MAX_LEVEL = 9999;

    private static final List<Skill.Scope> SCOPES = List.of(Skill.Scope.values());
    private static final List<Skill.HitType> HIT_TYPES = List.of(Skill.HitType.values());

    private final JsonNode root;
    private final IntToDoubleFunction variables;
    private final References references = new References();
    private final Json system;
    private final Engine engine;
    private final Entries<State> states;
    private final Entries<Skill> skills;
    private final Entries<Skill> items;
    private final Entries<Gear> weapons;
    private final Entries<Gear> armour;

    DatabaseReader(JsonNode root, IntToDoubleFunction variables) {
        this.root = root;
        this.variables = variables;
        system = file("System");
        Json kind = system.get("battleSystem");
        engine = system.get("isMz").isTrue()
                ? List.of(Engine.MZ_ROUNDS, Engine.MZ_ACTIVE, Engine.MZ_WAIT)
                        .get(kind.isPresent() ? kind.whole(0, 2) : 0)
                : Engine.MV;
        states = entries("States", DatabaseReader::state);
        if (states.find(State.DEATH) == null) {
            throw file("States").get(State.DEATH).refusal("the state of the fallen");
        }
        skills = entries("Skills", skill -> skill(skill, "Skill", points(skill), states));
        items = entries(
                "Items",
                item -> skill(
                        item,
                        "Item",
                        new Skill.Stock(
                                item.get("price").number(),
                                item.get("consumable").isTrue()),
                        states));
        weapons = entries("Weapons", weapon -> gear(weapon, true));
        armour = entries("Armors", piece -> gear(piece, false));
    }

    Game game() {
        if (skills.find(Skill.ATTACK) == null) {
            throw file("Skills").get(Skill.ATTACK).refusal("the skill Attack");
        }
        for (String name : ProjectFolder.DATABASE) {
            file(name).items().forEach(entry -> checkTraits(entry, name));
        }
        Entries<ActorClass> classes = entries("Classes", this::actorClass);
        Entries<Actor> actors = new Entries<>(file("Actors").items().stream()
                .flatMap(actor -> actor(actor, classes).stream())
                .toList());
        Entries<Enemy> enemies = entries("Enemies", this::enemy);
        Entries<Troop> troops = entries("Troops", troop -> troop(troop, enemies));
        List<Actor> party = system.get("partyMembers").items().stream()
                .flatMap(id -> references.find(actors, "actor", id.whole(), () -> "The starting party").stream())
                .toList();
        Entries<GameMap> maps = new MapReader(root, references, actors, troops, List.of(items, weapons, armour)).maps();
        int startMap = system.get("startMapId").whole();
        references.find(maps, "map", startMap, () -> "The player's starting position");
        Game.Rules rules = new Game.Rules(
                engine,
                Math.max(0, system.get("equipTypes").node.size() - 1),
                system.get("optExtraExp").isTrue(),
                system.get("optSlipDeath").isTrue());
        List<Game.Plugin> plugins = file("plugins").itemsOrNone().stream()
                .map(each -> new Game.Plugin(
                        each.get("name").text(),
                        each.get("changesFights").isTrue(),
                        each.get("reason").text()))
                .toList();
        return new Game(
                rules,
                terms(),
                party,
                startMap,
                actors,
                classes,
                skills,
                items,
                weapons,
                armour,
                enemies,
                troops,
                states,
                maps,
                plugins,
                List.copyOf(references.problems));
    }

    private Game.Terms terms() {
        List<String> stats = IntStream.range(0, Stats.COUNT)
                .mapToObj(stat -> {
                    String own = system.get("statNames").get(stat).text();
                    return own.isBlank() ? Stats.NAMES.get(stat) : own;
                })
                .toList();
        Json names = system.get("variables");
        return new Game.Terms(
                system.get("gameTitle").text(),
                system.get("currencyUnit").text().strip(),
                stats,
                IntStream.range(0, names.node.size())
                        .mapToObj(id -> names.get(id).text())
                        .toList());
    }

    private Json file(String name) {
        return new Json(root.path(name), name + ".json");
    }

    private <T extends Entry> Entries<T> entries(String name, Function<Json, T> read) {
        return new Entries<>(file(name).items().stream().map(read).toList());
    }

    private static List<Trait> traits(Json owner) {
        return owner.get("traits").items().stream()
                .map(trait -> new Trait(
                        trait.get("code").whole(),
                        trait.get("dataId").whole(),
                        trait.get("value").numberOr(0)))
                .toList();
    }

    private void checkTraits(Json entry, String file) {
        for (JsonNode trait : entry.node.path("traits")) {
            int code = trait.path("code").asInt();
            if (code == Trait.ADD_SKILL || code == Trait.ATTACK_SKILL) {
                references.find(
                        skills,
                        "skill",
                        trait.path("dataId").asInt(),
                        References.user("In " + file + ".json, entry", entry));
            } else if (code == Trait.ATTACK_STATE) {
                references.find(
                        states,
                        "state",
                        trait.path("dataId").asInt(),
                        References.user("In " + file + ".json, entry", entry));
            }
        }
    }

    private static State state(Json state) {
        return new State(
                state.index(),
                state.get("name").text(),
                traits(state),
                state.get("restriction").whole(0, State.CANNOT_MOVE),
                state.get("autoRemovalTiming").whole(),
                state.get("minTurns").whole(),
                state.get("maxTurns").whole(),
                state.get("removeByDamage").isTrue()
                        ? state.get("chanceByDamage").number()
                        : 0,
                state.get("removeByWalking").isTrue()
                        ? state.get("stepsToRemove").whole()
                        : 0,
                state.get("removeAtBattleEnd").isTrue(),
                state.get("removeByRestriction").isTrue());
    }

    private static Skill.Points points(Json skill) {
        List<Integer> weaponTypes = Stream.of("requiredWtypeId1", "requiredWtypeId2")
                .map(field -> (int) skill.get(field).numberOr(0))
                .filter(type -> type > 0)
                .toList();
        return new Skill.Points(
                skill.get("stypeId").whole(),
                skill.get("mpCost").number(),
                skill.get("tpCost").number(),
                weaponTypes);
    }

    private Skill skill(Json skill, String kind, Skill.Cost cost, Entries<State> allStates) {
        Json damage = skill.get("damage");
        int type = damage.get("type").whole(0, 6);
        String standIn = damage.get("standIn").text();
        // The engine does not look at the formula of a skill with no type of damage.
        String formula =
                type == 0 ? "0" : standIn.isBlank() ? damage.get("formula").text() : standIn;
        List<Skill.Effect> effects = new ArrayList<>();
        for (Json effect : skill.get("effects").items()) {
            int code = effect.get("code").whole();
            boolean isOfStat =
                    code == Skill.Effect.GROW || (code >= Skill.Effect.BUFF && code <= Skill.Effect.REMOVE_DEBUFF);
            int id = isOfStat
                    ? effect.get("dataId").whole(0, Stats.COUNT - 1)
                    : effect.get("dataId").whole();
            if (code == Skill.Effect.ADD_STATE) {
                references.find(allStates, "state", id, References.user(kind, skill));
            }
            effects.add(new Skill.Effect(
                    code,
                    id,
                    effect.get("value1").numberOr(0),
                    effect.get("value2").numberOr(0)));
        }
        return new Skill(
                skill.index(),
                skill.get("name").text(),
                cost,
                skill.get("occasion").whole(0, 3),
                skill.get("scope").oneOf(SCOPES),
                skill.get("speed").number(),
                skill.get("successRate").number(),
                skill.get("repeats").whole(0, MAX_REPEATS),
                skill.get("tpGain").numberOr(0),
                skill.get("hitType").oneOf(HIT_TYPES),
                new Skill.Damage(
                        type,
                        damage.get("elementId").whole(),
                        new DamageFormula(formula, variables),
                        damage.get("variance").number(),
                        damage.get("critical").isTrue(),
                        type != 0 && !standIn.isBlank()),
                effects);
    }

    private static Gear gear(Json gear, boolean isWeapon) {
        return Gear.of(
                gear.index(),
                gear.get("name").text(),
                isWeapon,
                gear.get(isWeapon ? "wtypeId" : "atypeId").whole(),
                gear.get("etypeId").whole(),
                gear.get("price").number(),
                gear.get("params").numbers(Stats.COUNT),
                traits(gear));
    }

    private ActorClass actorClass(Json entry) {
        List<List<Double>> curves = new ArrayList<>();
        for (int stat = 0; stat < Stats.COUNT; stat++) {
            Json curve = entry.get("params").get(stat);
            curves.add(curve.numbers(Math.min(MAX_LEVEL + 1, Math.max(2, curve.node.size()))));
        }
        List<ActorClass.Learning> learnings = new ArrayList<>();
        for (Json learning : entry.get("learnings").items()) {
            references
                    .find(skills, "skill", learning.get("skillId").whole(), References.user("Class", entry))
                    .ifPresent(skill -> learnings.add(
                            new ActorClass.Learning(learning.get("level").whole(), skill)));
        }
        learnings.sort(Comparator.comparingInt(learning -> learning.skill().id()));
        List<Double> expCurve = entry.get("expParams").numbers(4);
        if (expCurve.get(3) <= 0) {
            throw entry.get("expParams").get(3).refusal("a number above 0");
        }
        return new ActorClass(entry.index(), entry.get("name").text(), expCurve, curves, learnings, traits(entry));
    }

    /** The engine itself stops at an actor with no class, so such a one cannot be in the party. */
    private Optional<Actor> actor(Json actor, Entries<ActorClass> classes) {
        Supplier<String> user = References.user("Actor", actor);
        int classId = actor.get("classId").whole();
        ActorClass actorClass = references.find(classes, "class", classId, user).orElse(null);
        if (actorClass == null) {
            if (system.get("partyMembers").items().stream().anyMatch(id -> id.whole() == actor.index())) {
                throw new BadInputException("Actors.json: " + user.get() + " is in the starting party, and its class "
                        + classId + " does not exist; give it a class in RPG Maker");
            }
            return Optional.empty();
        }
        Json equips = actor.get("equips");
        List<Integer> ids = IntStream.range(0, equips.node.size())
                .mapToObj(slot -> (int) equips.get(slot).numberOr(0))
                .toList();
        for (int slot = 0; slot < ids.size(); slot++) {
            // With two weapons, the second slot holds one too.
            if (slot != 1 || weapons.find(ids.get(slot)) == null) {
                references.find(slot == 0 ? weapons : armour, slot == 0 ? "weapon" : "armour", ids.get(slot), user);
            }
        }
        int first = actor.get("initialLevel").whole(1, actorClass.highestLevel());
        int last = Math.max(first, Math.min(actor.get("maxLevel").whole(), actorClass.highestLevel()));
        return Optional.of(
                new Actor(actor.index(), actor.get("name").text(), actorClass, first, last, ids, traits(actor)));
    }

    private Enemy enemy(Json enemy) {
        Supplier<String> user = References.user("Enemy", enemy);
        List<Enemy.Pattern> patterns = new ArrayList<>();
        for (Json action : enemy.get("actions").items()) {
            references
                    .find(skills, "skill", action.get("skillId").whole(), user)
                    .ifPresent(skill -> patterns.add(new Enemy.Pattern(
                            skill,
                            action.get("rating").whole(),
                            action.get("conditionType").whole(),
                            action.get("conditionParam1").numberOr(0),
                            action.get("conditionParam2").numberOr(0))));
        }
        if (patterns.size() > MAX_PATTERNS) {
            throw new BadInputException(
                    "Enemies.json: " + user.get() + " has more action patterns than the limit of " + MAX_PATTERNS);
        }
        List<Enemy.Drop> drops = new ArrayList<>();
        for (Json drop : enemy.get("dropItems").itemsOrNone()) {
            int kind = drop.get("kind").whole(0, 3) - 1;
            if (kind >= 0) {
                references
                        .find(
                                List.of(items, weapons, armour).get(kind),
                                MapReader.KINDS.get(kind),
                                drop.get("dataId").whole(),
                                user)
                        .ifPresent(thing -> drops.add(
                                new Enemy.Drop(thing, drop.get("denominator").number())));
            }
        }
        double[] stats = enemy.get("params").numbers(Stats.COUNT).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        Build build = new Build(engine, 0, stats, List.of(), new Traits(traits(enemy)), List.of());
        return new Enemy(
                enemy.index(),
                enemy.get("name").text(),
                build,
                enemy.get("exp").number(),
                enemy.get("gold").number(),
                patterns,
                drops);
    }

    private Troop troop(Json troop, Entries<Enemy> enemies) {
        List<Troop.Member> members = new ArrayList<>();
        for (Json member : troop.get("members").items()) {
            references
                    .find(enemies, "enemy", member.get("enemyId").whole(), References.user("Troop", troop))
                    .ifPresent(enemy -> members.add(
                            new Troop.Member(enemy, member.get("hidden").isTrue())));
        }
        if (members.size() > MAX_TROOP) {
            throw troop.get("members").refusal("at most " + MAX_TROOP + " enemies");
        }
        return new Troop(
                troop.index(),
                troop.get("name").text(),
                members,
                troop.get("isScripted").isTrue());
    }
}
