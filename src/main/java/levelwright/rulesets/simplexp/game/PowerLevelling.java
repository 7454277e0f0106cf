package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The most that a player can earn per kill beside a higher one, who can beat creatures up to {@code highestCr}. */
public record PowerLevelling(int carrier, int highestCr, Award best) {
    /**
     * Announces these carriers, each beside every lower level, to the rule.
     *
     * @param toughest the highest CR that a carrier of each level can beat
     */
    public static void prepare(PlayAssumptions play, int[] carriers, IntUnaryOperator toughest) {
        int highestCr = IntStream.of(carriers).map(toughest).max().orElse(0);
        play.rule()
                .prepare(
                        () -> IntStream.of(carriers)
                                .boxed()
                                .flatMap(carrier ->
                                        IntStream.range(1, carrier).mapToObj(level -> carried(play, level, carrier)))
                                .toList(),
                        IntStream.rangeClosed(1, highestCr).asDoubleStream().toArray());
    }

    /** One for each carrier above the level, from the lowest. */
    public static List<PowerLevelling> of(PlayAssumptions play, int level, IntUnaryOperator toughest) {
        if (play.rule() instanceof SimpleXpRule simple && simple.engine().isEmpty()) {
            return bySimpleXp(simple, play, level, toughest);
        }
        List<PowerLevelling> carries = new ArrayList<>();
        for (int carrier = level + 1; carrier <= play.levelCap(); carrier++) {
            int highestCr = toughest.applyAsInt(carrier);
            Function<Victim, Award> pay = play.rule().pay(carried(play, level, carrier));
            Award best = pay.apply(Victim.ofCr(1));
            for (int cr = 2; cr <= highestCr; cr++) {
                Award other = pay.apply(Victim.ofCr(cr));
                best = other.xp() > best.xp() ? other : best;
            }
            carries.add(new PowerLevelling(carrier, highestCr, best));
        }
        return carries;
    }

    /** Simple XP's sharing never reverses the order of two table awards, so the best table award marks the best creature. */
    private static List<PowerLevelling> bySimpleXp(
            SimpleXpRule rule, PlayAssumptions play, int level, IntUnaryOperator toughest) {
        List<PowerLevelling> carries = new ArrayList<>();
        // For each CR from 1, the best creature up to it.
        List<TableAward> bestUpTo =
                new ArrayList<>(List.of(SimpleXpRule.tableAward(rule.script(), rule.seenLevel(level), 1)));
        for (int carrier = level + 1; carrier <= play.levelCap(); carrier++) {
            int highestCr = toughest.applyAsInt(carrier);
            while (bestUpTo.size() < highestCr) {
                TableAward best = bestUpTo.get(bestUpTo.size() - 1);
                TableAward next = SimpleXpRule.tableAward(rule.script(), best.level(), (float) (bestUpTo.size() + 1));
                bestUpTo.add(next.xp() > best.xp() ? next : best);
            }
            Victim victim = Victim.ofCr(bestUpTo.get(highestCr - 1).cr());
            carries.add(new PowerLevelling(
                    carrier, highestCr, rule.pay(carried(play, level, carrier)).apply(victim)));
        }
        return carries;
    }

    private static AwardRule.Recipient carried(PlayAssumptions play, int level, int carrier) {
        Player carried = Player.alone(level, play.party().unevenClasses());
        return new AwardRule.Recipient(carried, List.of(carried, Player.alone(carrier, 0)));
    }
}
