package levelwright.rulesets.xpandclasses.game;

import levelwright.rulesets.classes.game.Fight;

/** What pacing needs to know of a fight. It is far smaller than the {@link Fight}, so thousands can be kept. */
public record FightCost(double ratio, double secondsFighting, double secondsResting) {
    static final FightCost CANNOT_WIN = new FightCost(Double.NEGATIVE_INFINITY, 0, 0);

    static FightCost of(Fight fight) {
        return fight.canWin()
                ? new FightCost(
                        fight.ratio(), fight.secondsFighting() * fight.hero().slowdown(), fight.secondsResting())
                : CANNOT_WIN;
    }

    public boolean canWin() {
        return ratio > Double.NEGATIVE_INFINITY;
    }

    public double seconds() {
        return secondsFighting + secondsResting;
    }
}
