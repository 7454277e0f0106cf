package levelwright.rulesets.simplexp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.parameter.Value;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.PowerLevelling;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.SimpleXpRule;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.simplexp.server.ModuleAdvisor;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.rulesets.simplexp.views.PowerLevellingView;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;

/** What a builder would want to know about Simple XP's settings. */
public final class SimpleXpAdvisor {
    private static final double CARRY_WORTH_TELLING = 1.25;
    private static final double SLOWER_WORTH_TELLING = 0.9;
    private static final int PENALTY_TRIED = 15;
    private static final int LARGEST_PARTY = 8;

    private SimpleXpAdvisor() {}

    static List<Diagnostic> of(Evaluator evaluator, PaceSource pace) {
        return advice(evaluator, pace, true);
    }

    /** The advice that holds for any ruleset that pays by Simple XP, whatever its pacing. */
    public static List<Diagnostic> aboutAwards(Evaluator evaluator, PaceSource pace) {
        return advice(evaluator, pace, false);
    }

    private static List<Diagnostic> advice(Evaluator evaluator, PaceSource pace, boolean withPacing) {
        List<Diagnostic> advice = new ArrayList<>();
        tougherPaysLess(evaluator).ifPresent(advice::add);
        higherLevelPaysMore(evaluator).ifPresent(advice::add);
        if (withPacing) {
            suddenWall(pace.levelUps(evaluator)).ifPresent(advice::add);
            partyIsSlower(evaluator).ifPresent(advice::add);
        }
        worstCarry(evaluator, pace).ifPresent(advice::add);
        scriptDiffers(evaluator).ifPresent(advice::add);
        advice.addAll(ModuleAdvisor.advice(evaluator, pace));
        return advice;
    }

    private static Optional<Diagnostic> tougherPaysLess(Evaluator evaluator) {
        Table awards = evaluator.table(AwardsView.ID);
        return largestDrop(awards, 0, -1)
                .map(at -> Diagnostic.advice(
                        "tougher-foe-pays-less",
                        "A tougher foe pays less: at level " + (at.row() + 1) + ", "
                                + awards.columnAt(at).id() + " pays " + awards.show(at.row(), at.column())
                                + " XP, and "
                                + awards.columns().get(at.column() - 1).id() + " pays "
                                + awards.show(at.row(), at.column() - 1) + ".",
                        awards.reference(AwardsView.ID, at)));
    }

    private static Optional<Diagnostic> higherLevelPaysMore(Evaluator evaluator) {
        Table awards = evaluator.table(AwardsView.ID);
        return largestDrop(awards, 1, 0)
                .map(at -> Diagnostic.advice(
                        "higher-level-earns-more",
                        "The same foe pays more at a higher level: "
                                + awards.columnAt(at).id() + " pays " + awards.show(at.row(), at.column())
                                + " XP at level " + (at.row() + 1) + ", and " + awards.show(at.row() + 1, at.column())
                                + " at level " + (at.row() + 2) + ".",
                        awards.reference(AwardsView.ID, new Position(at.row() + 1, at.column()))));
    }

    /** The cell that is furthest, in proportion, below its neighbour so many rows down and columns along. */
    private static Optional<Position> largestDrop(Table table, int down, int along) {
        ToDoubleFunction<Position> ratio = at -> (1 + table.cell(at).number().orElse(Double.NaN))
                / (1 + table.cell(at.row() + down, at.column() + along).number().orElse(Double.NaN));
        Position last =
                new Position(table.rows().size() - 1 - down, table.columns().size() - 1);
        return new CellRange("", table, new Position(0, -along), last)
                .positions()
                .filter(at -> ratio.applyAsDouble(at) < 1)
                .min(Comparator.comparingDouble(ratio));
    }

    private static Optional<Diagnostic> suddenWall(List<LevelUp> levelUps) {
        return IntStream.range(1, levelUps.size())
                .filter(i -> levelUps.get(i).kills() > 2 * levelUps.get(i - 1).kills())
                .boxed()
                .max(Comparator.comparingDouble(i -> (double) levelUps.get(i).kills()
                        / (double) Math.max(1, levelUps.get(i - 1).kills())))
                .map(i -> Diagnostic.advice(
                        "sudden-slow-level",
                        Numbers.fill(
                                "Level {} takes over twice as long as the one before: {} kills against {}.",
                                levelUps.get(i).level(),
                                (double) levelUps.get(i).kills(),
                                (double) levelUps.get(i - 1).kills()),
                        new CellReference(Pacing.ID, levelUps.get(i).level(), "kills")));
    }

