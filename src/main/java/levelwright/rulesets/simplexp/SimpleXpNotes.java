package levelwright.rulesets.simplexp;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.PatchNoteRules;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;

/** What Simple XP's patch notes tell players. */
public final class SimpleXpNotes {
    private static final int PARTY = 4;

    private SimpleXpNotes() {}

    /** With further design choices, for a ruleset that is built on this one. */
    public static PatchNoteRules rules(String... moreChoices) {
        return new PatchNoteRules(
                Stream.concat(Stream.of(EngineParameters.ALSO_PAYS.id()), Stream.of(moreChoices))
                        .collect(Collectors.toSet()),
                Set.of(ModuleParameters.PLACED.id(), ModuleParameters.IN_ENCOUNTERS.id()),
                Map.of(ModuleParameters.PLACEMENTS.id(), ModuleParameters.AREA),
                SimpleXpNotes::typicalAwards);
    }

    private static Map<String, Integer> typicalAwards(Values values) {
        Script script = ScriptParameters.script(values);
        PlayAssumptions alone = new PlayAssumptions(1, 0, 0, 0, 0, 1, 0, EngineParameters.alsoPaying(values));
        Map<String, Integer> awards = new LinkedHashMap<>();
        IntStream.of(1, 10, 20)
                .forEach(level -> awards.put(
                        "At level " + level + ", a foe of your own level",
                        alone.pay(script, level, level).xp()));
        awards.put(
                "At level 10, a tougher foe of CR 12", alone.pay(script, 10, 12).xp());
        awards.put("At level 10, a weaker foe of CR 8", alone.pay(script, 10, 8).xp());
        awards.put(
                "At level 10 in a party of four, a foe of your own level",
                alone.withPlayers(PARTY).pay(script, 10, 10).xp());
        return awards;
    }
}
