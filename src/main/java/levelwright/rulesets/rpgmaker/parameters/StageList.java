package levelwright.rulesets.rpgmaker.parameters;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.SequenceList;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Entries;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.journey.Area;
import levelwright.rpgmaker.journey.Stage;
import levelwright.rpgmaker.journey.SuggestedJourney;

/** The journey's stages, as a list that the designer corrects. */
public final class StageList {
    public static final Group GROUP = new Group(
            "The journey",
            "Your files hold no order of areas and no steps, so we guessed them from the transfers. Correct what is wrong.");

    private static final int MAX_STAGES = 1000;
    private static final TextParameter MAPS = text(
            "maps",
            "Maps",
            "The maps whose encounters, shops, inn and chests it has. Give names or ids, with semicolons between.");
    private static final TextParameter REGIONS =
            text("regions", "Regions", "The numbers of the regions in which the party walks. Leave it empty for all.");
    private static final NumberParameter STEPS = GROUP.assumed(
                    "steps", "Steps", "The steps that the party walks there.")
            .count("steps", 0, 2000, 1_000_000);
    private static final NumberParameter EXTRA_FIGHTS = GROUP.assumed(
                    "extra-fights",
                    "Extra fights",
                    "The random fights that the party seeks there, on top of those that its steps bring.")
            .count("fights", 0, 60, 10_000);
    private static final TextParameter FIGHTS = text(
            "fights", "Event fights", "The troops that events set on the party, in order. Bats ×3 is three fights.");
    private static final TextParameter JOINS = text("joins", "Joins", "The actors who join at its start.");
    private static final TextParameter LEAVES = text("leaves", "Leaves", "The actors who leave at its end.");

    public static final ListParameter LIST = new SequenceList(
            GROUP.assumed("stages", "Stages", "The parts of the game, in the order in which they are played."),
            new EntrySchema(
                    "stage",
                    List.of(ListParameter.NAME, STEPS, EXTRA_FIGHTS, FIGHTS, JOINS, LEAVES, MAPS, REGIONS),
                    stage -> stage.whole(STEPS) == 0 ? "" : Numbers.count(stage.whole(STEPS), "step", "steps")),
            List.of());

    private StageList() {}

    private static TextParameter text(String id, String label, String help) {
        return new TextParameter(GROUP.assumed(id, label, help), "");
    }

    private static List<Values> suggested(Game game) {
        return SuggestedJourney.of(game).stream()
                .map(stage -> entry(stage, game))
                .toList();
    }

    private static Values entry(Stage stage, Game game) {
        EntryNames<Actor> actors = new EntryNames<>("actor", game.actors());
        return Values.defaults(LIST.fields())
                .with(ListParameter.NAME, stage.name())
                .with(MAPS, new EntryNames<>("map", game.maps()).write(stage.maps()))
                .with(REGIONS, stage.regions().stream().map(String::valueOf).collect(joining(", ")))
                .with(STEPS, Value.of(stage.steps()))
                .with(EXTRA_FIGHTS, Value.of(stage.extraFights()))
                .with(FIGHTS, new EntryNames<>("troop", game.troops()).write(stage.fights()))
                .with(JOINS, actors.write(stage.joins()))
                .with(LEAVES, actors.write(stage.leaves()));
    }

    /** Refuses a name or an id that the game lacks, with its stage and field. Two stages of one name get numbers. */
    static List<Stage> stages(List<Values> entries, Game game) {
        if (entries.size() > MAX_STAGES) {
            throw new BadInputException(Numbers.fill("a journey has at most {} stages", MAX_STAGES));
        }
        Set<String> names = new HashSet<>();
        List<Stage> stages = new ArrayList<>();
        for (Values entry : entries) {
            String name = ListParameter.nameOf(entry);
            stages.add(BadInputException.withPlace(
                    "stage " + (stages.size() + 1) + " (" + Names.quote(name) + ")",
                    () -> stage(entry, Names.unused(name.strip(), names), game)));
        }
        return stages;
    }

