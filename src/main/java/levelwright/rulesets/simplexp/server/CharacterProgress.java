package levelwright.rulesets.simplexp.server;

import java.util.List;
import java.util.OptionalDouble;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.PlayAssumptions;

/** Where one of the roster's characters stands, at the pace that the settings give. */
record CharacterProgress(PlayAssumptions play, List<LevelUp> levelUps, int xp) {
    int level() {
        int reached = 1;
        while (reached <= levelUps.size() && levelUps.get(reached - 1).xp() <= xp) {
            reached++;
        }
        return reached;
    }

    List<LevelUp> ahead() {
        return LevelUp.ahead(play, levelUps, xp);
    }

    /** The hours in which the curve comes to this XP. Empty at the level cap, where play goes on and levelling does not, and past a level that is never reached. */
    OptionalDouble hoursByCurve() {
        int level = level();
        if (level == play.levelCap() || levelUps.get(level - 1).stuckAt().isPresent()) {
            return OptionalDouble.empty();
        }
        LevelUp next = levelUps.get(level - 1);
        double from =
                level == 1 ? next.xpBefore() : (double) levelUps.get(level - 2).xp();
        return OptionalDouble.of(next.totalHours()
                - next.hours() * Math.min(1, ((double) next.xp() - xp) / ((double) next.xp() - from)));
    }
}
