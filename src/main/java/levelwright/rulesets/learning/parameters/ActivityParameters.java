package levelwright.rulesets.learning.parameters;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.parameter.Catalogue;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.Scalar;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.learning.game.Activity;
import levelwright.rulesets.learning.game.ConfiguredActivity;
import levelwright.rulesets.learning.game.Input;

/** The list {@code activities}: an entry for each of the game's, whose fields are its formula's inputs. */
public final class ActivityParameters {
    public static final Group GROUP = new Group(
            "Activities",
            "The formulas are the game's. We assumed the routine, the inputs and most times. To change a reward in the game, you must change its code.");
    public static final List<Activity> ACTIVITIES =
            Activity.families().values().stream().flatMap(List::stream).toList();

    /** A day of two marches, one fight, first aid, and an evening of work and practice. */
    private static final Map<String, Integer> ROUTINE = Map.ofEntries(
            Map.entry("travel-health", 2),
            Map.entry("travel-strength", 2),
            Map.entry("spot-enemy-unseen", 2),
            Map.entry("sneak", 6),
            Map.entry("fire-gun", 12),
            Map.entry("throw-grenade", 1),
            Map.entry("dodge-bullet", 6),
            Map.entry("exertion", 40),
            Map.entry("wounded-experience", 1),
            Map.entry("wounded-physique", 1),
            Map.entry("kill", 2),
            Map.entry("kill-assist", 2),
            Map.entry("bandage", 2),
            Map.entry("doctor", 2),
            Map.entry("repair", 2),
            Map.entry("train-self", 3),
            Map.entry("train-militia", 1));

    private static final NumberParameter REWARD = GROUP.assumed(
                    "reward-percent",
                    "Reward",
                    "Scales this activity's chances, rounding down. The game itself pays 100%.")
            .count("%", 100, 200, 1000);
    private static final NumberParameter ON_DAY = GROUP.assumed(
                    "on-day", "Done on day", "A quest happens once, at the end of this day.")
            .whole("day", 30, 1, 90, 1000);
    private static final NumberParameter PER_DAY = perDay(0);
    private static final NumberParameter COST = cost(1);
    private static final SwitchParameter AT_WILL = atWill(false);

    private static final List<Catalogue.EntryDefinition> FORMS = Activity.families().entrySet().stream()
            .flatMap(family -> family.getValue().stream().map(activity -> definition(family.getKey(), activity)))
            .toList();

    public static final CatalogueList LIST = new CatalogueList(
            GROUP.assumed(
                    "activities", "Activities", "Everything that a character learns from, and how often it is done."),
            new EntrySchema(
                    "activity",
                    List.of(ListParameter.NAME, PER_DAY, REWARD, COST, AT_WILL),
                    entry -> entry.whole(PER_DAY) == 0
                            ? ""
                            : entry.byId().containsKey(ON_DAY.id()) ? "once" : entry.whole(PER_DAY) + " a day"),
            new Catalogue(FORMS, "In the routine", entry -> entry.whole(PER_DAY) > 0));

    private ActivityParameters() {}

    static List<ConfiguredActivity> configuredActivities(Values values) {
        List<Values> entries = values.entries(LIST);
        return IntStream.range(0, entries.size())
                .mapToObj(index -> configured(ACTIVITIES.get(index), entries.get(index)))
                .toList();
    }

    private static ConfiguredActivity configured(Activity activity, Values entry) {
        Map<String, Integer> inputs = activity.inputs().stream().collect(Collectors.toMap(Input::id, input -> {
            Value value = requireNonNull(entry.byId().get(input.id()));
            if (value instanceof Value.Amount amount) {
                return (int) amount.number().floor();
            }
            return value instanceof Value.Flag flag
                    ? (flag.on() ? 1 : 0)
                    : input.options().indexOf(((Value.Text) value).text());
        }));
        boolean quest = activity.isQuest();
        return new ConfiguredActivity(
                activity,
                inputs,
                entry.exact(COST).toDouble(),
                entry.whole(REWARD),
                entry.whole(PER_DAY),
                quest ? entry.whole(ON_DAY) : 0,
                !quest && entry.isOn(AT_WILL));
    }

    private static Catalogue.EntryDefinition definition(String family, Activity activity) {
        String id = activity.id();
        List<Scalar> fields = new ArrayList<>(
                activity.isQuest()
                        ? List.of(
                                GROUP.assumed(
                                                "per-day",
                                                "Do this quest",
                                                "With 1, the simulated character does this quest once. With 0, it never does.")
                                        .whole("times", 0, 0, 1),
                                ON_DAY)
                        : List.of(perDay(ROUTINE.getOrDefault(id, 0))));
        fields.addAll(List.of(REWARD, cost(activity.minutes())));
        activity.inputs().forEach(input -> fields.add(parameter(input)));
        if (!activity.isQuest()) {
            fields.add(atWill(id.matches("exploit-.*|train-.*|travel-.*|attach-detonator")));
        }
        boolean clocked = activity.isWalk() || activity.minutes() == 60;
        String help = (clocked && !activity.isQuest()
                        ? "Its time follows the game's clock."
                        : "Its time is our assumption.")
                + (activity.hasKnownBug() ? " It has a known bug. To fix it, set Rule version to Intended." : "");
        return new Catalogue.EntryDefinition(id, activity.title(), family, help, fields);
    }

    private static Scalar parameter(Input input) {
        String help = input.own().isPresent()
                ? (input.help() + " Only the Activities view uses this. The other views use the character's own value.")
                        .strip()
                : input.help().isEmpty() ? "An input of this activity's formula." : input.help();
        ParameterInfo info = GROUP.assumed(input.id(), input.label(), help);
        if (!input.options().isEmpty()) {
            return ChoiceParameter.of(info, input.options());
        }

        if (input.isFlag()) {
            return info.toggle(input.usual() == 1);
        }
        NumberParameter number = info.whole(input.unit(), input.usual(), input.min(), input.max());
        return switch (input.unit()) {
            case Input.HUNDREDTHS -> number.meaning("0.01", "{} breath");
            case Input.HECTOGRAMS -> number.meaning("0.1", "{} kg");
            default -> number;
        };
    }

    private static NumberParameter perDay(int usual) {
        return GROUP.assumed("per-day", "Times a day", "How often the daily routine includes it. 0 leaves it out.")
                .count("times", usual, 60, 30_000);
    }

    /** A march has no minutes of its own: it takes as long as its input says. */
    private static NumberParameter cost(double minutes) {
        Rational least = minutes == 0 ? Rational.ZERO : Rational.of(1, 100);
        ParameterInfo info = minutes == 0
                ? GROUP.assumed(
                        "cost-minutes",
                        "Extra minutes",
                        "Added to the length of the march. One march gives both travel awards, and counts once.")
                : GROUP.assumed("cost-minutes", "Minutes it takes", "Game minutes for one action.");
        return info.exact(
                "min",
                Double.toString(minutes),
                new Range(least, Rational.of(minutes == 0 ? 60 : (long) Math.max(3, minutes * 4))),
                new Range(least, Rational.of(1440)),
                minutes > 0 && minutes < 5 ? "0.05" : "1");
    }

    private static SwitchParameter atWill(boolean usual) {
        return GROUP.assumed(
                        "at-will",
                        "Can be repeated at will",
                        "It needs no enemy and no find, so it can be farmed. The Yield view ranks these first.")
                .toggle(usual);
    }
}