    private static Stage stage(Values entry, String name, Game game) {
        List<GameMap> maps = read(entry, MAPS, "map", game.maps());
        List<Troop> fights = read(entry, FIGHTS, "troop", game.troops());
        fights.stream().filter(troop -> troop.members().isEmpty()).findFirst().ifPresent(troop -> {
            throw new BadInputException(
                    FIGHTS.label() + ": the troop " + Names.quote(troop.title()) + " has no enemies");
        });
        Stage stage = new Stage(
                name,
                maps,
                BadInputException.withPlace(REGIONS.label(), () -> regions(entry.text(REGIONS), maps)),
                entry.whole(STEPS),
                entry.whole(EXTRA_FIGHTS),
                fights,
                read(entry, JOINS, "actor", game.actors()),
                read(entry, LEAVES, "actor", game.actors()));
        if (stage.extraFights() > 0 && !new Area(stage).hasFights()) {
            throw new BadInputException(EXTRA_FIGHTS.label()
                    + ": its maps have no random encounters; name a troop under " + FIGHTS.label());
        }
        return stage;
    }

    private static <T extends Entry> List<T> read(Values entry, TextParameter field, String kind, Entries<T> entries) {
        return BadInputException.withPlace(
                field.label(), () -> new EntryNames<>(kind, entries).read(entry.text(field)));
    }

    private static List<Integer> regions(String text, List<GameMap> maps) {
        List<String> known = regionsOf(maps).stream().map(String::valueOf).toList();
        return Stream.of(text.split("[,;\\s]+", -1))
                .filter(region -> !region.isEmpty())
                .map(region ->
                        Integer.valueOf(Names.<String>require("region with encounters", region, known, each -> each)))
                .toList();
    }

    private static List<Integer> regionsOf(List<GameMap> maps) {
        return maps.stream()
                .flatMap(map -> map.zones().stream())
                .map(GameMap.Zone::region)
                .distinct()
                .toList();
    }

    /** The same stages in a later version of the game, whose names may differ. What that lacks is taken out, and noted. */
    public static List<Values> carriedOver(List<Values> entries, Game before, Game after, List<String> notes) {
        // New numbers alone must not change the stages, or a higher encounter rate would only shorten the walks.
        boolean hasNewLayout = !SuggestedJourney.haveOneLayout(before, after);
        if (hasNewLayout && entries.equals(suggested(before))) {
            return suggested(after);
        }
        List<Values> carried = new ArrayList<>();
        List<String> gone = new ArrayList<>();
        for (Stage stage : stages(entries, before)) {
            List<GameMap> maps = later(stage.maps(), after.maps(), gone);
            List<Integer> regions =
                    stage.regions().stream().filter(regionsOf(maps)::contains).toList();
            if (regions.size() < stage.regions().size()) {
                gone.add("a region of " + stage.name());
            }
            carried.add(entry(
                    new Stage(
                            ListParameter.nameOf(entries.get(carried.size())),
                            maps,
                            regions,
                            stage.steps(),
                            regionsOf(maps).isEmpty() ? 0 : stage.extraFights(),
                            later(
                                    stage.fights(),
                                    new Entries<>(after.troops().all().stream()
                                            .filter(troop -> !troop.members().isEmpty())
                                            .toList()),
                                    gone),
                            later(stage.joins(), after.actors(), gone),
                            later(stage.leaves(), after.actors(), gone)),
                    after));
        }
        if (!gone.isEmpty()) {
            notes.add("No longer in the project, and taken out of the journey: "
                    + Names.briefQuoted(gone.stream().distinct().toList()));
        }
        if (hasNewLayout) {
            notes.add(
                    "The project's maps or event fights have changed. Your stages were kept, so add anything new to them");
        }
        return carried;
    }

    private static <T extends Entry> List<T> later(List<T> earlier, Entries<T> now, List<String> gone) {
        earlier.stream().filter(entry -> now.find(entry.id()) == null).forEach(entry -> gone.add(entry.title()));
        return earlier.stream()
                .flatMap(entry -> Stream.ofNullable(now.find(entry.id())))
                .toList();
    }
}
