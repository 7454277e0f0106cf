package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/**
 * How we assume that people play: a party of one level, against the usual foe.
 *
 * @param unevenClasses of the player whose award is shown
 * @param engine the game, if it pays on top of the script
 */
public record PlayAssumptions(
        int players,
        int henchmen,
        int associates,
        int unevenClasses,
        int crOffset,
        int killsPerHour,
        int questXpPerHour,
        Optional<EngineAwardRule> engine) {
    public PlayAssumptions withPlayers(int count) {
        return new PlayAssumptions(
                count, henchmen, associates, unevenClasses, crOffset, killsPerHour, questXpPerHour, engine);
    }

    public double foeCr(int level) {
        return Math.max(0.5, level + crOffset);
    }

    public Party party(Script script, int level) {
        List<Player> members = new ArrayList<>(Collections.nCopies(players - 1, Player.alone(level, 0)));
        members.add(new Player(level, henchmen, associates, unevenClasses, false, 0));
        return Party.of(script, members);
    }

    public PlayerAward usualAward(Script script, int level) {
        return pay(script, level, foeCr(level));
    }

    /** What the shown player gets. */
    public PlayerAward pay(Script script, int level, double cr) {
        return payAt(script, level).apply(cr);
    }

    /** The same by CR, for a table's whole row. */
    public DoubleFunction<PlayerAward> payAt(Script script, int level) {
        Party party = party(script, level);
        Player shown = Player.alone(level, unevenClasses);
        return cr ->
                AwardRule.playerAward(script, party, shown, Victim.ofCr(cr)).plus(engine, henchmen + associates);
    }

    public Optional<EngineAwardRule.Award> enginePays(EngineAwardRule game, Script script, int level, double cr) {
        return game.award(level, script.seenCr((float) cr), players, henchmen + associates);
    }
}
