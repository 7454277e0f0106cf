package levelwright.games.nwn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import levelwright.games.GameWriter;
import levelwright.games.nwn.text.XpTableText;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.AwardRule;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ServerParameters;

/** A lone player's awards as the engine's own table. */
final class XpTableWriter {
    private static final int STOCK_HIGHEST_CR = 40;

    /** The engine holds a cell as a 32-bit float, which has every whole number only this far. */
    private static final int EXACT_IN_A_FLOAT = 1 << 24;

    private XpTableWriter() {}

    static GameWriter.Written solo(GameWriter.Job job) {
        Values values = job.preset().settings().values();
        PlayAssumptions alone = PlaySource.of(values).withParty(new PlayAssumptions.UsualParty(1, 0, 0, 0));
        int highest = Math.max(STOCK_HIGHEST_CR, values.whole(PlayParameters.HIGHEST_CR));
        double[] ratings = IntStream.rangeClosed(0, highest)
                .mapToDouble(cr -> cr == 0 ? lowestCr(alone.rule()) : cr)
                .toArray();
        alone.prepare(ratings);
        List<List<Integer>> awards = IntStream.rangeClosed(1, alone.levelCap())
                .mapToObj(level -> Arrays.stream(ratings)
                        .mapToObj(cr -> known(alone.pay(level, cr), level))
                        .toList())
                .toList();
        List<String> warnings = new ArrayList<>(List.of("A table holds only a lone player's awards. It cannot express "
                + (ServerParameters.runsSimpleXp(values)
                        ? "the member weight, who counts as a head, the level gap, the 45 m range or the rules for the dead and for summons"
                        : "anything that depends on the party")
                + "; the engine shares in its own way. Every CR up to ½ pays as CR ½, others are rounded to whole ones, and all above "
                + highest + " pay as " + highest));
        if (awards.stream().flatMap(List::stream).anyMatch(xp -> xp > EXACT_IN_A_FLOAT)) {
            warnings.add(Numbers.fill("The engine rounds awards above {}", EXACT_IN_A_FLOAT));
        }
        return new GameWriter.Written(
                XpTableText.of(awards).getBytes(UTF_8),
                List.of(
                        "Put the file, named xptable.2da, into a hak or the override folder",
                        "Set the XP scale in the toolset's Module Properties to 10, and remove any award script"),
                warnings);
    }

    /** The CR whose award goes into column C0. The engine uses that column for every CR up to ½. */
    private static double lowestCr(AwardRule rule) {
        return rule instanceof EngineAwardRule ? 0 : 0.5;
    }

    private static int known(Award award, int level) {
        if (award instanceof Award.Unknown unknown) {
            throw new BadInputException("there is no award for level " + level + " and "
                    + RatingColumns.name(award.cr()) + ". " + unknown.reason());
        }
        return award.xp();
    }
}
