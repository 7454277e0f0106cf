package levelwright.rulesets.simplexp.parameters;

import java.util.List;
import java.util.Map;
import levelwright.core.Range;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.RosterList;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.HeaderSynonyms;
import levelwright.rulesets.simplexp.game.AwardRule;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.Player;
import levelwright.rulesets.simplexp.game.Thresholds;

/** The settings that are not in the script: how people play, the sample party and campaign, and what the views show. */
public final class PlayParameters {
    private static final Group PLAY =
            new Group("How people play", "Our assumptions. They shape the tables and have no effect on the script.");
    public static final Group SAMPLE = new Group("Sample party", "One party and one kill, for the Party view.");
    public static final Group CAMPAIGN = new Group("Campaign", "Your module's fights in order, for the Campaign view.");
    public static final Group SHOWN = new Group("What the views show", "");

    public static final NumberParameter PARTY_SIZE = PLAY.assumed(
                    "party-size", "Party size", "How many players usually fight together, all of one level.")
            .whole("players", 1, 1, 8, 20);
    static final NumberParameter HENCHMEN = followers(PLAY, "henchmen", "Henchmen", "Henchmen in the whole party.");
    static final NumberParameter ASSOCIATES = followers(
            PLAY,
            "associates",
            "Summons and pets",
            "Summons, familiars, companions and dominated creatures in the whole party. The game calls them associates.");
    public static final NumberParameter UNEVEN = uneven(PLAY, "the player whose award is shown");
    public static final NumberParameter CR_OFFSET = PLAY.assumed(
                    "cr-offset",
                    "Usual foe's CR above level",
                    "The usual foe's CR less the party's level: 0 is an even fight, −2 an easy one. The CR is at least ½.")
            .whole("CR", 0, Range.of(-7, 7), Range.of(-40, 40));
    public static final NumberParameter KILLS_PER_HOUR = PLAY.assumed(
                    "kills-per-hour", "Kills per hour", "How many usual foes the party kills in an hour of play.")
            .whole("kills", 30, 1, 200, 10_000);
    static final NumberParameter QUEST_XP = PLAY.assumed(
                    "quest-xp-per-hour",
                    "Quest XP per hour",
                    "XP from quests and role-play for each player, spread evenly over the kills.")
            .count("XP", 0, 5000, 1_000_000);

    public static final NumberParameter MEMBER_LEVEL = level(
            SAMPLE.assumed(
                    "level",
                    "Level",
                    "The level that this player's XP entitles them to, whether or not they have taken it."),
            5);
    static final NumberParameter MEMBER_HENCHMEN = followers(SAMPLE, "henchmen", "Henchmen", "This player's henchmen.");
    static final NumberParameter MEMBER_ASSOCIATES = followers(
            SAMPLE,
            "associates",
            "Summons and pets",
            "This player's summons, familiars, companions and dominated creatures.");
    public static final NumberParameter MEMBER_UNEVEN = uneven(SAMPLE, "this player");
    static final SwitchParameter MEMBER_DEAD = SAMPLE.assumed(
                    "dead", "Dead", "Under 0 hit points when the creature dies.")
            .toggle(false);
    static final NumberParameter MEMBER_DISTANCE = SAMPLE.assumed(
                    "distance",
                    "Distance",
                    "How far this player is from the victim. Past 45 m, or in another area, a player is neither paid nor counted.")
            .exact("m", "0", 0, 100, 10_000, "1");
    private static final List<Scalar> MEMBER_FIELDS = List.of(
            ListParameter.NAME,
            MEMBER_LEVEL,
            MEMBER_HENCHMEN,
            MEMBER_ASSOCIATES,
            MEMBER_UNEVEN,
            MEMBER_DEAD,
            MEMBER_DISTANCE);
    public static final ListParameter MEMBERS = new RosterList(
            SAMPLE.assumed("members", "Members", "The players of the sample party."),
            new EntrySchema("member", MEMBER_FIELDS, entry -> "level " + entry.text(MEMBER_LEVEL)),
            List.of(
                    member("Fighter", 8).with(MEMBER_HENCHMEN, "1"),
                    member("Wizard", 7).with(MEMBER_ASSOCIATES, "1"),
                    member("Newcomer", 3),
                    member("Cleric", 7).with(MEMBER_DEAD, "true"),
                    member("Scout", 8).with(MEMBER_DISTANCE, "60")));
    public static final NumberParameter VICTIM_CR = rating(
            SAMPLE.assumed(
                    "victim-cr",
                    "Victim's CR",
                    "The challenge rating of the creature that the sample party kills. Fractions such as 1/3 work."),
            "8");
    public static final SwitchParameter VICTIM_SUMMONED = SAMPLE.assumed(
                    "victim-summoned",
                    "Victim was summoned",
                    "The victim is another creature's summon. It pays only when summons and pets count.")
            .toggle(false);

