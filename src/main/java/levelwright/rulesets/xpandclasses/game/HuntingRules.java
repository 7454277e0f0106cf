package levelwright.rulesets.xpandclasses.game;

import java.util.Arrays;
import java.util.function.DoubleFunction;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.PlayerAward;
import levelwright.rulesets.simplexp.game.Script;

/** What all classes share: what a kill pays, how people play, and how a class chooses its foe. */
public final class HuntingRules {
    private final Script script;
    private final PlayAssumptions play;
    private final FightRules fights;
    private final boolean choosesBest;
    private final int highestCr;
    /** By level and whole CR, both from 1. Every class looks through them, so they are worked out once. */
    private final int[][] awards;

    /** Unless it {@code choosesBest} among the whole CRs up to {@code highestCr}, a class fights the usual foe. */
    public HuntingRules(Script script, PlayAssumptions play, FightRules fights, boolean choosesBest, int highestCr) {
        this.script = script;
        this.play = play;
        this.fights = fights;
        this.choosesBest = choosesBest;
        this.highestCr = highestCr;
        awards = new int[Levels.HIGHEST][highestCr];
        for (int level = 1; level <= Levels.HIGHEST; level++) {
            DoubleFunction<PlayerAward> pay = play.payAt(script, level);
            Arrays.setAll(awards[level - 1], column -> pay.apply(column + 1).xp());
        }
    }

    public Script script() {
        return script;
    }

    public PlayAssumptions play() {
        return play;
    }

    public FightRules fights() {
        return fights;
    }

    public boolean choosesBest() {
        return choosesBest;
    }

    public int highestCr() {
        return highestCr;
    }

    int award(int level, double cr) {
        return cr == (int) cr && cr <= highestCr
                ? awards[level - 1][(int) cr - 1]
                : play.pay(script, level, cr).xp();
    }

    double secondsToFind() {
        return 3600.0 / play.killsPerHour();
    }

    /** Each member of the party fights a foe of its own, so they share the time. */
    double secondsPerKill(FightCost cost) {
        return secondsToFind() + cost.seconds() / play.players();
    }
}
