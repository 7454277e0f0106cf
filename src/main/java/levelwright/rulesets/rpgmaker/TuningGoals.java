package levelwright.rulesets.rpgmaker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rpgmaker.battle.UnknownFight;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.io.Place;
import levelwright.rpgmaker.journey.Kit;
import levelwright.rpgmaker.journey.Matchup;
import levelwright.rpgmaker.journey.Playthrough;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.capability.Aim;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.Target;
import levelwright.rulesets.rpgmaker.parameters.GameParameters;
import levelwright.rulesets.rpgmaker.parameters.ProjectTables;
import levelwright.rulesets.rpgmaker.parameters.Setup;
import levelwright.rulesets.rpgmaker.parameters.Setups;
import levelwright.rulesets.rpgmaker.views.Caveats;
import levelwright.rulesets.rpgmaker.views.FightView;
import levelwright.rulesets.rpgmaker.views.JourneyView;
import levelwright.simulation.Band;
import levelwright.table.CellReference;
import levelwright.table.Format;

/** The ready-made solves. Each finds its answer by halving, since a chance is flat far from there, and the solver then confirms it. */
record TuningGoals(Setups setups) implements GoalProvider {
    private static final Group ASKED = new Group("", "");
    private static final NumberParameter CHANCE = ASKED.own(
                    "chance", "Chance to win", "For a rested party, at the level at which the troop is met.")
            .whole("%", 70, 1, 99);
    /** A slider or an enemy is tried from a fiftieth of what it is to fifty times as much. */
    private static final double WIDEST = 50;

    private static final double NEARBY = 1.5;
    /** Halving ends when the two ends differ by less than this factor. */
    private static final double PRECISION = 1.004;

    private static final int ROUGH_FIGHTS = 200;
    private static final double TOLERANCE = 3;

    @Override
    public List<Goal> goals(Values values) {
        Setup setup = setups.of(values);
        List<ChoiceParameter.Option> troops = new ArrayList<>();
        setup.route.stages.forEach(stage -> stage.fights().forEach(troop -> troops.add(0, option(troop))));
        IntStream.range(0, setup.route.stages.size())
                .forEach(stage -> setup.route.troopsOf(stage).forEach(troop -> troops.add(option(troop))));
        if (troops.isEmpty()) {
            return List.of();
        }
        ChoiceParameter troop = new ChoiceParameter(
                ASKED.own(
                        "troop",
                        "Troop",
                        "Its strongest enemy's HP and attack move together, in every troop that has that enemy."),
                troops.stream().distinct().toList());
        int cap = Math.max(2, setup.game.maxLevel());
        NumberParameter level = ASKED.own(
                        "level",
                        "Final level",
                        "On leaving the last stage. Every enemy's EXP is scaled alike. Set this before you tune a boss.")
                .whole("", Math.min(20, cap), 2, cap);
        List<String> views = List.of(JourneyView.ID, FightView.WIN_CHANCE, Pacing.ID, ProjectTables.ENEMIES);
        return List.of(
                new Goal(
                        "tune-boss",
                        "Tune a boss",
                        views,
                        List.of(troop, CHANCE),
                        (evaluator, answers) ->
                                boss(evaluator, Integer.parseInt(answers.text(troop)), answers.whole(CHANCE) / 100.0)),
                new Goal(
                        "final-level",
                        "Set the final level",
                        views,
                        List.of(level),
                        (evaluator, answers) -> finalLevel(evaluator, answers.whole(level))));
    }

    private static ChoiceParameter.Option option(Troop troop) {
        return new ChoiceParameter.Option(Integer.toString(troop.id()), troop.title() + " (troop " + troop.id() + ")");
    }

    private Aim boss(Evaluator evaluator, int troopId, double chance) {
        Values start = evaluator.values();
        ProgressMonitor monitor = evaluator.monitor();
        Setup setup = playable(start, monitor);
        Troop troop = setup.game.troops().get(troopId);
        int level = setup.scouts(monitor)
                .levelOnMeeting(troop)
                .orElseThrow(
                        () -> new BadInputException("the players do not get as far as " + Names.quote(troop.title())
                                + ", so it has no level at which it is met; tune what stops them first"));
        Enemy enemy = troop.enemies().stream()
                .max(Comparator.comparingDouble(each -> each.build().stat(Stats.MAX_HP)))
                .orElseThrow(() -> new BadInputException("all the enemies of " + Names.quote(troop.title())
                        + " appear halfway, by a battle event that we do not follow"));
        Address hp = cellOf(enemy, Stats.MAX_HP, evaluator);
        Address attack = cellOf(enemy, Stats.ATTACK, evaluator);
        // The rough search keeps the party as it is now, which spares playing the journey again for each try.
        Optional<Kit> kit = setup.kitAt(level, monitor);
        double both = crossing(WIDEST, factor -> {
            Troop tried = setups.of(scaled(scaled(start, hp, factor), attack, factor))
                    .game
                    .troops()
                    .get(troopId);
            return winChance(new Matchup(setup.route, tried, level, kit, setup.seed), ROUGH_FIGHTS) < chance;
        });
        // One point of attack may be a large step, so the HP then closes the rest of the gap.
        Values near = scaled(scaled(start, hp, both), attack, both);
        Values found = scaled(near, hp, crossing(NEARBY, factor -> {
            Setup tried = setups.of(scaled(near, hp, factor));
            return winChance(tried.matchup(tried.game.troops().get(troopId), level, monitor), tried.runs) < chance;
        }));
        CellReference cell = new CellReference(FightView.WIN_CHANCE, troopId, Integer.toString(level));
        return new Aim(
                List.of(new Target(cell, chance)),
                Optional.empty(),
                List.of(exactly(hp, found), exactly(attack, found)),
                TOLERANCE,
                (before, after, tolerance, met) -> bossReport(troop, enemy, cell, before, after, met));
    }

