package levelwright.rulesets.rpgmaker;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.rpgmaker.battle.Battler;
import levelwright.rpgmaker.battle.Dice;
import levelwright.rpgmaker.data.Build;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Gear;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.formula.DamageFormula;
import levelwright.ruleset.Diagnostic;
import levelwright.rulesets.rpgmaker.parameters.ProjectTables;
import levelwright.rulesets.rpgmaker.parameters.Setup;
import levelwright.table.CellReference;

/** Tips on formulas, stats and shops, which need no journey. */
record DatabaseTips(Setup setup) {
    /** A formula with one of these may be 0 for now, and not later in a fight. */
    private static final Pattern DEPENDS_ON_THE_FIGHT =
            Pattern.compile("\\b(if|_?hp|_?mp|_?tp)\\b|[?<>=]|Rate\\(|\\bis[A-Z]|[rR]andom");

    Stream<Diagnostic> all() {
        List<Skill> skills = Lists.concat(
                        setup.game.skills().all(), setup.game.items().all())
                .stream()
                .filter(skill -> skill.damage().type() > 0
                        && skill.isKnown()
                        && !skill.name().isBlank())
                .toList();
        List<Battler> actors = setup.game.actors().all().stream()
                .flatMap(actor -> IntStream.of(actor.firstLevel(), actor.maxLevel())
                        .mapToObj(level ->
                                battler(actor, setup.route.startingOutfit(actor).at(level))))
                .toList();
        List<Battler> enemies = setup.game.enemies().all().stream()
                .map(enemy -> battler(enemy, enemy.build()))
                .toList();
        return Stream.of(
                        skills.stream().flatMap(skill -> alwaysZero(skill, actors, enemies).stream()),
                        skills.stream()
                                .filter(skill -> skill.damage().formula().discardsAPart())
                                .map(skill -> tip(
                                        "unused-formula-part",
                                        skill,
                                        "has several parts, and only the last one counts.")),
                        setup.game.enemies().all().stream().flatMap(this::pastTheCap),
                        setup.game.maps().all().stream().flatMap(this::worseGear),
                        setup.game.maps().all().stream().flatMap(this::profitableGoods))
                .flatMap(Function.identity());
    }

    private Battler battler(Entry who, Build build) {
        return new Battler(setup.game, who, build, new Dice(0));
    }

    /** It is tried between all who could use it and all whom it could hit. */
    private Optional<Diagnostic> alwaysZero(Skill skill, List<Battler> actors, List<Battler> enemies) {
        DamageFormula formula = skill.damage().formula();
        if (!formula.undeclared().isEmpty()) {
            String stat = formula.undeclared().iterator().next();
            return Optional.of(tip(
                    "zero-formula",
                    skill,
                    "gives 0, since " + Names.quote(stat) + " has no owner. Write " + Names.quote("a." + stat) + " or "
                            + Names.quote("b." + stat) + "."));
        }
        boolean isMeant =
                formula.text().strip().matches("0?") && !skill.effects().isEmpty();
        if (isMeant
                || !formula.variables().isEmpty()
                || DEPENDS_ON_THE_FIGHT.matcher(formula.text()).find()) {
            return Optional.empty();
        }
        boolean isOnlyForEnemies = setup.game.enemies().all().stream()
                        .flatMap(enemy -> enemy.patterns().stream())
                        .anyMatch(pattern -> pattern.skill().equals(skill))
                && actors.stream().noneMatch(actor -> actor.build().skills.contains(skill))
                && skill.id() != Skill.ATTACK;
        List<Battler> everybody = Lists.concat(actors, enemies);
        boolean isEverMore = (isOnlyForEnemies ? enemies : everybody).stream().anyMatch(user -> {
            List<Battler> targets = user.build().isActor() == skill.scope().isForFoes() ? enemies : actors;
            return targets.isEmpty() || targets.stream().anyMatch(target -> formula.value(user, target, () -> 0) > 0);
        });
        String cause = formula.text().contains("level") ? " An enemy has no level." : "";
        return isEverMore ? Optional.empty() : Optional.of(tip("zero-formula", skill, "always gives 0." + cause));
    }

