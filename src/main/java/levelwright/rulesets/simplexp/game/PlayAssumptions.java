package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * How we assume that people play, which is in a party of one level against the usual foe, and the rules that they play
 * under.
 *
 * @param levels up to the level cap
 */
public record PlayAssumptions(
        UsualParty party, int crOffset, int killsPerHour, int questXpPerHour, AwardRule rule, Thresholds levels) {
    /** The henchmen and associates are those of the whole party, and the uneven classes those of the shown player. */
    public record UsualParty(int players, int henchmen, int associates, int unevenClasses) {}

    public int players() {
        return party.players();
    }

    public int levelCap() {
        return levels.highest();
    }

    public PlayAssumptions withParty(UsualParty other) {
        return new PlayAssumptions(other, crOffset, killsPerHour, questXpPerHour, rule, levels);
    }

    public PlayAssumptions withPlayers(int count) {
        return withParty(new UsualParty(count, party.henchmen(), party.associates(), party.unevenClasses()));
    }

    public double foeCr(int level) {
        return Math.max(0.5, level + crOffset);
    }

    public Award usualAward(int level) {
        return pay(level, foeCr(level));
    }

    /** What the shown player gets. */
    public Award pay(int level, double cr) {
        return payAt(level).apply(cr);
    }

    /** The same by CR, for a table's whole row. */
    public DoubleFunction<Award> payAt(int level) {
        Function<Victim, Award> pay = rule.pay(shownPlayer(level));
        return cr -> pay.apply(Victim.ofCr(cr));
    }

    /** Announces that every level will be asked for these challenge ratings. */
    public void prepare(double[] ratings) {
        rule.prepare(
                () -> IntStream.rangeClosed(1, levelCap())
                        .mapToObj(this::shownPlayer)
                        .toList(),
                ratings);
    }

    /** The same for one level. */
    public void prepare(int level, double[] ratings) {
        rule.prepare(() -> List.of(shownPlayer(level)), ratings);
    }

    /** What the engine would pay the shown player, whichever rule the server runs. */
    public Award enginePays(EngineAwardRule engine, int level, double cr) {
        return engine.pay(shownPlayer(level)).apply(Victim.ofCr(rule.seenCr((float) cr)));
    }

    private AwardRule.Recipient shownPlayer(int level) {
        Player shown = new Player(level, party.henchmen(), party.associates(), party.unevenClasses(), false, 0);
        List<Player> members = new ArrayList<>(Collections.nCopies(players() - 1, Player.alone(level, 0)));
        members.add(shown);
        return new AwardRule.Recipient(shown, members);
    }
}