    private static double winChance(Matchup matchup, int fights) {
        try {
            return matchup.play(0, fights).winChance();
        } catch (UnknownFight e) {
            throw new BadInputException(e.cause(), e);
        }
    }

    private List<String> bossReport(
            Troop troop, Enemy enemy, CellReference cell, Evaluator before, Evaluator after, boolean met) {
        List<String> sentences = new ArrayList<>(
                List.of((met ? "" : "The search found nothing nearer. ") + "The party beats " + troop.title() + " "
                        + after.cell(cell).content().show(Format.CHANCE) + " of the time at level " + cell.column()
                        + ", instead of "
                        + before.cell(cell).content().show(Format.CHANCE) + "."));
        Setup setup = setups.of(after.values());
        List<String> others = setup.troops().stream()
                .filter(other -> other.id() != troop.id()
                        && other.members().stream()
                                .anyMatch(member -> member.enemy().id() == enemy.id()))
                .map(Troop::title)
                .toList();
        if (!others.isEmpty()) {
            sentences.add(enemy.title() + " is also in " + Names.briefQuoted(others) + ", which changes with it.");
        }
        int level = setup.scouts(after.monitor())
                .levelOnMeeting(setup.game.troops().get(troop.id()))
                .orElse(0);
        if (level > 0 && !cell.column().equals(Integer.toString(level))) {
            sentences.add("It is now met at level " + level + ", so tune it once more.");
        }
        if (!Caveats.of(troop).isEmpty() || !setup.game.plugins().isEmpty()) {
            sentences.add("This is without the plugins and battle events that we do not follow.");
        }
        return sentences;
    }

    private Aim finalLevel(Evaluator evaluator, int level) {
        Values start = evaluator.values();
        ProgressMonitor monitor = evaluator.monitor();
        Setup setup = playable(start, monitor);
        setup.scouts(monitor).unknown().ifPresent(unknown -> {
            throw new BadInputException(unknown.fight().cause());
        });
        int last = setup.route.stages.size() - 1;
        Address exp = new Address.TopLevel(GameParameters.EXP);
        Values usual = exp.write(start, GameParameters.EXP.defaultValue());
        // The middle of the percentages that give this level is the safest.
        IntToDoubleFunction reaching = wanted -> crossing(WIDEST, factor -> {
            List<Playthrough.Passage> finishers =
                    setups.of(scaled(usual, exp, factor)).scouts(monitor).leaving(last);
            return !finishers.isEmpty()
                    && Band.of(finishers.stream().mapToDouble(Playthrough.Passage::level))
                                    .median()
                            >= wanted;
        });
        double least = reaching.applyAsDouble(level);
        Values found = scaled(
                usual,
                exp,
                level == setup.game.maxLevel() ? least * 1.02 : Math.sqrt(least * reaching.applyAsDouble(level + 1)));
        CellReference cell =
                new CellReference(JourneyView.ID, setup.route.stages.get(last).name(), JourneyView.LEVEL);
        CellReference hours = new CellReference(JourneyView.ID, cell.row(), JourneyView.HOURS);
        return new Aim(
                List.of(new Target(cell, level)),
                Optional.empty(),
                List.of(exactly(exp, found)),
                0,
                (before, after, tolerance, met) -> List.of(
                        (met ? "" : "The search found nothing nearer. ") + "The final level is "
                                + after.cell(cell).content().show(Format.WHOLE) + ", and was "
                                + before.cell(cell).content().show(Format.WHOLE) + ".",
                        "The game takes " + after.cell(hours).content().show(Format.HOURS) + ", and took "
                                + before.cell(hours).content().show(Format.HOURS)
                                + ". Fights are now met at other levels, so look at the bosses again."));
    }

    private Setup playable(Values values, ProgressMonitor monitor) {
        monitor.checkCancelled();
        Setup setup = setups.of(values);
        if (!setup.problem.isEmpty()) {
            throw new BadInputException(setup.problem);
        }
        return setup;
    }

    private Address cellOf(Enemy enemy, int stat, Evaluator evaluator) {
        String column = ProjectTables.STATS.get(stat);
        if (setups.tuning(evaluator.values()).byFormula.contains(Place.of("Enemies", enemy, "params/" + stat))) {
            throw new BadInputException("your formula gives the enemies' " + Names.quote(column)
                    + ", so one enemy's cannot move; change that formula instead");
        }
        return Address.parse(
                String.join(".", "data", ProjectTables.ENEMIES, Integer.toString(enemy.id()), column),
                evaluator.settings().ruleset().parameters(),
                evaluator.values());
    }

    /** The factor, between 1/{@code widest} and {@code widest}, at which the test turns true. */
    private static double crossing(double widest, DoublePredicate isPast) {
        double low = 1 / widest;
        double high = widest;
        while (high > low * PRECISION) {
            double middle = Math.sqrt(low * high);
            if (isPast.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return Math.sqrt(low * high);
    }

    private static double numberAt(Address address, Values values) {
        return ((Value.Amount) address.read(values)).number().toDouble();
    }

    private static Values scaled(Values values, Address address, double factor) {
        return address.write(values, Value.of(Math.max(1, Math.round(numberAt(address, values) * factor))));
    }

    private static Aim.Limit exactly(Address address, Values values) {
        Rational number = ((Value.Amount) address.read(values)).number();
        return new Aim.Limit(address, new Range(number, number));
    }
}
