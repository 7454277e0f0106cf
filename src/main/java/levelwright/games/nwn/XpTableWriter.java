package levelwright.games.nwn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.core.Numbers;
import levelwright.games.GameWriter;
import levelwright.games.nwn.text.TwoDa;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.game.AwardRule;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.Party;
import levelwright.rulesets.simplexp.game.Player;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.Victim;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;

/** A lone player's awards as the engine's own table. */
final class XpTableWriter {
    private static final int STOCK_HIGHEST_CR = 40;

    /** The engine holds a cell as a 32-bit float, which has every whole number only this far. */
    private static final int EXACT_IN_A_FLOAT = 1 << 24;

    private XpTableWriter() {}

    static GameWriter.Written solo(GameWriter.Job job) {
        Values values = job.preset().settings().values();
        Script script = ScriptParameters.script(values);
        Optional<EngineAwardRule> engine = EngineParameters.alsoPaying(values);
        Player alone = Player.alone(1, 0);
        Party party = Party.of(script, List.of(alone));
        int highest = Math.max(STOCK_HIGHEST_CR, values.whole(PlayParameters.HIGHEST_CR));
        List<List<Integer>> awards = IntStream.rangeClosed(1, Levels.HIGHEST)
                .mapToObj(level -> IntStream.rangeClosed(0, highest)
                        .mapToObj(cr -> AwardRule.playerAward(
                                        script, party, Player.alone(level, 0), Victim.ofCr(cr == 0 ? 0.5 : cr))
                                .plus(engine, 0)
                                .xp())
                        .toList())
                .toList();
        List<String> warnings = new ArrayList<>(List.of(
                "A table holds only a lone player's awards. It cannot express the member weight, who counts as a head, the level gap, "
                        + "the 45 m range or the rules for the dead and for summons; the engine shares in its own way. Every CR up to ½ pays as CR ½, others are rounded to whole ones, and all above "
                        + highest + " pay as " + highest));
        if (awards.stream().flatMap(List::stream).anyMatch(xp -> xp > EXACT_IN_A_FLOAT)) {
            warnings.add(Numbers.fill("The engine rounds awards above {}", EXACT_IN_A_FLOAT));
        }
        return new GameWriter.Written(
                TwoDa.writeXpTable(awards).getBytes(UTF_8),
                List.of(
                        "Put the file, named xptable.2da, into a hak or the override folder",
                        "Set the XP scale in the toolset's Module Properties to 10, and remove any award script"),
                warnings);
    }
}