    public static final NumberParameter LINE_CR = rating(
            CAMPAIGN.assumed("cr", "CR", "The challenge rating of this line's creatures. Fractions such as 1/3 work."),
            "1");
    public static final NumberParameter LINE_COUNT = CAMPAIGN.assumed(
                    "count", "Count", "How many of them the party kills. 0 leaves only the quest XP.")
            .count("kills", 1, 100, 1_000_000);
    public static final NumberParameter LINE_QUEST_XP = CAMPAIGN.assumed(
                    "quest-xp", "Quest XP", "XP that each player gets after this line's kills.")
            .count("XP", 0, 5000, 10_000_000);
    private static final List<Scalar> LINE_FIELDS = List.of(ListParameter.NAME, LINE_CR, LINE_COUNT, LINE_QUEST_XP);
    public static final ListParameter ENCOUNTERS = new SequenceList(
            CAMPAIGN.assumed(
                    "encounters", "Encounters", "The campaign's lines, in the order in which they are played."),
            new EntrySchema(
                    "encounter",
                    LINE_FIELDS,
                    entry -> entry.text(LINE_COUNT) + " × "
                            + RatingColumns.name(entry.exact(LINE_CR).toDouble())),
            List.of(
                    line("Cellar rats", "1/8", 12, 100),
                    line("Goblin raiders", "1/3", 20, 250),
                    line("Wolves", "1", 14, 0),
                    line("Bandit camp", "2", 18, 500),
                    line("Ogres", "3", 10, 0),
                    line("Crypt wights", "4", 16, 750),
                    line("Trolls", "5", 12, 0),
                    line("Young dragon", "7", 1, 1500)));
    public static final NumberParameter START_LEVEL =
            level(CAMPAIGN.assumed("start-level", "Starting level", "The party's level when the campaign begins."), 1);

    public static final NumberParameter HIGHEST_CR = SHOWN.display(
                    "highest-cr", "Highest CR", "The last column of every table of awards by CR.")
            .whole("CR", 40, 1, 200);
    public static final NumberParameter FOCUS_LEVEL = level(
            SHOWN.display(
                    "focus-level",
                    "Level in the Party size view",
                    "The level at which the Party size view compares parties."),
            10);

    public static final List<Parameter> ALL = List.of(
            PARTY_SIZE,
            HENCHMEN,
            ASSOCIATES,
            UNEVEN,
            CR_OFFSET,
            KILLS_PER_HOUR,
            QUEST_XP,
            VICTIM_CR,
            VICTIM_SUMMONED,
            MEMBERS,
            START_LEVEL,
            ENCOUNTERS,
            HIGHEST_CR,
            FOCUS_LEVEL);

    public static final HeaderSynonyms HEADER_SYNONYMS = new HeaderSynonyms(Map.ofEntries(
            Map.entry("creature", "name"),
            Map.entry("monster", "name"),
            Map.entry("player", "name"),
            Map.entry("character", "name"),
            Map.entry("experience", "xp"),
            Map.entry("played", "hours"),
            Map.entry("challenge rating", "cr"),
            Map.entry("number", "count"),
            Map.entry("quantity", "count"),
            Map.entry("qty", "count"),
            Map.entry("kills", "count"),
            Map.entry("quest", "quest-xp")));

    private PlayParameters() {}

    public static PlayAssumptions play(Values values, AwardRule rule, Thresholds levels) {
        return new PlayAssumptions(
                new PlayAssumptions.UsualParty(
                        values.whole(PARTY_SIZE),
                        values.whole(HENCHMEN),
                        values.whole(ASSOCIATES),
                        values.whole(UNEVEN)),
                values.whole(CR_OFFSET),
                values.whole(KILLS_PER_HOUR),
                values.whole(QUEST_XP),
                rule,
                levels);
    }

    /** A level whose slider ends at 40, and that may be typed up to the highest cap. */
    static NumberParameter level(ParameterInfo info, int initial) {
        return info.whole("level", initial, 1, Levels.HIGHEST, Levels.HIGHEST_CAP);
    }

    public static Player player(Values member) {
        return new Player(
                member.whole(MEMBER_LEVEL),
                member.whole(MEMBER_HENCHMEN),
                member.whole(MEMBER_ASSOCIATES),
                member.whole(MEMBER_UNEVEN),
                member.isOn(MEMBER_DEAD),
                member.exact(MEMBER_DISTANCE).toDouble());
    }

    private static NumberParameter followers(Group group, String id, String label, String help) {
        return group.assumed(id, label, help).count("allies", 0, 4, 20);
    }

    private static NumberParameter uneven(Group group, String whose) {
        return group.assumed(
                        "uneven-classes",
                        "Multiclass penalties",
                        "Classes of " + whose
                                + " that are more than one level below the highest, leaving out prestige classes and the favoured class. They matter only with the multiclass penalty on.")
                .count("classes", 0, 2, 4);
    }

    private static NumberParameter rating(ParameterInfo info, String initial) {
        return info.exact("CR", initial, 0, 40, 10_000, "1").withFractions(RatingColumns.FRACTIONS);
    }

    private static Values member(String name, int level) {
        return Values.defaults(MEMBER_FIELDS).with(ListParameter.NAME, name).with(MEMBER_LEVEL, Value.of(level));
    }

    private static Values line(String name, String cr, int count, int questXp) {
        return Values.defaults(LINE_FIELDS)
                .with(ListParameter.NAME, name)
                .with(LINE_CR, cr)
                .with(LINE_COUNT, Value.of(count))
                .with(LINE_QUEST_XP, Value.of(questXp));
    }
}
