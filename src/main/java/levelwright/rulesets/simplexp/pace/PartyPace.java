package levelwright.rulesets.simplexp.pace;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import levelwright.core.Rational;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.SharedResult;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.areas.Hunter;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.RatingColumns;

/** The pace of the usual party, for which every kill takes the same time. */
public final class PartyPace implements PaceSource, SharedResult<PartyPace.Computed> {
    /** One evaluator's. */
    public record Computed(HuntingGrounds grounds, List<LevelUp> levelUps) {}

    private record UsualHunter(PlayAssumptions play) implements Hunter {
        @Override
        public DoubleUnaryOperator xpAt(int level) {
            DoubleFunction<Award> pay = play.payAt(level);
            return cr -> pay.apply(cr).xp();
        }

        @Override
        public double seconds(int level, double cr) {
            return 3600.0 / play.killsPerHour();
        }

        @Override
        public boolean isSafe(int level, double cr) {
            return true;
        }
    }

    private final AreaCache areas = new AreaCache();

    @Override
    public HuntingGrounds grounds(Evaluator evaluator) {
        return evaluator.get(this).grounds();
    }

    @Override
    public List<LevelUp> levelUps(Evaluator evaluator) {
        return evaluator.get(this).levelUps();
    }

    @Override
    public OwnAward ownAward(Evaluator evaluator, int level) {
        if (AreaParameters.huntsInModule(evaluator.values())) {
            return new OwnAward(
                    levelUps(evaluator).get(level - 1).kill().xp(),
                    () -> "the average kill in your module's best area");
        }
        Award usual = PlaySource.of(evaluator).usualAward(level);
        return new OwnAward(usual.xp(), () -> "the usual party against " + RatingColumns.name(usual.cr()));
    }

    @Override
    public Class<Computed> type() {
        return Computed.class;
    }

    @Override
    public Computed compute(Evaluator evaluator) {
        PlayAssumptions play = PlaySource.of(evaluator);
        HuntingGrounds grounds = areas.grounds(evaluator, new UsualHunter(play));
        play.prepare(IntStream.rangeClosed(1, play.levelCap())
                .mapToDouble(play::foeCr)
                .toArray());
        boolean inModule = AreaParameters.huntsInModule(evaluator.values());
        return new Computed(
                grounds,
                LevelUp.allLevels(
                        play,
                        Rational.ONE,
                        level -> inModule
                                ? grounds.kill(level, play.killsPerHour())
                                : new LevelUp.Kill(play.usualAward(level).xp(), 1)));
    }
}
