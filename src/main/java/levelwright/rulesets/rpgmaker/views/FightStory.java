package levelwright.rulesets.rpgmaker.views;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.rpgmaker.battle.Bag;
import levelwright.rpgmaker.battle.Battle;
import levelwright.rpgmaker.battle.BattleLog;
import levelwright.rpgmaker.battle.Blow;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Build;
import levelwright.rpgmaker.data.Gear;
import levelwright.rpgmaker.data.Outfit;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.formula.DamageFormula;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Matchup;
import levelwright.rulesets.rpgmaker.parameters.Setup;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Step;

/** Explains one troop at one level: who fights, one blow worked through, and the first of the fights, round by round. */
record FightStory(Setup setup, Crowd scouts, Troop troop, int level) implements Explanation {
    @Override
    public List<Step> steps() {
        Matchup matchup = setup.matchup(troop, level, ProgressMonitor.NONE);
        BattleLog log = new BattleLog();
        Battle battle = matchup.battle(0, log);
        String result = Names.fold(battle.fight().name());
        List<Actor> party = matchup.outfits.stream().map(Outfit::actor).toList();
        List<Step> steps = new ArrayList<>(Caveats.notFollowed(setup.game, List.of(troop), party, true, List.of()));
        steps.add(new Step(
                "≈ Party",
                Names.brief(party.stream().map(Actor::title).toList()) + ", rested, with " + gear(),
                "level " + level,
                Optional.of(() -> party(matchup))));
        OptionalInt met = scouts.levelOnMeeting(troop);
        OptionalInt stage = setup.route.firstStageOf(troop);
        steps.add(new Step(
                "Troop",
                met.isPresent() && stage.isPresent()
                        ? "The journey meets it at level " + met.getAsInt() + ", in "
                                + setup.route.stages.get(stage.getAsInt()).name() + "."
                        : stage.isPresent()
                                ? "The players do not get as far as this troop."
                                : "No stage of the journey has this troop.",
                Numbers.count(troop.enemies().size(), "enemy", "enemies"),
                Optional.of(() -> troop.enemies().stream()
                        .distinct()
                        .map(enemy -> new Step(enemy.title(), statsOf(enemy.build()), ""))
                        .toList())));
        List<String> names = party.stream().map(Actor::title).toList();
        firstBlow(log, "One blow", names::contains).ifPresent(steps::add);
        firstBlow(log, "An enemy's blow", user -> !names.contains(user)).ifPresent(steps::add);
        steps.add(new Step(
                "One fight",
                setup.game.engine().title() + ". " + Caveats.policy(setup.route.habits),
                (result.equals("endless") ? "not won" : result) + ", round " + battle.rounds(),
                Optional.of(() -> rounds(log))));
        return steps;
    }

    private static Optional<Step> firstBlow(BattleLog log, String title, Predicate<String> isByWantedUser) {
        return log.rounds().stream()
                .flatMap(round -> round.deeds().stream())
                .filter(deed -> isByWantedUser.test(deed.user()))
                .flatMap(deed -> deed.results().stream())
                .filter(result -> result.blow().isPresent())
                .findFirst()
                .map(result -> blow(title, result));
    }

    private String gear() {
        if (!setup.route.habits.changesGear()) {
            return "their starting gear and no items";
        }
        int known = scouts.levelWhereCutShort().orElse(level);
        return known < level
                ? "only the gear and items of level " + known
                        + ", where the journey stops. A real party would have better"
                : "the gear and items that the journey has by then";
    }

    private List<Step> party(Matchup matchup) {
        Stream<Step> members = matchup.outfits.stream().map(outfit -> {
            Build build = outfit.at(level);
            String skills = build.skills.isEmpty()
                    ? ""
                    : "\nSkills: "
                            + Names.brief(
                                    build.skills.stream().map(Skill::title).toList());
            return new Step(
                    outfit.actor().title(),
                    statsOf(build) + "\nGear: " + gearOf(outfit) + skills,
                    "level " + build.level);
        });
        return Stream.concat(members, Stream.of(new Step("Items", itemsOf(matchup.bag), "")))
                .toList();
    }

