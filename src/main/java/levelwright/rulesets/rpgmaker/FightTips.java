package levelwright.rulesets.rpgmaker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.rpgmaker.battle.Battler;
import levelwright.rpgmaker.battle.Blows;
import levelwright.rpgmaker.battle.Dice;
import levelwright.rpgmaker.battle.UnknownFight;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Matchup;
import levelwright.rpgmaker.journey.Stage;
import levelwright.ruleset.Diagnostic;
import levelwright.rulesets.rpgmaker.parameters.ProjectTables;
import levelwright.rulesets.rpgmaker.parameters.Setup;
import levelwright.rulesets.rpgmaker.views.FightView;
import levelwright.rulesets.rpgmaker.views.JourneyView;
import levelwright.table.CellReference;

/** Tips on enemies and danger, by what the first few players meet. */
record FightTips(Setup setup, ProgressMonitor monitor) {
    private static final int FIGHTS = 200;
    /** A fight is hopeless if no more than this share of them is won. */
    private static final double HOPELESS = 0.02;
    /** Danger jumps where the share of players who are wiped out rises by this much. */
    private static final double JUMP = 0.5;

    Stream<Diagnostic> all() {
        Crowd scouts = setup.scouts(monitor);
        List<Diagnostic> tips = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        List<Troop> troops = setup.troops().stream()
                .sorted(Comparator.comparingInt(
                        troop -> scouts.levelOnMeeting(troop).orElse(Integer.MAX_VALUE)))
                .toList();
        for (Troop troop : troops) {
            monitor.checkCancelled();
            OptionalInt met = scouts.levelOnMeeting(troop);
            try {
                for (Enemy enemy : troop.enemies()) {
                    if (seen.add(enemy.id())) {
                        harmless(enemy, troop, met).ifPresent(tips::add);
                        invulnerable(enemy, troop, met).ifPresent(tips::add);
                    }
                }
                met.ifPresent(level -> hopeless(troop, level).ifPresent(tips::add));
            } catch (UnknownFight e) {
                // A notice names the formula.
            }
        }
        tips.addAll(jumps(scouts));
        fightAtEveryStep().ifPresent(tips::add);
        return Stream.concat(tips.stream(), mapsLeftOut().stream());
    }

    /** One that the journey does not meet is tried against a party of level 1. A healer or a runaway is meant to be harmless. */
    private Optional<Diagnostic> harmless(Enemy enemy, Troop troop, OptionalInt met) {
        List<Skill> attacks = enemy.patterns().stream()
                .map(Enemy.Pattern::skill)
                .filter(Skill::harms)
                .toList();
        Dice dice = new Dice(0);
        Battler[] party = setup.matchup(troop, met.orElse(1), monitor).party(dice);
        Battler self = new Battler(setup.game, enemy, enemy.build(), dice);
        Blows blows = new Blows(setup.game, dice, null);
        if (party.length == 0
                || (attacks.isEmpty() && !enemy.patterns().isEmpty())
                || attacks.stream()
                        .anyMatch(skill -> Stream.of(party).anyMatch(actor -> blows.expected(self, skill, actor) > 0))
                || enemy.patterns().stream().anyMatch(pattern -> harmsOtherwise(pattern.skill()))) {
            return Optional.empty();
        }
        String cause = attacks.isEmpty()
                ? "can never hit, since it has no action pattern."
                : attacks.stream().allMatch(skill -> skill.hitType() == Skill.HitType.PHYSICAL)
                                && self.traits().extraRate(Stats.HIT) <= 0
                        ? "can never hit, since no trait gives it a hit rate."
                        : "can never hurt the party" + atLevel(met, 1);
        return Optional.of(tip("cannot-hit", enemy, cause, Stats.ATTACK));
    }

    /** By a state of its own, a common event or a loss of HP among its effects. */
    private static boolean harmsOtherwise(Skill skill) {
        return skill.scope().isForFoes()
                && skill.effects().stream()
                        .anyMatch(effect -> effect.id() != 0 || effect.code() == Skill.Effect.RECOVER_HP);
    }

