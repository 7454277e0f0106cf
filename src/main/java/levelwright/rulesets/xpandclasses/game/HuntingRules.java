package levelwright.rulesets.xpandclasses.game;

import java.util.Arrays;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.PlayAssumptions;

/** What all classes share: what a kill pays, how people play, and how a class chooses its foe. */
public final class HuntingRules {

    private final PlayAssumptions play;
    private final FightRules fights;
    private final boolean choosesBest;
    private final boolean huntsInModule;
    private final int highestCr;
    /** By level and whole CR, both from 1. Every class looks through them, so they are worked out once. */
    private final int[][] awards;

    /** Unless it {@code choosesBest} among the whole CRs up to {@code highestCr}, a class fights the usual foe. */
    public HuntingRules(
            PlayAssumptions play, FightRules fights, boolean choosesBest, boolean huntsInModule, int highestCr) {
        this.huntsInModule = huntsInModule;

        this.play = play;
        this.fights = fights;
        this.choosesBest = choosesBest;
        this.highestCr = highestCr;
        play.prepare(IntStream.rangeClosed(1, highestCr).asDoubleStream().toArray());
        awards = new int[play.levelCap()][highestCr];
        for (int level = 1; level <= play.levelCap(); level++) {
            DoubleFunction<Award> pay = play.payAt(level);
            Arrays.setAll(awards[level - 1], column -> pay.apply(column + 1).xp());
        }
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

    /** Pacing then follows the module's best area, and not the chosen foe. */
    public boolean huntsInModule() {
        return huntsInModule;
    }

    public int highestCr() {
        return highestCr;
    }

    public int award(int level, double cr) {
        return cr == (int) cr && cr >= 1 && cr <= highestCr
                ? awards[level - 1][(int) cr - 1]
                : play.pay(level, cr).xp();
    }

    double secondsToFind() {
        return 3600.0 / play.killsPerHour();
    }

    /** Each member of the party fights a foe of its own, so they share the time. */
    double secondsPerKill(FightCost cost) {
        return secondsToFind() + cost.seconds() / play.players();
    }
}
