package levelwright.rulesets.rpgmaker.parameters;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.Value;
import levelwright.rpgmaker.data.ActorClass;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Entries;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Gear;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.io.Place;
import levelwright.rpgmaker.io.ProjectCopy;
import levelwright.ruleset.View;
import levelwright.table.Content;

/** Lays a project out as data tables. The ids of tables and columns are the same for every project, and the labels are the project's own. */
public final class ProjectTables {
    public static final String ENEMIES = "enemies";
    public static final String CLASSES = "classes";
    public static final String WEAPONS = "weapons";
    public static final String ARMOUR = "armour";
    public static final String ITEMS = "items";
    public static final String SKILLS = "skills";
    public static final String MAPS = "maps";
    public static final String SHOPS = "shops";
    public static final List<String> ALL = List.of(ENEMIES, CLASSES, WEAPONS, ARMOUR, ITEMS, SKILLS, MAPS, SHOPS);

    public static final String NAME = "name";
    public static final String PRICE = "price";
    public static final String FORMULA = "formula";
    public static final String STAND_IN = "stand_in";

    /** The columns of the eight stats: max_hp, attack and so on. */
    public static final List<String> STATS =
            Stats.NAMES.stream().map(name -> Names.fold(Names.asWord(name))).toList();

    private static final long NO_MINIMUM = -1_000_000_000_000L;
    private static final String EDITING = "Type over a number to change it.";

    /** A column, and how to find each row's place. */
    private record Source<T>(ProjectTable.Field field, Function<T, Optional<Place>> place) {}

    private final ProjectCopy copy;
    private final Game game;

    ProjectTables(ProjectCopy copy, Game game) {
        this.copy = copy;
        this.game = game;
    }

    /** Those that have any rows. */
    List<ProjectTable> all(List<ActorClass> classes) {
        return Stream.of(
                        enemies(),
                        classes(classes),
                        gear(WEAPONS, "Weapons", "Weapons", game.weapons()),
                        gear(ARMOUR, "Armour", "Armors", game.armour()),
                        items(),
                        skills(),
                        maps(),
                        shops())
                .filter(table -> !table.rows().isEmpty())
                .toList();
    }

    private ProjectTable enemies() {
        List<Source<Enemy>> sources = new ArrayList<>();
        for (int stat = 0; stat < Stats.COUNT; stat++) {
            Optional<Scale> scale = stat == Stats.MAX_HP
                    ? Scale.of(GameParameters.ENEMY_HP)
                    : stat == Stats.ATTACK ? Scale.of(GameParameters.ENEMY_ATTACK) : Optional.empty();
            sources.add(number(
                    "Enemies",
                    "params/" + stat,
                    STATS.get(stat),
                    game.terms().stats().get(stat),
                    stat == Stats.MAX_HP ? 1 : 0,
                    scale));
        }
        sources.add(number("Enemies", "exp", "exp", "EXP", 0, Scale.of(GameParameters.EXP)));
        sources.add(number("Enemies", "gold", "gold", "Gold", 0, Scale.of(GameParameters.GOLD)));
        Set<Integer> inTroops = game.troops().all().stream()
                .flatMap(troop -> troop.members().stream())
                .map(member -> member.enemy().id())
                .collect(Collectors.toSet());
        List<Enemy> enemies = game.enemies().all().stream()
                .filter(enemy -> !enemy.name().isBlank() || inTroops.contains(enemy.id()))
                .toList();
        return ofEntries(ENEMIES, "Enemies", EDITING, enemies, sources);
    }

    private ProjectTable classes(List<ActorClass> classes) {
        List<Source<Integer>> sources = new ArrayList<>();

        for (int index = 0; index < classes.size(); index++) {
            ActorClass each = classes.get(index);
            // By its id, so that formulas and checks outlast a new name.
            String prefix = "class" + each.id();
            for (int stat = 0; stat < Stats.COUNT; stat++) {
                Scale scale = new Scale(
                        new Address.Field(GameParameters.CLASSES, index, GameParameters.MULTIPLIERS.get(stat)),
                        1,
                        false);
                String curve = "params/" + stat + "/";
                sources.add(new Source<>(
                        new ProjectTable.Field(
                                prefix + "_" + STATS.get(stat),
                                game.terms().stats().get(stat),
                                each.title(),
                                ProjectTable.Kind.NUMBER,
                                stat == Stats.MAX_HP ? 1 : 0,
                                Optional.of(scale)),
                        level -> level > each.highestLevel()
                                ? Optional.empty()
                                : Optional.of(Place.of("Classes", each, curve + level))));
            }
        }
        List<ProjectTable.Row> rows = IntStream.rangeClosed(
                        1,
                        classes.stream()
                                .mapToInt(ActorClass::highestLevel)
                                .max()
                                .orElse(0))
                .mapToObj(level -> row(Integer.toString(level), "level " + level, Optional.empty(), level, sources))
                .toList();
        return new ProjectTable(
                new View.Heading(
                        CLASSES,
                        "Classes",
                        EDITING,
                        Optional.of(GameParameters.CLASSES.info().group())),
                "level",
                sources.stream().map(Source::field).toList(),
                rows);
    }

    private ProjectTable gear(String id, String title, String file, Entries<Gear> entries) {
        List<Source<Gear>> sources = new ArrayList<>(List.of(price(file)));
        for (int stat = 0; stat < Stats.COUNT; stat++) {
            sources.add(number(
                    file,
                    "params/" + stat,
                    STATS.get(stat),
                    game.terms().stats().get(stat),
                    NO_MINIMUM,
                    Optional.empty()));
        }
        return ofEntries(id, title, EDITING, named(entries), sources);
    }