    /** One that the journey does not meet is tried against a party of the highest level. */
    private Optional<Diagnostic> invulnerable(Enemy enemy, Troop troop, OptionalInt met) {
        Dice dice = new Dice(0);
        Battler[] party =
                setup.matchup(troop, met.orElse(setup.game.maxLevel()), monitor).party(dice);
        Battler self = new Battler(setup.game, enemy, enemy.build(), dice);
        Blows blows = new Blows(setup.game, dice, null);
        boolean canBeHurt = Stream.of(party)
                .anyMatch(actor -> Stream.concat(Stream.ofNullable(actor.attack()), actor.build().skills.stream())
                        .anyMatch(skill -> skill.harms() && blows.expected(actor, skill, self) > 0));
        return canBeHurt || party.length == 0
                ? Optional.empty()
                : Optional.of(tip(
                        "cannot-be-hurt",
                        enemy,
                        "can never be hurt by the party" + atLevel(met, setup.game.maxLevel()),
                        Stats.DEFENCE));
    }

    private static String atLevel(OptionalInt met, int otherwise) {
        return met.isPresent()
                ? " at level " + met.getAsInt() + ", where it is met."
                : ", even at level " + otherwise + ".";
    }

    private static Diagnostic tip(String id, Enemy enemy, String words, int stat) {
        return Diagnostic.advice(
                id,
                Names.quote(enemy.title()) + " " + words,
                new CellReference(ProjectTables.ENEMIES, enemy.id(), ProjectTables.STATS.get(stat)));
    }

    private Optional<Diagnostic> hopeless(Troop troop, int level) {
        Matchup matchup = setup.matchup(troop, level, monitor);
        int wins = 0;
        for (int fight = 0; fight < FIGHTS && wins <= HOPELESS * FIGHTS; fight++) {
            wins += matchup.play(fight, fight + 1).wins();
        }
        if (wins > HOPELESS * FIGHTS || setup.route.mayBeLost(troop)) {
            return Optional.empty();
        }
        return Optional.of(Diagnostic.advice(
                "hopeless-fight",
                "Next to nobody wins against " + Names.quote(troop.title()) + " at level " + level
                        + ", where it is met.",
                new CellReference(FightView.WIN_CHANCE, troop.id(), Integer.toString(level))));
    }

    /** Stages without fights are passed over. */
    private List<Diagnostic> jumps(Crowd scouts) {
        List<Diagnostic> jumps = new ArrayList<>();
        double before = 0;
        for (int stage = 0, known = scouts.knownStages(); stage < known; stage++) {
            if (setup.route.troopsOf(stage).isEmpty()) {
                continue;
            }
            double danger = scouts.wipeChance(stage).orElse(0);
            String name = setup.route.stages.get(stage).name();
            if (danger - before >= JUMP) {
                jumps.add(Diagnostic.advice(
                        "danger-jump",
                        "The danger jumps in " + Names.quote(name) + ", where most players are wiped out.",
                        new CellReference(JourneyView.ID, name, JourneyView.WIPE_CHANCE)));
            }
            before = danger;
        }
        return jumps;
    }

    /** A game that does this mostly turns its encounters on and off by an event, which we cannot follow. */
    private Optional<Diagnostic> fightAtEveryStep() {
        List<Stage> stages = setup.route.stages.stream()
                .filter(stage ->
                        stage.maps().stream().anyMatch(map -> !map.zones().isEmpty() && map.encounterSteps() == 1))
                .toList();
        return stages.stream()
                .findFirst()
                .map(first -> Diagnostic.advice(
                        "fight-at-every-step",
                        "A fight comes at every step in "
                                + Names.brief(stages.stream().map(Stage::name).toList(), 4)
                                + ". If an event spaces them out, set the stage's steps to the fights that a player has there.",
                        new CellReference(JourneyView.ID, first.name(), "fights")));
    }

    private Optional<Diagnostic> mapsLeftOut() {
        List<Stage> stages = setup.route.stages;
        Set<Integer> used = stages.stream()
                .flatMap(stage -> stage.maps().stream())
                .map(GameMap::id)
                .collect(Collectors.toSet());
        List<String> names = setup.game.maps().all().stream()
                .filter(map -> !used.contains(map.id())
                        && !(map.zones().isEmpty() && map.fights().isEmpty()))
                .map(map -> map.title() + " (map " + map.id() + ")")
                .toList();
        return names.isEmpty() || stages.isEmpty()
                ? Optional.empty()
                : Optional.of(Diagnostic.advice(
                        "maps-left-out",
                        "These maps have fights, and are in no stage of the journey: " + Names.brief(names, 4) + ".",
                        new CellReference(
                                JourneyView.ID, stages.get(stages.size() - 1).name(), JourneyView.LEVEL)));
    }
}