    private String statsOf(Build build) {
        return IntStream.range(0, Stats.COUNT)
                .mapToObj(stat -> setup.game.terms().stats().get(stat) + " " + Numbers.forExplanation(build.stat(stat)))
                .collect(joining(", "));
    }

    static String gearOf(Outfit outfit) {
        return outfit.gear().isEmpty()
                ? "none"
                : outfit.gear().stream().map(Gear::title).collect(joining(", "));
    }

    static String itemsOf(Bag bag) {
        return bag.kinds().isEmpty()
                ? "none"
                : Names.brief(bag.kinds().stream()
                        .map(item -> bag.count(item) + " " + item.title())
                        .toList());
    }

    private static List<Step> rounds(BattleLog log) {
        List<Step> steps = new ArrayList<>();
        for (BattleLog.Round round : log.rounds()) {
            String text = round.deeds().stream()
                    .map(deed -> deed.user() + " uses " + deed.skill()
                            + (deed.results().isEmpty() ? "" : ": ")
                            + deed.results().stream()
                                    .map(each -> each.target() + " " + each.effect())
                                    .collect(joining("; "))
                            + ".\n")
                    .collect(joining());
            steps.add(new Step(
                    "Round " + (steps.size() + 1),
                    text + "HP left: " + round.standing(),
                    "",
                    Optional.of(() -> blows(round))));
        }
        return steps;
    }

    private static List<Step> blows(BattleLog.Round round) {
        List<Step> steps = new ArrayList<>();
        for (BattleLog.Deed deed : round.deeds()) {
            deed.results().stream()
                    .filter(each -> each.blow().isPresent())
                    .forEach(each -> steps.add(blow("Blow " + (steps.size() + 1), each)));
        }
        return steps;
    }

    private static Step blow(String title, BattleLog.Result result) {
        Blow blow = result.blow().orElseThrow();
        return new Step(
                title,
                blow.user() + " uses " + blow.skill().title() + " on " + result.target(),
                Numbers.forExplanation(blow.value()),
                Optional.of(() -> worked(blow)));
    }

    /** In the engine's order. A rate of 1 is left out. */
    private static List<Step> worked(Blow blow) {
        List<Step> steps = new ArrayList<>();
        DamageFormula formula = blow.skill().damage().formula();
        steps.add(new Step(
                "Chance to land",
                "by its success rate, the user's hit rate and the target's evasion",
                Format.CHANCE.show(blow.chanceToLand())));
        steps.add(new Step(
                blow.skill().damage().isStandIn() ? "Stand-in formula" : "Formula",
                formula.text() + "\n" + blow.filledIn(),
                blow.base()));
        double value = times(steps, "Element", blow.base(), blow.elementRate());
        value = times(steps, "The target's damage or recovery rate", value, blow.damageRate());
        value = times(steps, "Critical hit", value, blow.isCritical() ? 3 : 1);
        double varied = value + (value >= 0 ? blow.luck() : -blow.luck());
        steps.add(new Step(
                "Variance",
                Numbers.fill(
                        "{}% is up to {} either way, and this time it is {}",
                        blow.skill().damage().variance(), blow.spread(), varied - value),
                varied));
        if (blow.guardDivisor() != 1) {
            steps.add(new Step(
                    "Guard", Numbers.fill("{} ÷ {}", varied, blow.guardDivisor()), varied / blow.guardDivisor()));
        }
        steps.add(new Step(blow.skill().damage().isRecovery() ? "Recovery" : "Damage", "rounded", blow.value()));
        return steps;
    }

    private static double times(List<Step> steps, String title, double value, double rate) {
        if (rate != 1) {
            steps.add(new Step(title, Numbers.fill("{} × {}", value, rate), value * rate));
        }
        return value * rate;
    }
}