    private ProjectTable items() {
        Source<Skill> healing = new Source<>(
                new ProjectTable.Field(
                        "hp_restored", "HP restored", "", ProjectTable.Kind.NUMBER, NO_MINIMUM, Optional.empty()),
                item -> IntStream.range(0, item.effects().size())
                        .filter(index -> item.effects().get(index).code() == Skill.Effect.RECOVER_HP)
                        .mapToObj(index -> Place.of("Items", item, "effects/" + index + "/value2"))
                        .findFirst());
        return ofEntries(
                ITEMS,
                "Items",
                EDITING,
                namedOrUnknown(game.items()),
                Lists.concat(List.of(price("Items"), healing), formulas("Items")));
    }

    private ProjectTable skills() {
        List<Source<Skill>> numbers = List.of(
                number("Skills", "mpCost", "mp_cost", "MP cost", 0, Optional.empty()),
                number("Skills", "tpCost", "tp_cost", "TP cost", 0, Optional.empty()),
                number("Skills", "successRate", "success_rate", "Success %", 0, Optional.empty()),
                number("Skills", "damage/variance", "variance", "Variance %", 0, Optional.empty()));
        return ofEntries(
                SKILLS,
                "Skills",
                "A stand-in is for our players only; your game keeps its formula.",
                namedOrUnknown(game.skills()),
                Lists.concat(formulas("Skills"), numbers));
    }

    private static List<Source<Skill>> formulas(String file) {
        BiFunction<String, String, ProjectTable.Field> field =
                (id, label) -> new ProjectTable.Field(id, label, "", ProjectTable.Kind.FORMULA, 0, Optional.empty());
        return List.of(
                new Source<>(
                        field.apply(FORMULA, "Formula"),
                        skill -> Optional.of(Place.of(file, skill, "damage/formula"))
                                .filter(place -> skill.damage().type() > 0)),
                new Source<>(
                        field.apply(STAND_IN, "Stand-in, played in its place"),
                        skill -> Optional.of(Place.ofStandIn(file, skill))
                                .filter(place -> skill.damage().type() > 0)));
    }

    private ProjectTable maps() {
        Source<GameMap> steps = new Source<>(
                new ProjectTable.Field(
                        "encounter_steps",
                        "Encounter steps",
                        "",
                        ProjectTable.Kind.NUMBER,
                        1,
                        Scale.of(GameParameters.ENCOUNTERS)),
                map -> Optional.of(Place.ofEncounterSteps(map)));
        List<GameMap> maps =
                game.maps().all().stream().filter(map -> !map.zones().isEmpty()).toList();
        return ofEntries(MAPS, "Maps", "The mean steps between fights.", maps, List.of(steps));
    }

    private ProjectTable shops() {
        List<Source<ProjectCopy.OwnPrice>> sources =
                List.of(new Source<>(ProjectTables.<Gear>price("").field(), price -> Optional.of(price.place())));
        return withNames(
                new View.Heading(SHOPS, "Shop prices", "Prices that shops set themselves."),
                sources,
                copy.ownPrices(game).stream()
                        .map(price -> row(price.key(), price.title(), Optional.of(price.title()), price, sources))
                        .toList());
    }

    private static <T extends Entry> List<T> named(Entries<T> entries) {
        return entries.all().stream().filter(entry -> !entry.name().isBlank()).toList();
    }

    /** One that needs a stand-in must have a row, even if it has no name. */
    private static List<Skill> namedOrUnknown(Entries<Skill> entries) {
        return entries.all().stream()
                .filter(skill -> !skill.name().isBlank() || !skill.isKnown())
                .toList();
    }

    private static <T extends Entry> Source<T> price(String file) {
        return number(file, PRICE, PRICE, "Price", 0, Scale.of(GameParameters.PRICE));
    }

    private static <T extends Entry> Source<T> number(
            String file, String field, String id, String label, long min, Optional<Scale> scale) {
        return new Source<>(
                new ProjectTable.Field(id, label, "", ProjectTable.Kind.NUMBER, min, scale),
                entry -> Optional.of(Place.of(file, entry, field)));
    }

    private <T extends Entry> ProjectTable ofEntries(
            String id, String title, String summary, List<T> entries, List<Source<T>> sources) {
        return withNames(
                new View.Heading(id, title, summary),
                sources,
                entries.stream()
                        .map(entry -> row(
                                Integer.toString(entry.id()), entry.title(), Optional.of(entry.name()), entry, sources))
                        .toList());
    }

    private static <T> ProjectTable withNames(
            View.Heading heading, List<Source<T>> sources, List<ProjectTable.Row> rows) {
        ProjectTable.Field name = new ProjectTable.Field(NAME, "Name", "", ProjectTable.Kind.NAME, 0, Optional.empty());
        return new ProjectTable(
                heading,
                "id",
                Lists.concat(List.of(name), sources.stream().map(Source::field).toList()),
                rows);
    }

    private <T> ProjectTable.Row row(
            String key, String title, Optional<String> name, T entry, List<Source<T>> sources) {
        List<Optional<Place>> places = new ArrayList<>();
        List<Value> cells = new ArrayList<>();
        name.ifPresent(text -> {
            places.add(Optional.empty());
            cells.add(new Value.Text(text));
        });
        for (Source<T> source : sources) {
            Optional<Place> place = source.place().apply(entry);
            places.add(place);
            cells.add(place.isEmpty() ? Value.DataTable.BLANK : cellOf(copy.at(place.get())));
        }
        return new ProjectTable.Row(key, title, places, cells);
    }

    static Value cellOf(Content content) {
        if (!(content instanceof Content.Quantity number)) {
            return new Value.Text(content.plain());
        }
        return number.value() % 1 == 0
                ? Value.of((long) number.value())
                : new Value.Amount(Rational.of(BigDecimal.valueOf(number.value())));
    }
}