    private static Diagnostic tip(String id, Skill skill, String words) {
        String column = skill.damage().isStandIn() ? ProjectTables.STAND_IN : ProjectTables.FORMULA;
        return Diagnostic.advice(
                id,
                "The formula of " + Names.quote(skill.title()) + " " + words,
                new CellReference(skill.isItem() ? ProjectTables.ITEMS : ProjectTables.SKILLS, skill.id(), column));
    }

    private Stream<Diagnostic> pastTheCap(Enemy enemy) {
        IntToDoubleFunction played =
                stat -> setup.game.engine().stat(stat, enemy.build().base(stat), 1, 0, false);
        return IntStream.range(0, Stats.COUNT)
                .filter(stat -> enemy.build().base(stat) > played.applyAsDouble(stat) + 1)
                .mapToObj(stat -> Diagnostic.advice(
                        "past-the-cap",
                        Names.quote(enemy.title()) + " has "
                                + setup.game.terms().stats().get(stat)
                                + Numbers.fill(
                                        " {}, and the engine plays no more than {}.",
                                        enemy.build().base(stat),
                                        played.applyAsDouble(stat)),
                        new CellReference(ProjectTables.ENEMIES, enemy.id(), ProjectTables.STATS.get(stat))));
    }

    private Stream<Diagnostic> worseGear(GameMap map) {
        return map.goods().stream()
                .flatMap(good -> map.goods().stream()
                        .filter(other -> other.shop() == good.shop()
                                && other.price() <= good.price()
                                && isBetter(other.thing(), good.thing()))
                        .limit(1)
                        .map(other -> Diagnostic.advice(
                                "worse-gear",
                                "In " + map.title() + ", "
                                        + Names.quote(good.thing().title()) + " costs "
                                        + Numbers.forExplanation(good.price()) + ", and is worse than "
                                        + Names.quote(other.thing().title()) + ", which costs "
                                        + Numbers.forExplanation(other.price()) + " in the same shop.",
                                priceOf(good))));
    }

    /** The same people can wear it, it has all the other's traits, and no stat is lower. */
    private static boolean isBetter(Entry one, Entry other) {
        return one instanceof Gear better
                && other instanceof Gear worse
                && better.slot() == worse.slot()
                && better.type() == worse.type()
                && Set.copyOf(better.traits()).equals(Set.copyOf(worse.traits()))
                && better.worth() > worse.worth()
                && IntStream.range(0, Stats.COUNT)
                        .allMatch(stat ->
                                better.stats().get(stat) >= worse.stats().get(stat));
    }

    private Stream<Diagnostic> profitableGoods(GameMap map) {
        return map.goods().stream()
                .filter(good -> good.price() < GameMap.Good.sellingPrice(good.thing()) && anyShopBuys())
                .map(good -> Diagnostic.advice(
                        "sells-for-more",
                        "In " + map.title() + ", " + Names.quote(good.thing().title())
                                + Numbers.fill(
                                        " costs {} and sells for {}, so a player can make endless gold.",
                                        good.price(),
                                        GameMap.Good.sellingPrice(good.thing())),
                        priceOf(good)));
    }

    private boolean anyShopBuys() {
        return setup.game.maps().all().stream()
                .flatMap(map -> map.goods().stream())
                .anyMatch(GameMap.Good::shopAlsoBuys);
    }

    private static CellReference priceOf(GameMap.Good good) {
        if (!good.priceKey().isEmpty()) {
            return new CellReference(ProjectTables.SHOPS, good.priceKey(), ProjectTables.PRICE);
        }
        Entry thing = good.thing();
        String table = thing instanceof Gear gear
                ? (gear.isWeapon() ? ProjectTables.WEAPONS : ProjectTables.ARMOUR)
                : ProjectTables.ITEMS;
        return new CellReference(table, thing.id(), ProjectTables.PRICE);
    }
}
