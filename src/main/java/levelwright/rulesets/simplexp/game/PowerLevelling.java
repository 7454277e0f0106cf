package levelwright.rulesets.simplexp.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The most that a player can earn per kill beside a higher one, who can beat creatures up to {@code highestCr}. */
public record PowerLevelling(int carrier, int highestCr, Award best) {
    /** Announces every pair of levels to the rule. */
    public static void prepare(PlayAssumptions play) {
        play.rule()
                .prepare(
                        () -> IntStream.range(1, play.levelCap())
                                .boxed()
                                .flatMap(level -> IntStream.rangeClosed(level + 1, play.levelCap())
                                        .mapToObj(carrier -> carried(play, level, carrier)))
                                .toList(),
                        IntStream.rangeClosed(1, highestCr(play, play.levelCap()))
                                .asDoubleStream()
                                .toArray());
    }

    /** One for each carrier above the level, from the lowest. */
    public static List<PowerLevelling> of(PlayAssumptions play, int level) {
        if (play.rule() instanceof SimpleXpRule simple && simple.engine().isEmpty()) {
            return bySimpleXp(simple, play, level);
        }
        List<PowerLevelling> carries = new ArrayList<>();
        for (int carrier = level + 1; carrier <= play.levelCap(); carrier++) {
            Function<Victim, Award> pay = play.rule().pay(carried(play, level, carrier));
            Award best = pay.apply(Victim.ofCr(1));
            for (int cr = 2; cr <= highestCr(play, carrier); cr++) {
                Award other = pay.apply(Victim.ofCr(cr));
                best = other.xp() > best.xp() ? other : best;
            }
            carries.add(new PowerLevelling(carrier, highestCr(play, carrier), best));
        }
        return carries;
    }

    /** Simple XP's sharing never reverses the order of two table awards, so the best table award marks the best creature. */
    private static List<PowerLevelling> bySimpleXp(SimpleXpRule rule, PlayAssumptions play, int level) {
        List<PowerLevelling> carries = new ArrayList<>();
        TableAward best = SimpleXpRule.tableAward(rule.script(), rule.seenLevel(level), 1);
        int tried = 1;
        for (int carrier = level + 1; carrier <= play.levelCap(); carrier++) {
            while (tried < highestCr(play, carrier)) {
                TableAward award = SimpleXpRule.tableAward(rule.script(), best.level(), (float) ++tried);
                best = award.xp() > best.xp() ? award : best;
            }
            carries.add(new PowerLevelling(
                    carrier,
                    highestCr(play, carrier),
                    rule.pay(carried(play, level, carrier)).apply(Victim.ofCr(best.cr()))));
        }
        return carries;
    }

    private static int highestCr(PlayAssumptions play, int carrier) {
        return Math.max(1, carrier + play.crOffset());
    }

    private static AwardRule.Recipient carried(PlayAssumptions play, int level, int carrier) {
        Player carried = Player.alone(level, play.party().unevenClasses());
        return new AwardRule.Recipient(carried, List.of(carried, Player.alone(carrier, 0)));
    }
}
