package levelwright.rulesets.simplexp.pace;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import levelwright.core.Numbers;
import levelwright.rulesets.simplexp.game.areas.AreaHunt;
import levelwright.rulesets.simplexp.game.areas.HuntingArea;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;
import levelwright.rulesets.simplexp.game.areas.SpawnGroup;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.table.Explanation;
import levelwright.table.Step;

/** Explains what an area holds, and what hunting there pays. */
public record AreaExplainer(HuntingGrounds grounds) {
    /** A step for each encounter and each kind of placed creature, with its kills if it spawns this many. */
    public static List<Step> groups(HuntingArea area, ToDoubleFunction<SpawnGroup> size) {
        return area.groups().stream()
                .map(group -> group(group, size.applyAsDouble(group)))
                .toList();
    }

    private static Step group(SpawnGroup group, double size) {
        if (group.isPlaced()) {
            SpawnGroup.Member creature = group.members().get(0);
            return new Step(
                    title(creature),
                    "placed " + (group.copies() == 1 ? "once" : Numbers.fill("{} times", group.copies()))
                            + (creature.hostile() ? "" : ", and not hostile"),
                    group.kills(size));
        }
        String working = (group.copies() == 1
                        ? "It spawns "
                        : Numbers.fill("It is placed {} times, and each spawns ", group.copies()))
                + (group.least() == group.most()
                        ? Numbers.forExplanation(group.most())
                        : Numbers.fill("{} to {} (we count {})", group.least(), group.most(), size))
                + " from its list: "
                + group.members().stream().map(SpawnGroup.Member::name).collect(joining(", ")) + ". "
                + (group.respawnSeconds() == 0
                        ? "It does not keep respawning."
                        : Numbers.fill("It respawns after {} s.", group.respawnSeconds()));
        Explanation members = () -> group.members().stream()
                .map(member -> new Step(
                        title(member),
                        !member.hostile()
                                ? "not hostile"
                                : member.unique() ? "unique, so at most one at a time" : "we assume an even share",
                        group.kills(member, size)))
                .toList();
        return new Step(
                "Encounter " + group.encounter(),
                working,
                Numbers.forExplanation(group.kills(size)),
                Optional.of(members));
    }

    private static String title(SpawnGroup.Member member) {
        return member.name() + ", " + RatingColumns.name(member.cr());
    }

    /** The area's encounters and creatures, folded into one step. */
    public static Step contents(HuntingArea area) {
        return new Step(
                "Kills in one clear",
                "hostile creatures, placed and in encounters",
                Numbers.forExplanation(area.kills(SpawnGroup::usualSize)),
                Optional.of(() -> groups(area, SpawnGroup::usualSize)));
    }

    /** For a hunt that is safe. They end in its XP an hour. */
    public List<Step> xpPerHour(AreaHunt hunt) {
        List<Step> steps = new ArrayList<>(List.of(contents(hunt.area())));
        if (hunt.difficulty() == AreaHunt.Difficulty.TOO_HARD) {
            steps.add(new Step(
                    "Too hard",
                    Numbers.fill(
                            "Its toughest foe is more than {} above level {}.",
                            grounds.assumptions().reach(),
                            hunt.level()),
                    RatingColumns.name(hunt.area().highestCr())));
        }
        steps.add(new Step(
                "Kills an hour",
                hunt.waitsForRespawns()
                        ? "All that comes back: the party waits for respawns."
                        : "As many as the party can make.",
                hunt.killsPerHour()));
        steps.addAll(byRating(hunt.area(), hunt.level(), foes -> grounds.killsPerHour(hunt, foes)));
        steps.add(new Step("XP an hour", "all of these together", hunt.xpPerHour()));
        return steps;
    }

    /** What so many kills of each CR pay. */
    public List<Step> byRating(HuntingArea area, int level, ToDoubleFunction<HuntingArea.Foes> kills) {
        DoubleUnaryOperator xp = grounds.hunter().xpAt(level);
        Map<Double, Double> byCr = area.foes().stream()
                .collect(Collectors.groupingBy(HuntingArea.Foes::cr, TreeMap::new, Collectors.summingDouble(kills)));
        return byCr.entrySet().stream()
                .map(each -> new Step(
                        "From " + RatingColumns.name(each.getKey()),
                        Numbers.fill("{} kills × {} XP", each.getValue(), xp.applyAsDouble(each.getKey())),
                        each.getValue() * xp.applyAsDouble(each.getKey())))
                .toList();
    }

    /** Where the party hunts at this level. */
    public Step choice(int level) {
        String title = "Best area at level " + level;
        return grounds.best(level)
                .map(hunt -> new Step(
                        title,
                        Numbers.fill(
                                        "It pays {} XP an hour, the most of any that is not too hard.",
                                        Math.rint(hunt.xpPerHour()))
                                + ties(hunt),
                        hunt.area().name(),
                        Optional.of(() -> xpPerHour(hunt))))
                .orElseGet(() -> new Step(title, whyNowhere(level), "none"));
    }

    public String whyNowhere(int level) {
        return "Level " + level + " has nowhere to hunt: "
                + (grounds.at(level).isEmpty()
                        ? "no area has a hostile creature."
                        : grounds.at(level).stream().anyMatch(hunt -> hunt.difficulty() == AreaHunt.Difficulty.FAIR)
                                ? "the areas that are not too hard pay nothing."
                                : "every area is too hard.");
    }

    private String ties(AreaHunt best) {
        long others = grounds.ranked(best.level()).stream()
                        .filter(hunt -> hunt.xpPerHour() == best.xpPerHour())
                        .count()
                - 1;
        return others == 0
                ? ""
                : " " + Numbers.count((double) others, "other area pays", "other areas pay") + " the same.";
    }
}
