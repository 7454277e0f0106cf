package levelwright.rulesets.simplexp.parameters;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.SequenceList;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.game.areas.HuntingArea;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;
import levelwright.rulesets.simplexp.game.areas.ModuleAreas;
import levelwright.rulesets.simplexp.game.areas.SpawnGroup;

/** What stands in a module's areas, and our assumptions about hunting there. */
public final class AreaParameters {
    public static final Group HUNTING =
            new Group("Hunting in your module", "Drop a .mod file, or a module's source folder, on the window.");
    private static final Group CONTENTS = new Group("Your module's areas", "");

    private static final String MODULE = "module";

    public static final ChoiceParameter FOES = HUNTING.assumed(
                    "foes",
                    "Pacing is based on",
                    "With your module's best area, pacing and the headlines follow whichever area pays the most XP an hour at each level.")
            .choice(new Option("usual", "Foes by level"), new Option(MODULE, "Your module's best area"));
    public static final NumberParameter REACH = HUNTING.assumed(
                    "hardest-cr-above-level",
                    "Hardest foe to hunt",
                    "An area is too hard for a level if its toughest hostile creature is more than this above the level.")
            .count("CR over", 4, 20, 10_000);
    public static final NumberParameter RESTOCK = HUNTING.assumed(
                    "restock-hours",
                    "Restock every",
                    "How often placed creatures, and encounters that do not keep respawning, come back: at a server's restart, or by a script of yours. 0 means never.")
            .exact("hours", "24", 0, 48, 10_000, "0.25");

    public static final TextParameter AREA =
            new TextParameter(CONTENTS.game("area", "Area", "The area that they are in."), "Area");
    public static final NumberParameter COUNT = CONTENTS.game(
                    "count", "Count", "The placed copies of the creature, or of its encounter.")
            .count("times", 1, 100, 1_000_000);
    public static final TextParameter AREA_RESREF =
            new TextParameter(CONTENTS.game("area-resref", "Area's ResRef", "The name of the area's file."), "");
    public static final TextParameter ENCOUNTER = new TextParameter(
            CONTENTS.game(
                    "encounter",
                    "Encounter",
                    "The encounter that lists it, or nothing for a placed creature. Lines of one area that agree in this, the count, the range and the respawn time are one encounter's list."),
            "");
    public static final NumberParameter LEAST = CONTENTS.game(
                    "least", "Minimum creatures", "The fewest that its encounter is set to spawn.")
            .count("creatures", 1, 8, 1000);
    public static final NumberParameter MOST = CONTENTS.game(
                    "most", "Maximum creatures", "The most that its encounter spawns. It wins over a higher minimum.")
            .count("creatures", 1, 8, 1000);
    public static final NumberParameter RESPAWN = CONTENTS.game(
                    "respawn-seconds",
                    "Respawn time",
                    "How soon it comes back, again and again. 0 means that it does not.")
            .count("seconds", 0, 3600, Integer.MAX_VALUE);
    public static final SwitchParameter UNIQUE = CONTENTS.game(
                    "unique", "Unique", "Its encounter spawns at most one of it at a time.")
            .toggle(false);
    public static final ListParameter PLACEMENTS = new SequenceList(
            CONTENTS.game(
                    "placements",
                    "In areas",
                    "One line for each placed creature, and for each creature in an encounter's list."),
            new EntrySchema(
                    "placement",
                    List.of(
                            ListParameter.NAME,
                            AREA,
                            ModuleParameters.CR,
                            COUNT,
                            AREA_RESREF,
                            ENCOUNTER,
                            LEAST,
                            MOST,
                            RESPAWN,
                            UNIQUE,
                            ModuleParameters.HOSTILE),
                    entry -> entry.text(COUNT) + " × "
                            + RatingColumns.name(
                                    entry.exact(ModuleParameters.CR).toDouble())),
            List.of());

    public static final List<Parameter> ASSUMPTIONS = List.of(FOES, REACH, RESTOCK);

    private AreaParameters() {}

    public static boolean hasAreas(Values values) {
        return !values.entries(PLACEMENTS).isEmpty();
    }

    public static boolean huntsInModule(Values values) {
        return values.text(FOES).equals(MODULE);
    }

    /** Whether there is a module, and pacing does not follow it. */
    public static boolean ignoresModule(Values values) {
        return hasAreas(values) && !huntsInModule(values);
    }

    public static HuntingGrounds.Assumptions assumptions(Values values) {
        return new HuntingGrounds.Assumptions(
                values.whole(REACH), values.exact(RESTOCK).toDouble());
    }

    /** In the order of the lines. Those that name no area file go by the area's name. */
    public static ModuleAreas areas(List<Values> placements) {
        Map<String, List<Values>> byArea = placements.stream()
                .collect(Collectors.groupingBy(
                        entry -> Names.fold(resref(entry)), LinkedHashMap::new, Collectors.toList()));
        return new ModuleAreas(byArea.values().stream()
                .map(lines -> HuntingArea.of(resref(lines.get(0)), lines.get(0).text(AREA), groups(lines)))
                .toList());
    }

    static void check(Values values) {
        if (huntsInModule(values) && !hasAreas(values)) {
            throw new BadInputException(
                    "there are no areas to hunt in; import your module, or set `Pacing is based on` to `usual`");
        }
    }

    private static String resref(Values entry) {
        return entry.text(entry.text(AREA_RESREF).isBlank() ? AREA : AREA_RESREF);
    }

    private static List<SpawnGroup> groups(List<Values> lines) {
        List<SpawnGroup> groups = new ArrayList<>();
        Map<SpawnGroup, List<SpawnGroup.Member>> encounters = new LinkedHashMap<>();
        for (Values line : lines) {
            SpawnGroup.Member member = new SpawnGroup.Member(
                    ListParameter.nameOf(line),
                    line.exact(ModuleParameters.CR).toDouble(),
                    line.isOn(UNIQUE),
                    line.isOn(ModuleParameters.HOSTILE));
            if (line.text(ENCOUNTER).isBlank()) {
                groups.add(new SpawnGroup("", line.whole(COUNT), 1, 1, line.whole(RESPAWN), List.of(member)));
            } else {
                encounters
                        .computeIfAbsent(
                                new SpawnGroup(
                                        line.text(ENCOUNTER),
                                        line.whole(COUNT),
                                        Math.min(line.whole(LEAST), line.whole(MOST)),
                                        line.whole(MOST),
                                        line.whole(RESPAWN),
                                        List.of()),
                                first -> new ArrayList<>())
                        .add(member);
            }
        }
        encounters.forEach((group, members) -> groups.add(new SpawnGroup(
                group.encounter(),
                group.copies(),
                group.least(),
                group.most(),
                group.respawnSeconds(),
                List.copyOf(members))));
        return groups;
    }
}