    /** A party of n kills n times as fast, and loses only where small shares are rounded down. */
    private static Optional<Diagnostic> partyIsSlower(Evaluator evaluator) {
        record Share(int level, int players, int each, int solo) {
            double pace() {
                return (double) players * each / solo;
            }
        }
        PlayAssumptions play = PlaySource.of(evaluator);
        List<Share> shares = new ArrayList<>();
        for (int level = 1; level < play.levelCap(); level++) {
            int solo = play.withPlayers(1).usualAward(level).xp();
            for (int players = 2; players <= LARGEST_PARTY; players++) {
                shares.add(new Share(
                        level,
                        players,
                        play.withPlayers(players).usualAward(level).xp(),
                        solo));
            }
        }
        String text = "At level {}, a party of {} that kills {} times as fast still levels slower than a lone player: "
                + (play.rule() instanceof SimpleXpRule ? "rounding" : "sharing")
                + " leaves each {} XP a kill, against a lone player's {}.";
        return shares.stream()
                .filter(share -> share.pace() < SLOWER_WORTH_TELLING)
                .min(Comparator.comparingDouble(Share::pace))
                .map(share -> Diagnostic.advice(
                        "party-levels-slower",
                        Numbers.fill(text, share.level(), share.players(), share.players(), share.each(), share.solo()),
                        new CellReference(Pacing.ID, share.level() + 1, "award")));
    }

    private static Optional<Diagnostic> worstCarry(Evaluator evaluator, PaceSource pace) {
        Table table = evaluator.table(PowerLevellingView.ID);
        Position at = table.largest().orElse(null);
        if (at == null || table.cell(at).number().orElseThrow() <= CARRY_WORTH_TELLING) {
            return Optional.empty();
        }
        PowerLevelling carry = PowerLevelling.of(PlaySource.of(evaluator), at.row() + 1, pace.toughestFoe(evaluator))
                .get(at.column() - at.row());
        String text = "A level " + (at.row() + 1) + " in a party with a level " + carry.carrier() + " earns "
                + table.show(at.row(), at.column()) + " their usual XP, from "
                + RatingColumns.name(carry.best().cr()) + ".";
        if (ServerParameters.runsSimpleXp(evaluator.values())) {
            text += carryAdvice(evaluator, table.cell(at).number().orElseThrow());
        }
        return Optional.of(Diagnostic.advice("worst-carry", text, table.reference(PowerLevellingView.ID, at)));
    }

    /** A higher penalty is tried before it is advised, since it does nothing where the award is at its cap. */
    private static String carryAdvice(Evaluator evaluator, double worst) {
        Script script = ScriptParameters.script(evaluator.values());
        List<String> ways = new ArrayList<>();
        Rational higher = ScriptParameters.PENALTY
                .range()
                .nearest(Rational.of(script.rating().crPenalty() + PENALTY_TRIED));
        Table tried = evaluator
                .with(evaluator.settings().with(ScriptParameters.PENALTY, new Value.Amount(higher)))
                .table(PowerLevellingView.ID);
        if (tried.largest()
                .filter(at -> tried.cell(at).number().orElseThrow() < 0.95 * worst)
                .isPresent()) {
            ways.add("a higher " + ScriptParameters.PENALTY.label());
        }
        String gap = ScriptParameters.GAP.label();
        if (script.version().asPublished()) {
            ways.add("a " + gap + " in a script that applies it");
        } else if (script.levelGap().maxPartyLevelGap() != 1) {
            // Under 1 there is only 0, which is no limit at all.
            ways.add(script.levelGap().maxPartyLevelGap() == 0 ? "setting a " + gap : "a smaller " + gap);
        }
        return ways.isEmpty() ? "" : " To reduce that, try " + String.join(", or ", ways) + ".";
    }

    private static Optional<Diagnostic> scriptDiffers(Evaluator evaluator) {
        return SimpleXpNotices.behavioursDiffer(
                        evaluator, List.of(evaluator.view(AwardsView.ID), evaluator.view(PowerLevellingView.ID)))
                .map(notice -> Diagnostic.advice("original-script-differs", notice.text(), notice.cell()));
    }
}
