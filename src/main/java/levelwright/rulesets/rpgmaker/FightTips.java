package levelwright.rulesets.rpgmaker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.rpgmaker.battle.Battler;
import levelwright.rpgmaker.battle.Blows;
import levelwright.rpgmaker.battle.Dice;
import levelwright.rpgmaker.battle.UnknownFight;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Matchup;
import levelwright.ruleset.Diagnostic;
import levelwright.rulesets.rpgmaker.parameters.ProjectTables;
import levelwright.rulesets.rpgmaker.parameters.Setup;
import levelwright.rulesets.rpgmaker.views.FightView;
import levelwright.rulesets.rpgmaker.views.JourneyView;
import levelwright.table.CellReference;

/** Tips on enemies and danger, by what the first few players meet. */
record FightTips(Setup setup, ProgressMonitor monitor) {
    private static final int FIGHTS = 200;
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
        return Stream.concat(tips.stream(), jumps(scouts).stream());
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
                        .anyMatch(
                                skill -> Stream.of(party).anyMatch(actor -> blows.expected(self, skill, actor) > 0))) {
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
        if (setup.route.mayBeLost(troop)
                || IntStream.range(0, FIGHTS)
                        .anyMatch(fight -> matchup.play(fight, fight + 1).wins() > 0)) {
            return Optional.empty();
        }
        return Optional.of(Diagnostic.advice(
                "hopeless-fight",
                "Nobody beats " + Names.quote(troop.title()) + " at level " + level
                        + ", where it is met: a rested party lost all of " + FIGHTS + " fights.",
                new CellReference(FightView.WIN_CHANCE, troop.id(), Integer.toString(level))));
    }

    /** Stages without fights are passed over. */
    private List<Diagnostic> jumps(Crowd scouts) {
        List<Diagnostic> jumps = new ArrayList<>();
        double before = 0;
        for (int stage = 0;
                stage < scouts.unknown().map(Crowd.Unknown::stage).orElse(setup.route.stages.size());
                stage++) {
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
}
